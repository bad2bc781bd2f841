// The answer and the running count; for a game with launches also the scores of the cell under the cursor.

import type { VNode } from "preact";
import { core } from "../../engine/core";
import { ARROWS, DIRECTIONS, isOnBoard, scoreOf, showPoint } from "../../engine/grid";
import { frameAt, launchOf } from "../../engine/replay";
import { common } from "../../ui/common";
import { Check } from "../../ui/fields";
import { messages } from "../../ui/language";
import type { Showing } from "../../work/showing";
import type { Desk } from "./desk";
import type { PanelProps } from "./game";

const t = messages(
  {
    title: "Answer",
    map: "Score map",
    best: "Show best launch",
    from: (cell: string) => `From ${cell}`,
    launch: (direction: string, score: number) => `Launch ${direction}: scores ${score}`,
    agrees: "✓ As the input expects.",
    differs: (expected: number) => `✗ Mismatch: the input expects ${expected}.`,
  },
  {
    title: "정답",
    map: "점수 지도",
    best: "최고 점수 발사 보기",
    from: (cell) => `${cell}에서`,
    launch: (direction, score) => `${direction}으로 발사: ${score}점`,
    agrees: "✓ 입력에 적힌 답과 같습니다.",
    differs: (expected) => `✗ 입력에 적힌 답(${expected})과 다릅니다.`,
  },
);

export function AnswerPanel({ desk }: { desk: Desk }): VNode {
  const { store, showing, lens, showsScoreMap } = desk;
  const [{ words, Summary }, { expected: all, selected }] = [desk.game.value, store.doc.value];
  const answer = showing.answerOf(store.current.value);
  const expected = all.find((kept) => kept.case === selected)?.answer;
  const hasLaunches = core.hasLaunches(store.game.value);
  return (
    <section class="card answer-panel" aria-label={t.title}>
      <div class="figures">
        <p>
          {words.answer}
          <strong data-testid="answer">{answer}</strong>
        </p>
        <p>
          {words.count}
          <Count showing={showing} />
        </p>
        {hasLaunches && (
          <div class="options">
            <Check checked={showsScoreMap.value} onChange={(checked) => (showsScoreMap.value = checked)}>
              {t.map}
            </Check>
            <button
              type="button"
              class="link"
              disabled={!showing.solved.value?.best}
              onClick={() => store.look({ launch: undefined })}
            >
              {t.best}
            </button>
          </div>
        )}
        {Summary && <Summary store={store} showing={showing} lens={lens} />}
      </div>
      {hasLaunches && answer !== "?" && <CellScores store={store} showing={showing} lens={lens} />}
      {expected !== undefined && typeof answer === "number" && (
        <p class={expected === answer ? "right" : "wrong"} data-testid="expected">
          {expected === answer ? t.agrees : t.differs(expected)}
        </p>
      )}
    </section>
  );
}

function Count({ showing: { replay, step } }: { showing: Showing }): VNode {
  return <strong data-testid="count">{replay.value ? frameAt(replay.value, step.value).count : "–"}</strong>;
}

function CellScores({ store, showing: { replay, view, scoreMap }, lens: { cursor } }: PanelProps): VNode {
  const launch = replay.value && launchOf(replay.value);
  const at = (cursor.value && isOnBoard(cursor.value, view.value.size) ? cursor.value : launch?.at) ?? {
    row: 1,
    column: 1,
  };
  return (
    <div class="row cell-scores" data-testid="cell-scores">
      <span class="muted">{t.from(showPoint(at))}</span>
      {DIRECTIONS.map((direction) => {
        const score = scoreMap.value ? scoreOf(scoreMap.value, { at, direction }) : -1;
        return (
          <button
            key={direction}
            type="button"
            disabled={score < 0}
            title={score < 0 ? undefined : t.launch(common.direction[direction], score)}
            onClick={() => store.look({ launch: { at, direction } })}
          >
            {ARROWS[direction]} <b>{score < 0 ? "–" : score}</b>
          </button>
        );
      })}
    </div>
  );
}
