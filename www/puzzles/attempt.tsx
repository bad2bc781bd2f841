// Playing a puzzle: its goal, the verdict, hints, the solution, and sending one's own back.
import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { overlay } from "../board/state";
import { entriesOf, textsOf } from "../check/mistakes";
import { openAnother } from "../document/session";
import { doc, editGuard, game, replace, snapshot } from "../document/store";
import { offeredTools, type Tool } from "../editor/tools";
import { lab } from "../engine/lab";
import type { Doc, Goal, Puzzle } from "../generated/core";
import type { Solving, Verdict } from "../generated/lab";
import { language, messages } from "../messages/language";
import { play } from "../player/player";
import { markAnswered } from "../predict/state";
import { goToSection } from "../sections";
import { share } from "../share/state";
import { drawLocks } from "./locks";
import { markDone, starterOf } from "./progress";
import { BUDGET, Busy, useSolver } from "./solver";
import { describeGoal, describeHint, describePar, describeVerdict, goalNames, hasTarget, isSolved } from "./words";

const t = messages(
  {
    all: "All puzzles",
    par: (par: string) => `Par: ${par}`,
    guess: "Your answer",
    check: "Check",
    hint: "Hint",
    solution: "Show the solution",
    again: "Start over",
    send: "Send my solution",
    handedIn: "This link holds somebody’s solution.",
    impossible: "This puzzle is impossible: the search tried everything.",
    notFound: "The search found no solution in its time.",
  },
  {
    all: "퍼즐 목록",
    par: (par) => `기준 기록: ${par}`,
    guess: "나의 답",
    check: "채점",
    hint: "힌트",
    solution: "풀이 보기",
    again: "처음부터",
    send: "내 풀이 보내기",
    handedIn: "누군가가 보낸 풀이입니다.",
    impossible: "풀 수 없는 퍼즐입니다. 모든 경우를 확인했습니다.",
    notFound: "제한 시간 안에 풀이를 찾지 못했습니다.",
  },
);

const TOOLS: Record<Goal, (puzzle: Puzzle) => [Tool, ...Tool[]] | undefined> = {
  "best-launch": () => ["launch", "pan"],
  "place-blocks": ({ blocks }) => {
    const [first = "1", ...others] = new Set(blocks.map((block) => String(block) as Tool));
    return [first, ...others, "erase", "launch", "pan"];
  },
  "when-it-ends": () => ["pan"],
  "eat-in-seconds": () => ["steer", "pan"],
  "eat-in-turns": () => ["steer", "pan"],
  expose: () => undefined,
};

export function Attempt({ puzzle }: { puzzle: Puzzle }): VNode {
  const solver = useSolver();
  // A verdict stands only as long as the document that it was given on.
  const judged = useSignal<{ on: Doc; verdict?: Verdict }>();
  const verdict = useComputed(() => (judged.value?.on === doc.value ? judged.value.verdict : undefined));
  const solving = useSignal<Solving>();
  const hintsShown = useSignal(0);
  const guess = useSignal(puzzle.isHandedIn ? String(puzzle.guess) : "");
  const wasShown = useSignal(false);
  const starter = useMemo(() => starterOf(game.peek(), puzzle), [puzzle]);
  const { caption } = doc.value;

  const attempt = (): Doc => ({
    ...snapshot().doc,
    step: 0,
    mistakes: 0,
    puzzle: { ...puzzle, guess: Number(guess.peek()) },
  });
  const check = (): void => {
    judged.value = { on: doc.peek(), verdict: lab.verdict(attempt()) };
    if (!isSolved(verdict.peek())) return;
    if (starter && !wasShown.peek() && !puzzle.isHandedIn) markDone(starter);
    markAnswered(0);
    play();
  };
  const solve = async (): Promise<Solving | undefined> => {
    solving.value ??= await solver.run("solvePuzzle", puzzle, BUDGET);
    return solving.peek();
  };
  const showSolution = async (): Promise<void> => {
    const found = await solve();
    if (!found?.isSolved) return;
    wasShown.value = true;
    guess.value = String(found.value);
    replace({ doc: { ...found.attempt, caption, puzzle } });
    check();
  };

  useLayoutEffect(() => {
    offeredTools.value = TOOLS[puzzle.goal](puzzle);
    overlay.value = drawLocks(puzzle.locked);
    editGuard.value = (next) => {
      judged.value = { on: doc.peek(), verdict: lab.objection(puzzle, next) };
      return verdict.peek() === undefined;
    };
    if (puzzle.isHandedIn) check();
    return () => (offeredTools.value = overlay.value = editGuard.value = undefined);
  }, [puzzle]);

  const hints = [
    ...entriesOf(puzzle.mistakes).map((entry) => textsOf(entry).explanation),
    ...(solving.value?.hints.map(describeHint) ?? []),
  ];
  const hasWon = isSolved(verdict.value);
  const restart = (): void =>
    openAnother({
      doc: {
        ...attempt(),
        cases: [puzzle.start],
        selected: 0,
        launch: undefined,
        puzzle: { ...puzzle, guess: 0, isHandedIn: false },
      },
    });
  const submit = (event: Event): void => {
    event.preventDefault();
    check();
  };
  return (
    <section class="card leading" data-testid="puzzle" aria-labelledby="puzzle-title">
      <div class="heading">
        <h2 id="puzzle-title" class="prose">
          {caption?.title || starter?.[language.value] || goalNames[puzzle.goal]}
        </h2>
        <button type="button" class="quiet" onClick={() => goToSection("puzzles")}>
          {t.all}
        </button>
      </div>
      {caption?.text && <p class="prose">{caption.text}</p>}
      <form class="stack prediction" onSubmit={submit}>
        <p>
          <b>{describeGoal(puzzle)}</b>
        </p>
        {hasTarget(puzzle.goal) && <p class="small">{t.par(describePar(puzzle))}</p>}
        {puzzle.isHandedIn && <p class="small">{t.handedIn}</p>}
        <div class="row">
          {puzzle.goal === "when-it-ends" && (
            <input
              type="number"
              inputMode="numeric"
              required
              min={0}
              max={2 ** 31}
              placeholder="?"
              aria-label={t.guess}
              value={guess.value}
              onInput={(event) => (guess.value = event.currentTarget.value)}
            />
          )}
          <button type="submit" class={hasWon ? undefined : "primary"}>
            {t.check}
          </button>
          {hasWon && !wasShown.value && !puzzle.isHandedIn && (
            <button
              type="button"
              class="primary"
              onClick={() =>
                share({ ...attempt(), puzzle: { ...puzzle, guess: Number(guess.value), isHandedIn: true } })
              }
            >
              {t.send}
            </button>
          )}
        </div>
        <p role="status" data-testid="verdict" class={hasWon ? "right" : "wrong"}>
          {verdict.value && (
            <b>
              {hasWon ? "✓" : "✗"} {describeVerdict(puzzle.goal, verdict.value)}
            </b>
          )}
        </p>
      </form>
      <div class="row small">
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
          <p key={hint}>{hint}</p>
        ))}
      </div>
    </section>
  );
}
