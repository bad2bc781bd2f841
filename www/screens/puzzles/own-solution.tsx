// The part of the form in which the author of a puzzle about changing cells shows their own solution.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { teaching } from "../../engine/teaching";
import type { Case, Phrase } from "../../engine/types";
import { localize, messages } from "../../ui/language";
import type { PuzzleForm } from "./puzzle-form";

const t = messages(
  {
    draw: "First draw the board that players start from.",
    begin: "Next: show my solution",
    solve: "Now change some cells. The answer that you reach is the one that players must reach.",
    back: "Back to the starting board",
  },
  {
    draw: "먼저 퍼즐의 시작 보드를 그리세요.",
    begin: "다음: 내 풀이 입력",
    solve: "이제 칸을 바꿔 보세요. 그렇게 나온 정답이 퍼즐의 목표가 됩니다.",
    back: "시작 보드로 돌아가기",
  },
);

export function OwnSolution({ puzzleForm, board }: { puzzleForm: PuzzleForm; board: Case }): VNode {
  const refused = useSignal<{ board: Case; reason?: Phrase }>();
  const { puzzle, reason = refused.value?.board === board ? refused.value.reason : undefined } =
    puzzleForm.proved.value ?? {};
  const task = puzzle?.terms.par ? teaching.describePuzzle(puzzle)?.task : undefined;
  return (
    <div class="stack" data-testid="own-solution">
      <p>{puzzleForm.start.value ? t.solve : t.draw}</p>
      <p role="status" class={reason && "wrong"}>
        {reason ? localize(reason) : task && <b>{localize(task)}</b>}
      </p>
      {puzzleForm.start.value ? (
        <button type="button" onClick={puzzleForm.editStart}>
          {t.back}
        </button>
      ) : (
        <button
          type="button"
          class="primary"
          onClick={() => (refused.value = { board, reason: puzzleForm.beginSolution() })}
        >
          {t.begin}
        </button>
      )}
    </div>
  );
}
