// The screen of a puzzle on its own: its title, the way back, and the way on after a win.

import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { core } from "../../engine/core";
import type { Doc, Puzzle } from "../../engine/types";
import { messages, say } from "../../ui/language";
import { clipped, Prose } from "../../ui/prose";
import { puzzleDoc } from "../../work/activity";
import { Answer } from "../desk/answer";
import { Attempt, PuzzleTabs } from "../desk/attempt";
import type { Desk } from "../desk/desk";
import { deskAt } from "../desk/desk";
import type { Room } from "../desk/room";
import { Workbench } from "../desk/workbench";
import { StarterSet, starterPuzzle } from "./progress";
import { isTrial } from "./setting";

const t = messages(
  { all: "All puzzles", back: "Back to setting it", next: "Next puzzle", send: "Send my solution" },
  { all: "퍼즐 목록", back: "퍼즐 만들기로 돌아가기", next: "다음 퍼즐", send: "내 풀이 보내기" },
);

function PuzzleCard({ desk, puzzle, starters }: { desk: Desk; puzzle: Puzzle; starters: StarterSet }): VNode {
  const { room, store, session } = desk;
  const { game, caption } = store.doc.value;
  const [brief, starter] = useMemo(() => [core.brief(puzzle), starters.find(game, puzzle)] as const, [puzzle]);
  // On a phone the goal is at the top.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  const [name, next] = [starter ?? brief?.goal.name, starter && starters.after(game, starter)];
  const onward = (solution: Doc): VNode => (
    <>
      {!puzzle.isHandedIn && (
        <button
          type="button"
          class={next ? undefined : "primary"}
          onClick={() => room.show({ kind: "share", doc: solution })}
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
      <div class="heading">
        <h2 id="puzzle-title" class="prose">
          {clipped(caption?.title) || (name && say(name))}
        </h2>
        <button type="button" class="quiet" onClick={() => session.goTo(isTrial(puzzle) ? "setting" : "puzzles")}>
          {isTrial(puzzle) ? t.back : t.all}
        </button>
      </div>
      {caption?.text && (
        <p class="prose">
          <Prose text={caption.text} />
        </p>
      )}
      <Attempt
        desk={desk}
        puzzle={puzzle}
        onChecked={(_, isSolved) => isSolved && starter && starters.markDone(starter)}
        onward={onward}
      />
    </section>
  );
}

export async function tryingScreen(room: Room): Promise<FunctionComponent> {
  const [starters, desk] = [await StarterSet.load(room), deskAt(room, "trying")];
  return () => {
    const puzzle = desk.store.puzzle.value;
    const head = (
      <div class="card">
        {puzzle && <PuzzleCard key={desk.store.opening.value} desk={desk} puzzle={puzzle} starters={starters} />}
        <Answer desk={desk} />
      </div>
    );
    return (
      <Workbench desk={desk} kind="trying" head={head}>
        <PuzzleTabs desk={desk} />
      </Workbench>
    );
  };
}
