// The answer, the running count, and for Pinball the scores of the cell under the cursor.

import type { VNode } from "preact";
import { cursor, showsScoreMap } from "../board/state";
import { analysis, replay, scoreMap, view } from "../document/analysis";
import { doc, game, look } from "../document/store";
import { ARROWS, causeAt, cellIndex, DIRECTIONS, frameAt, lastStep, showPoint } from "../engine/replay";
import { common } from "../messages/common";
import { messages } from "../messages/language";
import { step } from "../player/player";
import { describeCause } from "../player/sentence";
import { isHidden } from "../predict/state";
import { Check } from "../ui/fields";

const t = messages(
  {
    title: "Answer",
    answer: { pinball: "Best score", snake: "Ends in second" },
    count: { pinball: "Score so far", snake: "Length" },
    map: "Score map",
    best: "Show best launch",
    from: (cell: string) => `From ${cell}`,
    launch: (direction: string, score: number) => `Launch ${direction}: scores ${score}`,
    agrees: "✓ As the input expects.",
    differs: (expected: number) => `✗ Mismatch: the input expects ${expected}.`,
  },
  {
    title: "정답",
    answer: { pinball: "최고 점수", snake: "끝나는 시각(초)" },
    count: { pinball: "현재 점수", snake: "길이" },
    map: "점수 지도",
    best: "최고 점수 발사 보기",
    from: (cell) => `${cell}에서`,
    launch: (direction, score) => `${direction}으로 발사: ${score}점`,
    agrees: "✓ 입력에 적힌 답과 같습니다.",
    differs: (expected) => `✗ 입력에 적힌 답(${expected})과 다릅니다.`,
  },
);

export function AnswerPanel(): VNode {
  const { answer, best, problem } = (isHidden.value ? undefined : analysis.value) ?? {};
  const expected = doc.value.expected.find((kept) => kept.case === doc.value.selected)?.answer;
  const cause = !isHidden.value && replay.value && causeAt(replay.value, lastStep(replay.value));
  return (
    <section class="card answer-panel" aria-label={t.title}>
      <div class="figures">
        <p>
          {t.answer[game.value]}
          <strong data-testid="answer">{answer ?? (isHidden.value ? "?" : problem ? "–" : "…")}</strong>
        </p>
        <p>
          {t.count[game.value]}
          <Count />
        </p>
        {game.value === "pinball" ? (
          <div class="options">
            <Check checked={showsScoreMap.value} onChange={(checked) => (showsScoreMap.value = checked)}>
              {t.map}
            </Check>
            <button type="button" class="link" disabled={!best} onClick={() => look({ launch: undefined })}>
              {t.best}
            </button>
          </div>
        ) : (
          <div class="options muted">{cause && describeCause(cause)}</div>
        )}
      </div>
      {game.value === "pinball" && !isHidden.value && <CellScores />}
      {expected !== undefined && answer !== undefined && (
        <p class={expected === answer ? "right" : "wrong"} data-testid="expected">
          {expected === answer ? t.agrees : t.differs(expected)}
        </p>
      )}
    </section>
  );
}

function Count(): VNode {
  return <strong data-testid="count">{replay.value ? frameAt(replay.value, step.value).count : "–"}</strong>;
}

function CellScores(): VNode {
  const launch = replay.value && frameAt(replay.value, 0);
  const { size } = view.value;
  const at = (cursor.value && Math.max(cursor.value.row, cursor.value.column) <= size ? cursor.value : launch?.at) ?? {
    row: 1,
    column: 1,
  };
  const first = 4 * cellIndex(at, size);
  return (
    <div class="row cell-scores" data-testid="cell-scores">
      <span class="muted">{t.from(showPoint(at))}</span>
      {DIRECTIONS.map((direction, index) => {
        const score = scoreMap.value?.scores[first + index] ?? -1;
        const label = t.launch(common.direction[direction], score);
        return (
          <button
            key={direction}
            type="button"
            disabled={score < 0}
            title={score < 0 ? undefined : label}
            onClick={() => look({ launch: { at, direction } })}
          >
            {ARROWS[direction]} <b>{score < 0 ? "–" : score}</b>
          </button>
        );
      })}
    </div>
  );
}
