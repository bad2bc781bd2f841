// The panel for attempting a puzzle, alone or in a lesson: the goal, the verdict, hints and the solution.

import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { core } from "../../engine/core";
import { slowRunner, teaching } from "../../engine/teaching";
import type { Doc, Puzzle, PuzzleSolution, PuzzleVerdict } from "../../engine/types";
import { isOutcomeHeavy } from "../../engine/workload";
import { localize, messages } from "../../ui/language";
import { inScene, puzzleOf, withoutSpoilers } from "../../work/activity";
import { Busy, SEARCH_MILLISECONDS, useSolver } from "./solver";
import { Tabs } from "./tabs";
import type { BoardViewModel } from "./view-model";

const t = messages(
  {
    guess: "Your answer",
    changes: (count: number, most: number) => `You have changed ${count} of the ${most} allowed.`,
    check: "Check",
    hint: "Hint",
    solution: "Show the solution",
    again: "Start over",
    handedIn: "This is somebody’s solution. Start over to try the puzzle yourself.",
    impossible: "This puzzle is impossible. gridstep tried every possibility.",
    notFound: "gridstep found no solution in the time that it had.",
  },
  {
    guess: "내 답",
    changes: (count, most) => `${most}칸 중 ${count}칸을 바꿨습니다.`,
    check: "채점",
    hint: "힌트",
    solution: "풀이 보기",
    again: "처음부터",
    handedIn: "다른 사람의 풀이입니다. 직접 풀려면 처음부터 시작하세요.",
    impossible: "풀 수 없는 퍼즐입니다. 모든 경우를 확인했습니다.",
    notFound: "제한 시간 안에 풀이를 찾지 못했습니다.",
  },
);

interface Props {
  model: BoardViewModel;
  puzzle: Puzzle;
  /** Homework offers no hints or solution, and starting over resets the same attempt instead of opening a new one. */
  isHomework?: boolean;
  /** Called after the user's own attempt is checked, but not for a solution that was sent or revealed. */
  onChecked?: (attempt: Doc, isSolved: boolean) => void;
  /** Renders the buttons to show once the puzzle is solved. */
  nextActions?: (solution: Doc) => VNode;
}

