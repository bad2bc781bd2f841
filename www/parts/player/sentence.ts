// Builds the sentence that describes a step. The core provides a template for each kind of step, and this fills in the
// numbers and cells.
import { frameAt, moveAt, variablesAt } from "../../engine/replay";
import type { Replay } from "../../engine/types";
import { showPoint } from "../../ui/counting";
import { localize } from "../../ui/language";

/** In the result, text between asterisks should be shown in bold. */
export function describeStep(replay: Replay, step: number): string {
  const [{ count, entered, at }, move] = [frameAt(replay, step), moveAt(replay, step)];
  const facts = { ...variablesAt(replay, step), step, count, entered: showPoint(entered), at: showPoint(at) };
  return move
    ? localize(move.sentence).replace(/\{(\w+)\}/g, (_, name: keyof typeof facts) => String(facts[name]))
    : "";
}
