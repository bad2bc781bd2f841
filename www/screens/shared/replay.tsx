// The playback controls, with the sentence that describes the current step.

import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { Controls } from "../../parts/player/controls";
import { describeStep } from "../../parts/player/sentence";
import { common } from "../../ui/common";
import { Glyph } from "../../ui/icons";
import { localize, messages } from "../../ui/language";
import type { Game } from "./game";
import type { BoardViewModel } from "./view-model";

const t = messages(
  {
    legend: "Legend",
    hidden: "The best launch is hidden until you have answered.",
    noLaunch: "No cell is empty, so there is no launch and the answer is 0.",
  },
  {
    legend: "범례",
    hidden: "답하기 전까지 최고 점수 경로는 숨깁니다.",
    noLaunch: "빈칸이 없어 공을 발사할 수 없으므로 정답은 0입니다.",
  },
);

function Legend({ entries }: { entries: NonNullable<Game["legend"]> }): VNode {
  return (
    <ul class="board-legend small muted" aria-label={t.legend} data-testid="board-legend">
      {entries.map(({ name, icon }) => (
        <li key={name.en}>
          <Glyph {...icon} />
          {localize(name)}
        </li>
      ))}
    </ul>
  );
}

export function ReplayControls({
  model: { game, results, player, programSource },
  children,
}: {
  model: BoardViewModel;
  children?: ComponentChildren;
}): VNode {
  const sentence = useComputed(() => {
    const [playError, replay] = [results.playError.value, results.replay.value];
    if (playError) return game.value.describeError?.(playError.kind) ?? localize(playError.sentence);
    const [own, now] = [results.programPath.value, player.position.value];
    if (own && (own.departure ? now >= own.departure.step : now === 0))
      return localize(programSource.value.isChanged ? own.sentenceWithoutLine : own.sentence);
    if (replay) return describeStep(replay, results.step.value);
    if (results.isWorking.value) return common.working;
    return player.canSeek.value ? t.noLaunch : t.hidden;
  });
  const { words, legend } = game.value;
  const hasReplay = useComputed(() => results.replay.value !== undefined).value;
  return (
    <Controls
      player={player}
      sentence={sentence}
      hasReplay={hasReplay}
      rounds={words.rounds}
      legend={legend && <Legend entries={legend} />}
    >
      {children}
    </Controls>
  );
}
