// Shows the answer with its meaning, and the count (such as the score) at the current step.

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { causeAt, frameAt, lastStep } from "../../engine/replay";
import { messages } from "../../ui/language";
import type { BoardViewModel } from "./view-model";

/** A longer output is cut off, so that the panel keeps its size. The replay prints all of it. */
const MAX_LISTED = 24;

const t = messages(
  {
    rest: "Then, a line each:",
    agrees: "✓ As the input expects.",
    differs: (expected: number) => `✗ Mismatch: the input expects ${expected}.`,
    stale: "out of date: the input has an error",
  },
  {
    rest: "이어서 한 줄에 하나씩:",
    agrees: "✓ 입력에 적힌 예상 정답과 같습니다.",
    differs: (expected) => `✗ 입력에 적힌 예상 정답(${expected})과 다릅니다.`,
    stale: "입력에 오류가 있어 이전 결과입니다",
  },
);

export function Answer({ model: { store, results, game, stepper, picture } }: { model: BoardViewModel }): VNode {
  const [{ words }, { expected: all, selected }, replay] = [game.value, store.doc.value, results.replay.value];
  const count = useComputed(() =>
    results.replay.value
      ? frameAt(
          results.replay.value,
          stepper.pending.value.length > 0 ? Math.floor(picture.value.time) : results.step.value,
        ).count
      : "–",
  );
  const answer = results.answerOf(store.current.value);
  const rest = results.solved.value?.restOfOutput ?? [];
  const expected = all.find((kept) => kept.case === selected)?.answer;
  return (
    <div class={store.isStale.value ? "answer stale" : "answer"}>
      <strong data-testid="answer">{answer}</strong>
      {store.error.value ? (
        <span class="grow wrong">{t.stale}</span>
      ) : (
        <>
          <span class="grow">{words.answer(answer, replay && causeAt(replay, lastStep(replay)))}</span>
          <span class="muted">
            {words.count} <b data-testid="count">{count}</b>
          </span>
        </>
      )}
      {rest.length > 0 && (
        <p class="small muted" data-testid="rest-of-output">
          {t.rest} {rest.slice(0, MAX_LISTED).join(", ")}
          {rest.length > MAX_LISTED && ", …"}
        </p>
      )}
      {expected !== undefined && typeof answer === "number" && (
        <p class={expected === answer ? "right" : "wrong"} data-testid="expected">
          {store.isStale.value ? "\u00a0" : expected === answer ? t.agrees : t.differs(expected)}
        </p>
      )}
    </div>
  );
}
