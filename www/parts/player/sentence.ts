// The sentence for a step. The core words it once for each kind of step, and leaves its numbers and cells open.
import { frameAt, moveAt } from "../../engine/replay";
import type { Replay } from "../../engine/types";
import { showPoint } from "../../ui/counting";
import { localize } from "../../ui/language";

/** Words between asterisks are to be shown in bold. */
export function describeStep(replay: Replay, step: number): string {
  const [{ count, entered, at }, move] = [frameAt(replay, step), moveAt(replay, step)];
  const facts = { step, count, entered: showPoint(entered), at: showPoint(at) };
  return move
    ? localize(move.sentence).replace(/\{(\w+)\}/g, (_, name: keyof typeof facts) => String(facts[name]))
    : "";
}
