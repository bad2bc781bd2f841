// Draws the recorded path of the user's program, with the values of its array on top. It looks the same in every game.

import { cellIndex, isOnBoard } from "../../engine/grid";
import { pointAt } from "../../engine/replay";
import type { Point, Replay } from "../../engine/types";
import type { DrawTarget, Picture } from "./picture";
import { cellCentre, disc, drawPath, drawPathArrows, positionAt, write } from "./shapes";

/** Matches the values that programs use for an empty cell. */
const BLANK = /^(0|false|\.)$/i;

export function drawProgramPath(target: DrawTarget, replay: Replay, { time, values = [], view }: Picture): void {
  const { context, camera, colours } = target;
  const latestValues = new Map<number, { at: Point; value: string }>();
  for (const each of values) {
    if (each.step > time) break;
    latestValues.set(cellIndex(each.at, view.size), each);
  }
  context.globalAlpha = 0.16;
  context.fillStyle = colours.own;
  for (const { at, value } of latestValues.values()) {
    const [x, y] = cellCentre(target, at);
    if (!BLANK.test(value)) context.fillRect(x - camera.cell / 2, y - camera.cell / 2, camera.cell, camera.cell);
  }
  context.globalAlpha = 0.6;
  if (time > 0) drawPath(target, replay, 0, time, colours.own, Math.max(camera.cell * 0.08, 2));
  context.globalAlpha = 1;
  drawPathArrows(target, replay, 0, time, colours.own);
  const start = cellCentre(target, pointAt(replay.at, 0));
  if (latestValues.size === 0) disc(context, start, Math.max(camera.cell * 0.2, 5), colours.cell, colours.own, 2);
  // When values are shown, the head is larger so that it forms a ring around its cell's value.
  const isLarge = latestValues.size > 0 && isOnBoard(pointAt(replay.at, Math.round(time)), view.size);
  const head = positionAt(target, replay, time);
  disc(context, head, Math.max(camera.cell * (isLarge ? 0.34 : 0.19), 4.5), colours.own, colours.cell, 1.5);
  if (camera.cell < 14) return;
  for (const { at, value } of latestValues.values()) {
    const [spot, size] = [cellCentre(target, at), camera.cell * Math.min(0.3, 0.78 / value.length)];
    // This disc hides the path behind the value.
    disc(context, spot, camera.cell * 0.25, colours.cell);
    write(context, value, spot, size, BLANK.test(value) ? colours.label : colours.text, BLANK.test(value) ? 400 : 700);
  }
}