export function Attempt({ model, puzzle, isHomework, onChecked, nextActions }: Props): VNode | null {
  const { store, session, results, quiz, player } = model;
  const solver = useSolver();
  const guess = useSignal(puzzle.isHandedIn || puzzle.guess ? String(puzzle.guess) : "");
  /** The last verdict. It is shown only until the document or guess changes, or an edit is rejected. */
  const judged = useSignal<{ on: unknown[]; verdict?: PuzzleVerdict }>();
  const verdictInputs = useComputed(() => [store.doc.value, guess.value, store.objection.value]);
  const solving = useSignal<PuzzleSolution>();
  const hintsShown = useSignal(0);
  const description = useMemo(() => teaching.describePuzzle(puzzle), [puzzle]);
  const { caption } = store.doc.value;

  const withPuzzle = (parts: Partial<Puzzle>): Doc => ({
    ...store.doc.peek(),
    step: 0,
    activity: { trying: { ...puzzle, ...parts } },
  });
  const check = async (): Promise<void> => {
    const attempt = withPuzzle({ guess: Number(guess.peek()) });
    const on = verdictInputs.peek();
    const { value: verdict } = await slowRunner.ask(
      "verdict",
      [attempt],
      isOutcomeHeavy([puzzle.start, ...attempt.cases]),
    );
    if (on !== verdictInputs.peek()) return;
    judged.value = { on, verdict };
    if (!puzzle.isHandedIn) onChecked?.(attempt, verdict?.isSolved === true);
    if (!verdict?.isSolved) return;
    quiz.answer(0);
    const openKey = store.openKey.peek();
    await results.settled();
    if (store.openKey.peek() === openKey) player.play();
  };
  const solve = async (): Promise<PuzzleSolution | undefined> => {
    solving.value ??= await solver.run("solvePuzzle", puzzle, SEARCH_MILLISECONDS);
    return solving.peek();
  };
  const showSolution = async (): Promise<void> => {
    const found = await solve();
    if (!found?.isSolved) return;
    // Mark it as handed in, like someone else's solution, so that it does not count as solved by the user.
    const shown = { ...puzzle, guess: puzzleOf(found.attempt)?.guess ?? 0, isHandedIn: true };
    guess.value = String(shown.guess);
    store.replace({ doc: inScene({ ...found.attempt, caption }, store.course.peek(), { trying: shown }) });
  };
  /** The guessed number is part of the attempt, so it is saved in the document even before it is checked. */
  const typeGuess = (field: HTMLInputElement): void => {
    guess.value = field.value;
    const now = store.snapshot();
    const trying = { ...puzzle, guess: field.validity.valid ? field.valueAsNumber : 0 };
    if (!puzzle.isHandedIn)
      store.replaceWithoutUndo({ ...now, doc: inScene(now.doc, store.course.peek(), { trying }) });
  };
  const restart = (): void => {
    const doc = withoutSpoilers(store.doc.peek());
    if (!isHomework) return void session.open({ doc });
    guess.value = "";
    quiz.askAgain();
    store.replace({ doc });
  };
  useLayoutEffect(() => void (puzzle.isHandedIn && check()), [puzzle]);

  if (!description) return null;
  const verdict = judged.value?.on === verdictInputs.value ? judged.value.verdict : store.objection.value;
  const [hasWon, hints] = [verdict?.isSolved, solving.value?.hints ?? []];
  const submit = (event: Event): void => {
    event.preventDefault();
    check();
  };
  return (
    <>
      <p class="task above-board">
        <b>{localize(description.task)}</b>
      </p>
      <form class="stack prediction" onSubmit={submit}>
        {description.goal.kind === "change" && (
          <p class="small" data-testid="changes">
            {t.changes(core.changedCells(puzzle.start, store.current.value).length, puzzle.terms.target)}
          </p>
        )}
        {puzzle.isHandedIn && <p class="small">{t.handedIn}</p>}
        <div class="row">
          {description.goal.kind === "guess" && (
            <input
              type="number"
              inputMode="numeric"
              required
              min={0}
              max={2 ** 31}
              placeholder="?"
              aria-label={t.guess}
              value={guess.value}
              onInput={(event) => typeGuess(event.currentTarget)}
            />
          )}
          <button type="submit" class={hasWon ? undefined : "primary"}>
            {t.check}
          </button>
          {hasWon && nextActions?.(withPuzzle({ guess: Number(guess.value), isHandedIn: true }))}
        </div>
        <p role="status" data-testid="verdict" class={hasWon ? "right" : "wrong"}>
          {verdict && (
            <b>
              {hasWon ? "✓" : "✗"} {localize(verdict.reason)}
            </b>
          )}
        </p>
      </form>
      {description.par && <p class="small muted">{localize(description.par)}</p>}
      <div class="row small puzzle-help">
        {!isHomework && (
          <>
            <button
              type="button"
              disabled={solver.isBusy.value || (solving.value && hintsShown.value >= hints.length)}
              onClick={async () => (await solve())?.isSolved && hintsShown.value++}
            >
              {t.hint}
            </button>
            <button type="button" disabled={solver.isBusy.value} onClick={showSolution}>
              {t.solution}
            </button>
          </>
        )}
        <button type="button" onClick={restart}>
          {t.again}
        </button>
      </div>
      <Busy solver={solver} />
      <div aria-live="polite" class="small" data-testid="hints">
        {solving.value?.isSolved === false && (
          <p class="wrong">{solving.value.isOptimal ? t.impossible : t.notFound}</p>
        )}
        {hints.slice(0, hintsShown.value).map((hint) => (
          <p key={hint.en}>{localize(hint)}</p>
        ))}
      </div>
    </>
  );
}

/** The tabs beside a puzzle. The input box is shown only if the goal is to build a board that exposes a mistake. */
export function PuzzleTabs({ model }: { model: BoardViewModel }): VNode {
  const puzzle = model.store.puzzle.value;
  return (
    <Tabs
      model={model}
      offered={["schedule"]}
      hidesInput={puzzle && teaching.describePuzzle(puzzle)?.goal.kind !== "expose"}
    />
  );
}
