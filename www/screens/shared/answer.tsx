// Shows the answer with its meaning.

import type { ComponentChildren, VNode } from "preact";
import { causeAt, lastStep } from "../../engine/replay";
import { messages } from "../../ui/language";
import type { BoardViewModel } from "./view-model";

/** A longer output is cut off, so that the panel keeps its size. The replay prints all of it. */
const MAX_LISTED = 24;

const t = messages(
  {
    label: "Answer",
    longLabel: "Answer on this board",
    rest: "The next lines of the output:",
    agrees: "✓ This matches the answer given in the input.",
    differs: (expected: number) => `✗ The input gives the answer as ${expected}.`,
    stale: "This is out of date: the input has an error.",
  },
  {
    label: "정답",
    longLabel: "이 보드의 정답",
    rest: "출력의 나머지 줄:",
    agrees: "✓ 입력에 적힌 예상 정답과 같습니다.",
    differs: (expected) => `✗ 입력에 적힌 예상 정답(${expected})과 다릅니다.`,
    stale: "입력에 오류가 있어 이전 결과입니다.",
  },
);

interface Props {
  model: BoardViewModel;
  /** A button to show beside the answer. */
  children?: ComponentChildren;
}

export function Answer({ model: { store, session, results, game }, children }: Props): VNode {
  const [{ words }, { expected: all, selected }, replay] = [game.value, store.doc.value, results.replay.value];
  const answer = results.answerOf(store.current.value);
  const rest = results.solved.value?.restOfOutput ?? [];
  const expected = all.find((kept) => kept.case === selected)?.answer;
  return (
    <div class={store.isStale.value ? "answer stale" : "answer"}>
      {/* Beside a puzzle or a lesson, a plain "Answer" would be taken for the answer to its question. */}
      <span class="muted">{session.place.value === "simulator" ? t.label : t.longLabel}</span>
      <strong data-testid="answer">{answer}</strong>
      {store.error.value ? (
        <span class="grow wrong">{t.stale}</span>
      ) : (
        <span class="grow">{words.answer(answer, replay && causeAt(replay, lastStep(replay)))}</span>
      )}
      {children}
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
