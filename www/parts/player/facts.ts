import { frameAt } from "../../engine/replay";
import type { Replay } from "../../engine/types";
import { common } from "../../ui/common";
import { showPoint } from "../../ui/counting";
/** A step's facts for its sentence, with directions and cells already in words. */
export interface Facts {
  step: number;
  count: number;
  moving: string;
  facing: string;
  entered: string;
  at: string;
}

export function factsAt(replay: Replay, step: number): Facts {
  const { count, direction, entered, at } = frameAt(replay, step);
  const moving = common.direction[frameAt(replay, Math.max(step - 1, 0)).direction];
  return { step, count, moving, facing: common.direction[direction], entered: showPoint(entered), at: showPoint(at) };
}
