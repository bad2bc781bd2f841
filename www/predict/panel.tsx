import { batch, useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { lit, pickCell } from "../board/state";
import { analysis, replay, view } from "../document/analysis";
import { change, game, look } from "../document/store";
import { causeAt, frameAt, lastStep, showPoint } from "../engine/replay";
import type { Point, Question } from "../generated/core";
import { common } from "../messages/common";
import { messages } from "../messages/language";
import { play, seek, step } from "../player/player";
import { describeStep } from "../player/sentence";
import { Choice } from "../ui/fields";
import { IconButton } from "../ui/icons";
import { lend } from "../ui/lend";
import { Stressed } from "../ui/stressed";
import { askAgain, isHidden, markAnswered, question, reply } from "./state";

export const questionNames = messages(
  {
    pinball: { "next-cell": "Next cell", "final-count": "Score", answer: "Best score" },
    snake: { "next-cell": "Next cell", "final-count": "Length", answer: "Last second" },
  },
  {
    pinball: { "next-cell": "다음 칸", "final-count": "점수", answer: "최고 점수" },
    snake: { "next-cell": "다음 칸", "final-count": "길이", answer: "끝나는 시각" },
  },
);

const t = messages(
  {
    title: "Predict",
    pinball: {
      "next-cell": "Where is the ball after the next step?",
      "final-count": "What does this launch score?",
      answer: "What is the best score of any launch?",
    },
    snake: {
      "next-cell": "Which cell does the head enter next?",
      "final-count": "How long is the snake at the end?",
      answer: "In which second does the game end?",
    },
    pick: "Click the cell, or type it. The wall is row or column 0 or N + 1.",
    row: "Row",
    column: "Column",
    guess: "Your prediction",
    check: "Check",
    reveal: "Just show me",
    right: (truth: string) => `✓ Right: ${truth}.`,
    wrong: (guess: string, truth: string) => `✗ You said ${guess}, but it is ${truth}.`,
    shown: (truth: string) => `It is ${truth}.`,
    again: "Ask again",
  },
  {
    title: "예측하기",
    pinball: {
      "next-cell": "다음 단계가 끝나면 공은 어디에 있을까요?",
      "final-count": "이 발사는 몇 점일까요?",
      answer: "모든 발사 중 최고 점수는 몇 점일까요?",
    },
    snake: {
      "next-cell": "머리가 다음에 들어갈 칸은 어디일까요?",
      "final-count": "끝났을 때 뱀의 길이는 얼마일까요?",
      answer: "게임은 몇 초에 끝날까요?",
    },
    pick: "칸을 누르거나 직접 입력하세요. 벽은 0번 또는 N + 1번 행·열입니다.",
    row: "행",
    column: "열",
    guess: "나의 예측",
    check: "확인",
    reveal: "그냥 답 보기",
    right: (truth) => `✓ 맞았습니다: ${truth}`,
    wrong: (guess, truth) => `✗ 예측은 ${guess}, 정답은 ${truth}입니다.`,
    shown: (truth) => `정답은 ${truth}입니다.`,
    again: "다시 풀기",
  },
);

/** The true answer to a question asked at a step, and the step that shows it. */
function truthOf(kind: Question, asked: number): { truth: string; shownAt: number } {
  const run = replay.value;
  if (!run) return { truth: String(analysis.value?.answer ?? "–"), shownAt: 0 };
  const shownAt = Math.min(kind === "next-cell" ? asked + 1 : Infinity, lastStep(run));
  const { at, entered, count } = frameAt(run, shownAt);
  const truth = {
    "next-cell": showPoint(causeAt(run, shownAt) ? entered : at),
    "final-count": count,
    answer: analysis.value?.answer,
  };
  return { truth: String(truth[kind]), shownAt };
}

/** Ends the question and plays the game as far as its answer. */
export function reveal(guess?: string): void {
  const [kind, asked] = [question.peek(), step.peek()];
  if (!kind) return;
  markAnswered(asked, guess);
  if (kind === "answer" && game.peek() === "pinball") look({ launch: undefined });
  play(truthOf(kind, asked).shownAt);
}

function GuessForm({ kind }: { kind: Question }): VNode {
  const [first, second] = [useSignal(""), useSignal("")];
  const isCell = kind === "next-cell";
  const cell = (): Point => ({ row: Number(first.value), column: Number(second.value) });
  useSignalEffect(() => {
    if (!isCell) return;
    const giveBack = lend(pickCell, (at) =>
      batch(() => ([first.value, second.value] = [String(at.row), String(at.column)])),
    );
    lit.value = first.value && second.value ? [cell()] : [];
    return () => {
      giveBack();
      lit.value = [];
    };
  });
  const field = (label: string, value: typeof first): VNode => (
    <input
      type="number"
      inputMode="numeric"
      required
      min={0}
      max={isCell ? view.value.size + 1 : undefined}
      aria-label={label}
      placeholder={isCell ? label : "?"}
      value={value.value}
      onInput={(event) => (value.value = event.currentTarget.value)}
    />
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    reveal(isCell ? showPoint(cell()) : String(Number(first.value)));
  };
  return (
    <form class="row" onSubmit={submit}>
      {isCell ? (
        <>
          {field(t.row, first)}
          {field(t.column, second)}
        </>
      ) : (
        field(t.guess, first)
      )}
      <button type="submit" class="primary">
        {t.check}
      </button>
      <button type="button" class="link" onClick={() => reveal()}>
        {t.reveal}
      </button>
      {isCell && <p class="small muted">{t.pick}</p>}
    </form>
  );
}

/** The open question with its form, or its verdict. Without `explanation`, the deciding step is described. */
export function Prediction({
  wording,
  explanation,
}: {
  wording?: VNode | string;
  explanation?: VNode | string;
}): VNode | null {
  const [kind, given] = [question.value, reply.value];
  if (!kind) return null;
  const { truth, shownAt } = truthOf(kind, given?.step ?? 0);
  const again = (): void => {
    seek(given?.step ?? 0);
    askAgain();
  };
  return (
    <div class="stack prediction" data-testid="prediction">
      <p class="prose">
        <b>{wording || t[game.value][kind]}</b>
      </p>
      {isHidden.value && <GuessForm key={kind} kind={kind} />}
      <div role="status" class="stack">
        {given && (
          <>
            <p data-testid="verdict" class={given.guess && (given.guess === truth ? "right" : "wrong")}>
              <b>
                {given.guess === undefined
                  ? t.shown(truth)
                  : given.guess === truth
                    ? t.right(truth)
                    : t.wrong(given.guess, truth)}
              </b>{" "}
              <button type="button" class="link" onClick={again}>
                {t.again}
              </button>
            </p>
            <p class="prose">
              {explanation || (replay.value && <Stressed text={describeStep(game.value, replay.value, shownAt)} />)}
            </p>
          </>
        )}
      </div>
    </div>
  );
}

export function PredictPanel(): VNode {
  return (
    <section class="card leading" aria-labelledby="predict-title">
      <div class="heading">
        <h2 id="predict-title">{t.title}</h2>
        <IconButton icon="close" label={common.close} onClick={() => change({ question: undefined })} />
      </div>
      <Choice
        label={t.title}
        options={questionNames[game.value]}
        value={question.value}
        onChange={(kind) => change({ question: kind })}
      />
      <Prediction />
    </section>
  );
}
