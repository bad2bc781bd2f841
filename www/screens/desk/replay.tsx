// The player's controls under the sentence for the step shown.

import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { Controls } from "../../parts/player/controls";
import { describeStep } from "../../parts/player/sentence";
import { common } from "../../ui/common";
import { messages, say } from "../../ui/language";
import type { Desk } from "./desk";

const t = messages(
  {
    hidden: "The best launch is hidden until you have answered.",
    noLaunch: "No cell is empty, so there is no launch and the answer is 0.",
  },
  {
    hidden: "답하기 전까지 최고 점수 경로는 숨깁니다.",
    noLaunch: "빈칸이 없어 공을 발사할 수 없으므로 정답은 0입니다.",
  },
);

export function ReplayControls({
  desk: { game, showing, player, ownSource },
  children,
}: {
  desk: Desk;
  children?: ComponentChildren;
}): VNode {
  const sentence = useComputed(() => {
    const [refusal, replay] = [showing.refusal.value, showing.replay.value];
    if (refusal) return game.value.describeProblem?.(refusal.problem) ?? say(refusal.sentence);
    const [own, now] = [showing.ownPath.value, player.position.value];
    if (own && (own.departure ? now >= own.departure.step : now === 0))
      return say(ownSource.value.isChanged ? own.unlined : own.sentence);
    if (replay) return describeStep(replay, showing.step.value);
    if (showing.isWorking.value) return common.working;
    return player.canSeek.value ? t.noLaunch : t.hidden;
  });
  const hasReplay = useComputed(() => showing.replay.value !== undefined).value;
  return (
    <Controls player={player} sentence={sentence} hasReplay={hasReplay}>
      {children}
    </Controls>
  );
}
