// What a tool does from press to release, in cells. Mouse, touch and keyboard all come here.
import { pickCell } from "../board/state";
import { replay, view } from "../document/analysis";
import { abandon, applyEdit, look, wantedStep } from "../document/store";
import { causeAt, cellIndex, directionBetween, frameAt, isOnBoard, samePoint } from "../engine/replay";
import type { Direction, Edit, Point } from "../generated/core";
import { step } from "../player/player";
import { PAINTS, tool, wasRefused } from "./tools";

export interface Stroke {
  move?(to: Point): void;
  end?(at: Point): void;
  /** Takes the stroke back, as when it turns out to be the first finger of a pinch. */
  cancel?(): void;
}

const WORMHOLES_FROM = 6;

export function valueAt(at: Point): number | undefined {
  const { cells, size } = view.peek();
  return isOnBoard(at, size) ? cells[cellIndex(at, size)] : undefined;
}

/** Makes the snake's next move from the step shown, or from just before its crash. */
export function steer(direction: Direction): void {
  const run = replay.peek();
  const second = run ? step.peek() - (causeAt(run, step.peek()) ? 1 : 0) : wantedStep.peek();
  wasRefused.value = !applyEdit({ steer: { second, direction } });
  if (!wasRefused.peek()) wantedStep.value = second + 1;
}

function launchFrom(at: Point): Stroke {
  const run = replay.peek();
  const before = run && frameAt(run, 0);
  let direction = before?.direction ?? "right";
  const launch = (): void => look({ launch: { at, direction } });
  wasRefused.value = valueAt(at) !== 0;
  if (wasRefused.peek()) return {};
  launch();
  return {
    move(to) {
      if (samePoint(at, to) || directionBetween(at, to) === direction) return;
      direction = directionBetween(at, to);
      launch();
    },
    cancel: () => look({ launch: before && { at: before.at, direction: before.direction } }),
  };
}

export function beginStroke(start: Point): Stroke {
  const pick = pickCell.peek();
  if (pick) return { end: pick };
  const token = {};
  const edit = (action: Edit): boolean => applyEdit(action, token);
  const cancel = (): void => abandon(token);
  let last = start;
  wasRefused.value = false;

  const paint = PAINTS[tool.peek()];
  if (paint !== undefined) {
    // A click on an apple takes it away again.
    const value = tool.peek() === "apple" && valueAt(start) === 1 ? 0 : paint;
    const move = (to: Point): void => {
      edit({ paint: { from: last, to, value } });
      last = to;
    };
    move(start);
    return { move, cancel };
  }
  if (tool.peek() === "steer") {
    const run = replay.peek();
    return {
      end: (at) => run && steer(directionBetween(samePoint(at, start) ? frameAt(run, step.peek()).at : start, at)),
    };
  }
  if (valueAt(start) === undefined || tool.peek() === "pan") return {};
  if ((valueAt(start) ?? 0) >= WORMHOLES_FROM) {
    const move = (to: Point): void => {
      if (edit({ "move-wormhole": { from: last, to } })) last = to;
    };
    return { move, cancel };
  }
  if (tool.peek() === "launch") return launchFrom(start);

  wasRefused.value = !edit({ "place-wormhole": start });
  const isHalfPair = (): boolean => view.peek().cells.filter((value) => value === valueAt(start)).length === 1;
  return {
    end: (at) => !samePoint(at, start) && !wasRefused.peek() && isHalfPair() && edit({ "place-wormhole": at }),
    cancel,
  };
}
