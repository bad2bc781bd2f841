// The screen for a puzzle outside a lesson, with its title, a back button, and what to do after solving it.

import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { teaching } from "../../engine/teaching";
import type { Doc, Puzzle } from "../../engine/types";
import { presenterText } from "../../parts/player/presenter";
import { localize, messages } from "../../ui/language";
import { clipped, LongText } from "../../ui/long-text";
import { NO_CAPTION, puzzleDoc, withoutSpoilers } from "../../work/activity";
import { Answer } from "../shared/answer";
import type { App } from "../shared/app";
import { Attempt, PuzzleTabs } from "../shared/attempt";
import { BoardScreen } from "../shared/board-screen";
import { Gist } from "../shared/gist";
import type { BoardViewModel } from "../shared/view-model";
import { viewModelAt } from "../shared/view-model";
import { AddToLesson } from "./add-to-lesson";
import { StarterSet, starterPuzzle } from "./progress";
import { isTrial } from "./puzzle-form";

const t = messages(
  {
    all: "All puzzles",
    back: "Back to making it",
    next: "Next puzzle",
    send: "Send my solution",
    share: "Share the puzzle",
  },
  { all: "퍼즐 목록", back: "퍼즐 만들기로 돌아가기", next: "다음 퍼즐", send: "내 풀이 보내기", share: "퍼즐 공유" },
);

function PuzzleCard({
  model,
  puzzle,
  starters,
}: {
  model: BoardViewModel;
  puzzle: Puzzle;
  starters: StarterSet;
}): VNode {
  const { app, store, session } = model;
  const { game, caption } = store.doc.value;
  const [description, starter] = useMemo(
    () => [teaching.describePuzzle(puzzle), starters.find(game, puzzle)] as const,
    [puzzle],
  );
  // Scroll up, because on a phone the puzzle's goal is at the top.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  const [name, next] = [starter ?? description?.goal.name, starter && starters.after(game, starter)];
  const sceneOf = (): Doc => ({
    ...withoutSpoilers(store.doc.peek()),
    caption: caption ?? (starter && { ...NO_CAPTION, title: localize(starter) }),
  });
  const nextActions = (solution: Doc): VNode => (
    <>
      {!puzzle.isHandedIn && (
        <button
          type="button"
          class={next ? undefined : "primary"}
          onClick={() => app.show({ kind: "share", doc: solution })}
        >
          {t.send}
        </button>
      )}
      {next && (
        <button
          type="button"
          class="primary"
          onClick={() => session.open({ doc: puzzleDoc(game, starterPuzzle(game, next)) })}
        >
          {t.next}
        </button>
      )}
    </>
  );
  return (
    <section class="stack" data-testid="puzzle" aria-labelledby="puzzle-title">
      <div class="heading above-board">
        <h2 id="puzzle-title" class="prose">
          {clipped(caption?.title) || (name && localize(name))}
        </h2>
        <button
          type="button"
          class="quiet for-student"
          onClick={() => session.goTo(isTrial(puzzle) ? "setting" : "puzzles")}
        >
          {isTrial(puzzle) ? t.back : t.all}
        </button>
      </div>
      {caption?.text && (
        <p class="prose above-board">
          <LongText text={caption.text} />
        </p>
      )}
      <Attempt
        model={model}
        puzzle={puzzle}
        onChecked={(_, isSolved) => isSolved && starter && starters.markDone(starter)}
        nextActions={nextActions}
      />
      <Gist model={model} />
      <div class="row small for-student for-teacher">
        <button type="button" class="quiet" onClick={() => app.show({ kind: "share" })}>
          {t.share}
        </button>
        <button type="button" class="quiet" onClick={app.presenter.toggle}>
          {presenterText.enter}
        </button>
        {!isTrial(puzzle) && <AddToLesson session={session} kind="quiet" sceneOf={sceneOf} />}
      </div>
    </section>
  );
}

export async function tryingScreen(app: App): Promise<FunctionComponent> {
  const [starters, model] = [await StarterSet.load(app), viewModelAt(app, "trying")];
  return () => {
    const puzzle = model.store.puzzle.value;
    const head = (
      <div class="card">
        {puzzle && <PuzzleCard key={model.store.openKey.value} model={model} puzzle={puzzle} starters={starters} />}
        <Answer model={model} />
      </div>
    );
    return (
      <BoardScreen model={model} kind="trying explaining" head={head}>
        <PuzzleTabs model={model} />
      </BoardScreen>
    );
  };
}
