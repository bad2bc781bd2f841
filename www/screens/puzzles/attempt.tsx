// Playing a puzzle: its goal, the verdict, hints, the solution, and sending one's own back.

import { useComputed, useSignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { lab } from "../../engine/lab";
import type { Doc, Puzzle, Solving, Verdict } from "../../engine/types";
import { messages, say } from "../../ui/language";
import { puzzleDoc, puzzleOf, unspoilt } from "../../work/activity";
import { Answer } from "../desk/answer";
import type { Desk } from "../desk/desk";
import type { Room } from "../desk/room";
import { BUDGET, Busy, useSolver } from "../desk/solver";
import { Tabs } from "../desk/tabs";
import { Workbench } from "../desk/workbench";
import { StarterSet, starterPuzzle } from "./progress";
import { isTrial } from "./setting";

const t = messages(
  {
    all: "All puzzles",
    back: "Back to setting it",
    next: "Next puzzle",
    guess: "Your answer",
    check: "Check",
    hint: "Hint",
    solution: "Show the solution",
    again: "Start over",
    send: "Send my solution",
    handedIn: "This is somebody’s solution. Start over to try the puzzle yourself.",
    impossible: "This puzzle is impossible: the search tried everything.",
    notFound: "The search found no solution in its time.",
  },
  {
    all: "퍼즐 목록",
    back: "퍼즐 만들기로 돌아가기",
    next: "다음 퍼즐",
    guess: "내 답",
    check: "채점",
    hint: "힌트",
    solution: "풀이 보기",
    again: "처음부터",
    send: "내 풀이 보내기",
    handedIn: "다른 사람의 풀이입니다. 직접 풀려면 처음부터 시작하세요.",
    impossible: "풀 수 없는 퍼즐입니다. 모든 경우를 확인했습니다.",
    notFound: "제한 시간 안에 풀이를 찾지 못했습니다.",
  },
);

interface Props {
  desk: Desk;
  puzzle: Puzzle;
  starters: StarterSet;
}

function Attempt({ desk, puzzle, starters }: Props): VNode | null {
  const { store, session, showing, quiz, player } = desk;
  const solver = useSolver();
  const guess = useSignal(puzzle.isHandedIn ? String(puzzle.guess) : "");
  /** A verdict stands only as long as the document and the guess that it was given on, and no edit is refused. */
  const judged = useSignal<{ on: unknown[]; verdict?: Verdict }>();
  const grounds = useComputed(() => [store.doc.value, guess.value, store.objection.value]);
  const solving = useSignal<Solving>();
  const hintsShown = useSignal(0);
  const [brief, starter] = useMemo(
    () => [lab.brief(puzzle), starters.find(store.game.peek(), puzzle)] as const,
    [puzzle],
  );
  const { caption } = store.doc.value;

  const withPuzzle = (parts: Partial<Puzzle>): Doc => ({
    ...store.doc.peek(),
    step: 0,
    activity: { trying: { ...puzzle, ...parts } },
  });
  const check = async (): Promise<void> => {
    const verdict = lab.verdict(withPuzzle({ guess: Number(guess.peek()) }));
    judged.value = { on: grounds.peek(), verdict };
    if (!verdict?.isSolved) return;
    if (starter && !puzzle.isHandedIn) starters.markDone(starter);
    quiz.answer(0);
    await showing.settled();
    player.play();
  };
  const solve = async (): Promise<Solving | undefined> => {
    solving.value ??= await solver.run("solvePuzzle", puzzle, BUDGET);
    return solving.peek();
  };
  const showSolution = async (): Promise<void> => {
    const found = await solve();
    if (!found?.isSolved) return;
    // Like anybody else's solution it earns no tick, and the document remembers that.
    const shown = { ...puzzle, guess: puzzleOf(found.attempt)?.guess ?? 0, isHandedIn: true };
    guess.value = String(shown.guess);
    store.replace({ doc: { ...found.attempt, caption, activity: { trying: shown } } });
  };
  const restart = (): void => session.open({ doc: unspoilt(store.doc.peek()) });
  const send = (): void =>
    desk.room.show({ kind: "share", doc: withPuzzle({ guess: Number(guess.peek()), isHandedIn: true }) });
  useLayoutEffect(() => void (puzzle.isHandedIn && check()), [puzzle]);

  // On a phone the goal is at the top.
  useLayoutEffect(() => void scrollTo(0, 0), []);

  if (!brief) return null;
  const verdict = judged.value?.on === grounds.value ? judged.value.verdict : store.objection.value;
  const [hasWon, hints] = [verdict?.isSolved, solving.value?.hints ?? []];
  const game = store.game.value;
  const next = starter && starters.after(game, starter);
  const submit = (event: Event): void => {
    event.preventDefault();
    check();
  };
  return (
    <section class="stack" data-testid="puzzle" aria-labelledby="puzzle-title">
      <div class="heading">
        <h2 id="puzzle-title" class="prose">
          {caption?.title || say(starter ?? brief.goal.name)}
        </h2>
        <button type="button" class="quiet" onClick={() => session.goTo(isTrial(puzzle) ? "setting" : "puzzles")}>
          {isTrial(puzzle) ? t.back : t.all}
        </button>
      </div>
      {caption?.text && <p class="prose">{caption.text}</p>}
      <form class="stack prediction" onSubmit={submit}>
        <p>
          <b>{say(brief.task)}</b>
        </p>
        {brief.par && <p class="small">{say(brief.par)}</p>}
        {puzzle.isHandedIn && <p class="small">{t.handedIn}</p>}
        <div class="row">
          {brief.goal.aim === "guess" && (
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
          {hasWon && !puzzle.isHandedIn && (
            <button type="button" class={next ? undefined : "primary"} onClick={send}>
              {t.send}
            </button>
          )}
          {hasWon && next && (
            <button
              type="button"
              class="primary"
              onClick={() => session.open({ doc: puzzleDoc(game, starterPuzzle(game, next)) })}
            >
              {t.next}
            </button>
          )}
        </div>
        <p role="status" data-testid="verdict" class={hasWon ? "right" : "wrong"}>
          {verdict && (
            <b>
              {hasWon ? "✓" : "✗"} {say(verdict.reason)}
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
          <p key={hint.en}>{say(hint)}</p>
        ))}
      </div>
    </section>
  );
}

export async function tryingScreen(room: Room): Promise<FunctionComponent> {
  const [starters, desk] = [await StarterSet.load(room), room.deskAt("trying")];
  return () => {
    const puzzle = desk.store.puzzle.value;
    const head = (
      <div class="card">
        {puzzle && <Attempt key={desk.store.opening.value} desk={desk} puzzle={puzzle} starters={starters} />}
        <Answer desk={desk} />
      </div>
    );
    return (
      <Workbench desk={desk} kind="trying" head={head}>
        <Tabs desk={desk} offered={["schedule"]} />
      </Workbench>
    );
  };
}
