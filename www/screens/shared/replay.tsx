// The playback controls, with the sentence that describes the current step, and the board's legend.

import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { frameAt } from "../../engine/replay";
import { CHANGED, DIFFERENCE, Legend, LOCKED, PROGRAM_PATH, PROGRAM_VALUE } from "../../parts/board/legend";
import type { Picture } from "../../parts/board/picture";
import { Controls } from "../../parts/player/controls";
import { describeStep } from "../../parts/player/sentence";
import { common } from "../../ui/common";
import { localize, messages } from "../../ui/language";
import type { BoardViewModel } from "./view-model";

const t = messages(
  {
    best: "This is the launch with the best score.",
    hidden: "The best launch is hidden until you have answered.",
    noLaunch: "No cell is empty, so there is no launch and the answer is 0.",
  },
  {
    best: "점수가 가장 높은 발사입니다.",
    hidden: "답하기 전까지 최고 점수 경로는 숨깁니다.",
    noLaunch: "빈칸이 없어 공을 발사할 수 없으므로 정답은 0입니다.",
  },
);

/** The legend of a board: its game's entries, and those of what a puzzle or the user's program adds. */
export function BoardLegend({ model, picture }: { model: BoardViewModel; picture: ReadonlySignal<Picture> }): VNode {
  const hasLocks = useComputed(() => Boolean(picture.value.locks?.length)).value;
  const hasChanges = useComputed(() => picture.value.marks?.some(({ kind }) => kind === "changed")).value;
  const path = model.results.programPath.value;
  const differs = path && model.player.difference.value !== undefined;
  const added = [
    hasLocks && LOCKED,
    hasChanges && CHANGED,
    path && PROGRAM_PATH,
    Boolean(path?.values.length) && PROGRAM_VALUE,
    differs && DIFFERENCE,
  ];
  return <Legend entries={[...model.game.value.legend, ...added.flatMap((entry) => entry || [])]} />;
}

/** The count at the current step, such as the score. */
function Count({ model: { game, results, stepper, picture } }: { model: BoardViewModel }): VNode {
  const count = useComputed(() => {
    const step = stepper.pending.value.length > 0 ? Math.floor(picture.value.time) : results.step.value;
    return results.replay.value ? frameAt(results.replay.value, step).count : "–";
  });
  return (
    <p class="count small muted">
      {game.value.words.count} <b data-testid="count">{count}</b>
    </p>
  );
}

export function ReplayControls({ model, children }: { model: BoardViewModel; children?: ComponentChildren }): VNode {
  const { game, store, results, player, programSource } = model;
  const sentence = useComputed(() => {
    const [playError, replay] = [results.playError.value, results.replay.value];
    if (playError) return game.value.describeError?.(playError.kind) ?? localize(playError.sentence);
    const [own, now] = [results.programPath.value, player.position.value];
    if (own && (own.departure ? now >= own.departure.step : now === 0))
      return localize(
        programSource.value.sentence ?? (programSource.value.isChanged ? own.sentenceWithoutLine : own.sentence),
      );
    const isBest = game.value.choosesLaunch && !store.doc.value.launch && !results.isComparing.value;
    if (replay && now === 0 && isBest) return `${t.best} ${describeStep(replay, 0)}`;
    if (replay) return describeStep(replay, results.step.value);
    if (results.isWorking.value) return common.working;
    return player.canSeek.value ? t.noLaunch : t.hidden;
  });
  return (
    <Controls
      player={player}
      sentence={sentence}
      rounds={game.value.words.rounds}
      count={!results.programPath.value && <Count model={model} />}
    >
      {children}
    </Controls>
  );
}
