// Asks the user to predict a result, and then reveals it.

import { batch } from "@preact/signals";
import type { VNode } from "preact";
import type { Question } from "../../engine/types";
import { describeStep } from "../../parts/player/sentence";
import { common } from "../../ui/common";
import { shownIndex, showPoint, typedIndex } from "../../ui/counting";
import { Choice } from "../../ui/fields";
import { IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import { RichText } from "../../ui/rich-text";
import type { Guess } from "../../work/quiz";
import type { Game } from "./game";
import type { BoardViewModel } from "./view-model";

const t = messages(
  {
    title: "Predict",
    pick: "Click the cell, or type it.",
    walls: (low: number, high: number) => `The wall is row or column ${low} or ${high}.`,
    row: "Row",
    column: "Column",
    guess: "Your prediction",
    check: "Check",
    reveal: "Show the answer",
    right: (correct: string) => `✓ That is right: ${correct}.`,
    wrong: (guess: string, correct: string) => `✗ You said ${guess}, but it is ${correct}.`,
    shown: (correct: string) => `It is ${correct}.`,
    changed: "The board or the launch has changed since you answered.",
    again: "Ask again",
  },
  {
    title: "예측하기",
    pick: "칸을 누르거나 직접 입력하세요.",
    walls: (low, high) => `벽의 행·열 번호는 ${low} 또는 ${high}입니다.`,
    row: "행",
    column: "열",
    guess: "내 예측",
    check: "확인",
    reveal: "정답 보기",
    right: (correct) => `✓ 맞았습니다: ${correct}`,
    wrong: (guess, correct) => `✗ 예측은 ${guess}, 정답은 ${correct}입니다.`,
    shown: (correct) => `정답은 ${correct}입니다.`,
    changed: "답한 뒤에 보드나 발사 위치가 바뀌었습니다.",
    again: "다시 풀기",
  },
);

export const questionNames = ({ words }: Game): Partial<Record<Question, string>> =>
  Object.fromEntries(Object.entries(words.questions).map(([kind, [name]]) => [kind, name]));

/** Records the guess, if any, and plays the game up to the step that shows the answer. */
export async function reveal({ store, results, quiz, player }: BoardViewModel, guess?: Guess): Promise<void> {
  const [asked, openKey] = [results.step.peek(), store.openKey.peek()];
  batch(() => {
    quiz.answer(asked, guess);
    // The answer comes from the best launch, so switch to that one.
    if (store.simulation.peek()?.question === "answer" && store.doc.peek().launch) store.select({ launch: undefined });
    else store.goTo(asked);
  });
  await results.settled();
  if (store.openKey.peek() === openKey) player.play(results.correctAnswer.peek()?.shownAt);
}

/** Converts the typed numbers to a guess. Returns undefined if any is missing or invalid. */
export function guessOf(typed: string[], isCell: boolean): Guess | undefined {
  const numbers = [0, 1].slice(0, isCell ? 2 : 1).map((index) => Number(typed[index] || Number.NaN));
  const [first = 0, second = 0] = isCell ? numbers.map(typedIndex) : numbers;
  if (![first, second].every((number) => Number.isInteger(number) && (number >= 0 || !isCell))) return undefined;
  return isCell ? { row: first, column: second } : first;
}

function GuessForm({ model, isCell }: { model: BoardViewModel; isCell: boolean }): VNode {
  const labels = isCell ? [t.row, t.column] : [t.guess];
  const typed = labels.map((_, index) => model.quiz.typed.value[index] ?? "");
  const { rows, columns } = model.results.view.value.size;
  const walls = [shownIndex(0), shownIndex(Math.max(rows, columns) + 1)] as const;
  // A game that is built from its declaration has no wall to run into, and may answer -1.
  const isDeclared = model.game.value.header !== undefined;
  const submit = (event: Event): void => {
    event.preventDefault();
    reveal(model, guessOf(typed, isCell));
  };
  return (
    <form class="row" onSubmit={submit}>
      {labels.map((label, index) => (
        <input
          key={label}
          type="number"
          inputMode={isDeclared && !isCell ? undefined : "numeric"}
          required
          min={isCell ? walls[0] : isDeclared ? -1 : 0}
          max={isCell ? walls[1] : undefined}
          aria-label={label}
          placeholder={isCell ? label : "?"}
          value={typed[index]}
          onInput={(event) => model.quiz.type(typed.with(index, event.currentTarget.value))}
        />
      ))}
      <button type="submit" class="primary">
        {t.check}
      </button>
      <button type="button" class="link" onClick={() => reveal(model)}>
        {t.reveal}
      </button>
      {isCell && (
        <p class="small muted">
          {t.pick} {!isDeclared && t.walls(...walls)}
        </p>
      )}
    </form>
  );
}

interface Props {
  model: BoardViewModel;
  wording?: VNode;
  explanation?: VNode;
}

/** Shows the question with its form, and then the verdict. With no `explanation`, it describes the deciding step. */
export function Prediction({ model, wording, explanation }: Props): VNode | null {
  const { store, results, quiz, player } = model;
  const [kind, given, replay] = [store.simulation.value?.question, quiz.reply.value, results.replay.value];
  if (!kind) return null;
  const { value = "–", shownAt = 0 } = results.correctAnswer.value ?? {};
  const shown = (said: Guess | string): string => (typeof said === "object" ? showPoint(said) : String(said));
  const [correct, guess] = [shown(value), given?.guess === undefined ? undefined : shown(given.guess)];
  const again = (): void => {
    player.seek(quiz.isOutdated.peek() ? 0 : (given?.step ?? 0));
    quiz.askAgain();
  };
  return (
    <div class="stack prediction" data-testid="prediction">
      <p class="prose">
        <b>{wording || model.game.value.words.questions[kind]?.[1]}</b>
      </p>
      {!given && <GuessForm model={model} isCell={kind === "next-cell"} />}
      <div role="status" class="stack">
        {quiz.isOutdated.value && (
          <p>
            {t.changed}{" "}
            <button type="button" class="link" onClick={again}>
              {t.again}
            </button>
          </p>
        )}
        {given && !quiz.isOutdated.value && !results.isWorking.value && (
          <>
            <p data-testid="verdict" class={guess && (guess === correct ? "right" : "wrong")}>
              <b>
                {guess === undefined
                  ? t.shown(correct)
                  : guess === correct
                    ? t.right(correct)
                    : t.wrong(guess, correct)}
              </b>{" "}
              <button type="button" class="link" onClick={again}>
                {t.again}
              </button>
            </p>
            <p class="prose">{explanation || (replay && <RichText text={describeStep(replay, shownAt)} />)}</p>
          </>
        )}
      </div>
    </div>
  );
}

export function PredictPanel({ model }: { model: BoardViewModel }): VNode {
  const ask = (question?: Question): void => model.store.changeSimulation({ question });
  return (
    <section class="stack" aria-labelledby="predict-title">
      <div class="heading">
        <h2 id="predict-title" class="visually-hidden">
          {t.title}
        </h2>
        <Choice
          label={t.title}
          options={questionNames(model.game.value)}
          value={model.store.simulation.value?.question}
          onChange={ask}
        />
        <IconButton icon="close" label={common.close} onClick={() => ask()} />
      </div>
      <Prediction model={model} />
    </section>
  );
}
