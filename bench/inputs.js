// The benchmarks' inputs, the same on every run.

/** @type {() => () => number} */
const seeded = () => {
  let state = 5650;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
};

/** @type {(size: number, cell: (row: number, column: number) => number) => string} */
const board = (size, cell) => {
  const row = (/** @type {number} */ index) =>
    Array.from({ length: size }, (_, column) => cell(index + 1, column + 1)).join(" ");
  return `${size}\n${Array.from({ length: size }, (_, index) => `${row(index)} \n`).join("")}`;
};

/** Boards with blocks on this fraction of their cells. @type {(count: number, size: number, density: number) => string} */
export const scattered = (count, size, density) => {
  const random = seeded();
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

/** Rows and columns count from 0. @type {(size: number, separator: string, cell: (row: number, column: number) => number) => string} */
const rows = (size, separator, cell) =>
  Array.from(
    { length: size },
    (_, row) => `${Array.from({ length: size }, (_, column) => cell(row, column)).join(separator)}\n`,
  ).join("");

/** A 1000×1000 maze with walls on this fraction of its cells, away from its corners. @type {(density: number) => string} */
export const randomMaze = (density) => {
  const random = seeded();
  return `1000 1000\n${rows(1000, "", (row, column) => Number(random() < density && Math.abs(row + column - 999) < 990))}`;
};

/** A 1000×1000 maze with one corridor through every other row, so that the search has very many waves. */
export const windingMaze = () =>
  `1000 1000\n${rows(1000, "", (row, column) => Number(row % 2 === 1 && row < 999 && column !== (row % 4 === 1 ? 999 : 0)))}`;

/** The judge's largest room of dust, for 1,000 seconds. */
export const dustyRoom = () => {
  const random = seeded();
  return `50 50 1000\n${rows(50, " ", (row, column) => (column === 0 && (row === 24 || row === 25) ? -1 : Math.floor(random() * 1001)))}`;
};

/** A room with no walls but its border, and the robot in the middle. @type {(size: number) => string} */
export const openRoom = (size) =>
  `${size} ${size}\n${size / 2} ${size / 2} 0\n${rows(size, " ", (row, column) => Number(row % (size - 1) === 0 || column % (size - 1) === 0))}`;

/** @type {(size: number) => string} */
export const openMaze = (size) => `${size} ${size}\n${rows(size, "", () => 1)}`;

/** A town with a house on about half of its cells. @type {(size: number) => string} */
export const town = (size) => {
  const random = seeded();
  return `${size}\n${rows(size, "", () => Number(random() < 0.55))}`;
};

/** A 1000×1000 box with these fractions of ripe and of missing tomatoes. @type {(ripe: number, missing: number) => string} */
export const tomatoBox = (ripe, missing) => {
  const random = seeded();
  return `1000 1000\n${rows(1000, " ", (row, column) => (row + column === 0 || random() < ripe ? 1 : random() < missing ? -1 : 0))}`;
};

/** The judge's largest land, with random numbers of people. @type {(least: number, greatest: number) => string} */
export const land = (least, greatest) => {
  const random = seeded();
  return `50 ${least} ${greatest}\n${rows(50, " ", () => Math.floor(random() * 101))}`;
};

/** The judge's largest laboratory, with two viruses and no walls. */
export const emptyLab = () => `8 8\n${rows(8, " ", (row, column) => (row === column && row % 7 === 0 ? 2 : 0))}`;

/** The judge's largest sea, full of fish that the shark can all eat in the end. */
export const fullSea = () => {
  const random = seeded();
  return `20\n${rows(20, " ", (row, column) => (row + column === 0 ? 9 : 1 + Math.floor((random() * (row + column)) / 7)))}`;
};

/** The judge's largest board of 2048, full of small tiles. */
export const fullBoard = () => {
  const random = seeded();
  return `20\n${rows(20, " ", () => 2 << Math.floor(random() * 4))}`;
};
