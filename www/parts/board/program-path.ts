// A real program's path, which looks the same in every game, under the values of its array.

import { cellIndex, isOnBoard } from "../../engine/grid";
import { pointAt } from "../../engine/replay";
import type { Point, Replay } from "../../engine/types";
import type { DrawTarget, Picture } from "./picture";
import { disc, drawPath, spotAt, spotOf, write } from "./shapes";

/** What an array holds where nothing is. */
const BLANK = /^(0|false|\.)$/i;

export function drawProgramPath(target: DrawTarget, replay: Replay, { time, values = [], view }: Picture): void {
  const { context, camera, colours } = target;
  const held = new Map<number, { at: Point; value: string }>();
  for (const each of values) {
    if (each.step > time) break;
    held.set(cellIndex(each.at, view.size), each);
  }
  context.globalAlpha = 0.16;
  context.fillStyle = colours.own;
  for (const { at, value } of held.values()) {
    const [x, y] = spotOf(target, at);
    if (!BLANK.test(value)) context.fillRect(x - camera.cell / 2, y - camera.cell / 2, camera.cell, camera.cell);
  }
  context.globalAlpha = 0.6;
  if (time > 0) drawPath(target, replay, 0, time, colours.own, Math.max(camera.cell * 0.08, 2));
  context.globalAlpha = 1;
  const start = spotOf(target, pointAt(replay.at, 0));
  if (held.size === 0) disc(context, start, Math.max(camera.cell * 0.2, 5), colours.cell, colours.own, 2);
  // It is a ring round the value of its cell.
  const isLarge = held.size > 0 && isOnBoard(pointAt(replay.at, Math.round(time)), view.size);
  const head = spotAt(target, replay, time);
  disc(context, head, Math.max(camera.cell * (isLarge ? 0.34 : 0.19), 4.5), colours.own, colours.cell, 1.5);
  if (camera.cell < 14) return;
  for (const { at, value } of held.values()) {
    const [spot, size] = [spotOf(target, at), camera.cell * Math.min(0.3, 0.78 / value.length)];
    // The path runs under it.
    disc(context, spot, camera.cell * 0.25, colours.cell);
    write(context, value, spot, size, BLANK.test(value) ? colours.label : colours.text, BLANK.test(value) ? 400 : 700);
  }
}
