// The benchmarks' inputs, the same on every run.

/** @type {(size: number, cell: (row: number, column: number) => number) => string} */
const board = (size, cell) => {
  const row = (/** @type {number} */ index) =>
    Array.from({ length: size }, (_, column) => cell(index + 1, column + 1)).join(" ");
  return `${size}\n${Array.from({ length: size }, (_, index) => `${row(index)} \n`).join("")}`;
};

/** Boards with blocks on this fraction of their cells. @type {(count: number, size: number, density: number) => string} */
export const scattered = (count, size, density) => {
  let state = 5650;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const one = () => board(size, () => (random() < density ? 1 + Math.floor(random() * 5) : 0));
  return `${count}\n${Array.from({ length: count }, one).join("")}`;
};

/** Boards with one path through every row. @type {(count: number, size: number) => string} */
export const serpentine = (count, size) => {
  const one = board(size, (row, column) => {
    if (column === size) return row % 2 === 1 ? 3 : 4;
    return column > 1 || row === 1 || row === size ? 0 : 2 - (row % 2);
  });
  return `${count}\n${one.repeat(count)}`;
};

/** A snake that sweeps the whole board, with an apple on each of its first cells. @type {(size: number, apples: number) => string} */
export const sweep = (size, apples) => {
  const cells = Array.from({ length: apples }, (_, index) => {
    const [row, along] = [Math.floor((index + 1) / size), (index + 1) % size];
    return `${row + 1} ${row % 2 === 0 ? along + 1 : size - along}\n`;
  });
  const turns = Array.from({ length: size - 1 }, (_, row) =>
    [-1, 0].map((by) => `${(row + 1) * size + by} ${row % 2 ? "L" : "D"}\n`),
  ).flat();
  return `${size}\n${apples}\n${cells.join("")}${turns.length}\n${turns.join("")}`;
};
