// A problem's card. It shows the first example half played, and plays it while the pointer or the focus is on it.

import { computed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { core } from "../../engine/core";
import { lastStep } from "../../engine/replay";
import type { Case, GameId } from "../../engine/types";
import { BoardCanvas } from "../../parts/board/canvas";
import type { Picture } from "../../parts/board/picture";
import { prefersReducedMotion } from "../../ui/media";
import type { App } from "../shared/app";
import { type Example, layoutDoc } from "../shared/content";

/** Every replay takes this long, however many steps it has, and then rests before it starts again. */
const PLAY_MILLISECONDS = 5_000;
const REST_MILLISECONDS = 1_000;

export function ProblemCard({ app, game }: { app: App; game: GameId }): VNode {
  const { look, words, examples } = app.games[game];
  const isActive = useSignal(false);
  /** The part of the replay that has been played, while it is playing. */
  const played = useSignal<number>();
  const picture = useMemo(() => {
    const { cases, launch } = layoutDoc(game, examples[0] as Example);
    const [view, { replay }] = [core.view(cases[0] as Case), core.play(cases[0] as Case, launch)];
    const last = replay ? lastStep(replay) : 0;
    return computed<Picture>(() => ({
      look,
      view,
      replay,
      time: played.value === undefined ? last >> 1 : played.value * last,
    }));
  }, [game]);

  useEffect(() => {
    if (!isActive.value || prefersReducedMotion.peek()) return;
    const started = performance.now();
    let request = requestAnimationFrame(function draw() {
      const elapsed = (performance.now() - started) % (PLAY_MILLISECONDS + REST_MILLISECONDS);
      played.value = Math.min(elapsed / PLAY_MILLISECONDS, 1);
      request = requestAnimationFrame(draw);
    });
    return () => {
      cancelAnimationFrame(request);
      played.value = undefined;
    };
  }, [isActive.value]);

  const [start, stop] = [() => (isActive.value = true), () => (isActive.value = false)];
  return (
    <li>
      <a class="card" href={`#${game}`} onPointerEnter={start} onPointerLeave={stop} onFocus={start} onBlur={stop}>
        <div class="problem-picture">
          <BoardCanvas picture={picture} isThumbnail />
        </div>
        <div class="problem-words">
          <b>{app.gameNames.value[game]}</b>
          <span class="muted small">{words.judge}</span>
          <span class="small grow">{words.headline}</span>
          <span class="topic">{words.topic}</span>
        </div>
      </a>
    </li>
  );
}
