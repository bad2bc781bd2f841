// Draws the score map: a heat map over the empty cells, with each cell's best score.

import { DIRECTIONS, scoreOf, valueAt } from "../../engine/grid";
import type { ScoreMap } from "../../engine/types";
import { centreX, centreY, visibleCells } from "./camera";
import type { BoardView, DrawTarget } from "./picture";
import { write } from "./shapes";
import { differ, newContext } from "./tiles";

export class Heat {
  readonly #tinted = newContext(1, 1);
  #key: unknown[] = [];

  draw(target: DrawTarget, view: BoardView, map: ScoreMap): void {
    const { context, camera, colours } = target;
    if (differ([map, colours], this.#key)) this.#tint(map.heat, colours.heat);
    this.#key = [map, colours];
    const [first, last] = visibleCells(camera);
    const [x, y] = [first.column - 1, first.row - 1];
    const [columns, rows, { cell }] = [last.column - x, last.row - y, camera];
    context.imageSmoothingEnabled = cell * camera.ratio < 2;
    context.drawImage(
      this.#tinted.canvas,
      x,
      y,
      columns,
      rows,
      camera.left + x * cell,
      camera.top + y * cell,
      columns * cell,
      rows * cell,
    );
    if (cell >= 14 + 5 * String(map.best).length) drawScores(target, view, map);
  }

  #tint(heat: ImageData, colour: string): void {
    Object.assign(this.#tinted.canvas, { width: heat.width, height: heat.height });
    this.#tinted.putImageData(heat, 0, 0);
    Object.assign(this.#tinted, { globalCompositeOperation: "source-in", fillStyle: colour });
    this.#tinted.fillRect(0, 0, heat.width, heat.height);
  }
}

function drawScores({ context, camera, colours }: DrawTarget, view: BoardView, map: ScoreMap): void {
  const size = Math.max(camera.cell * 0.19, 9);
  const [first, last] = visibleCells(camera);
  for (let row = first.row; row <= last.row; row++) {
    for (let column = first.column; column <= last.column; column++) {
      const at = { row, column };
      const score = Math.max(...DIRECTIONS.map((direction) => scoreOf(map, { at, direction })));
      // The map can be briefly out of date, so it may have a score for a cell that has since been filled.
      if (score < 0 || valueAt(view, at) !== 0) continue;
      const x = centreX(camera, column) + camera.cell * 0.43 - String(score).length * size * 0.32;
      const y = centreY(camera, row) - camera.cell * 0.45 + size * 0.62;
      write(context, String(score), [x, y], size, colours.score, score === map.best ? 700 : 400);
    }
  }
}
