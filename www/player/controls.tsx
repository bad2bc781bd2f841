import type { VNode } from "preact";
import { analysis, replay } from "../document/analysis";
import { game } from "../document/store";
import { showPoint } from "../engine/replay";
import { common } from "../messages/common";
import { messages } from "../messages/language";
import { describeProblem } from "../messages/problems";
import { hidesLaunch } from "../predict/state";
import { Icon, IconButton } from "../ui/icons";
import { Stressed } from "../ui/stressed";
import { canSeek, isPlaying, position, SPEEDS, seek, seekEvent, span, speed, step, stepBy, togglePlay } from "./player";
import { describeStep } from "./sentence";

const labels = messages(
  {
    title: "Replay",
    first: "To the start",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    event: "Next event",
    last: "To the end",
    timeline: "Timeline",
    speed: "Speed",
    halfPair: (number: number, cell: string) => `Wormhole ${number} at ${cell} needs a partner: *place its other end*.`,
    hidden: "The best launch is hidden until you have answered.",
    noLaunch: "No cell is empty, so there is no launch and the answer is 0.",
  },
  {
    title: "재생 막대",
    first: "처음으로",
    back: "한 단계 뒤로",
    play: "재생",
    pause: "일시 정지",
    forward: "한 단계 앞으로",
    event: "다음 사건으로",
    last: "끝으로",
    timeline: "타임라인",
    speed: "속도",
    halfPair: (number, cell) => `${cell}의 ${number}번 웜홀에 짝이 없습니다. *반대쪽 끝을 놓아 주세요.*`,
    hidden: "답하기 전까지 최고 점수 발사는 가려 둡니다.",
    noLaunch: "빈칸이 없어 공을 쏠 수 없으므로 답은 0입니다.",
  },
);

function sentence(): string {
  const problem = analysis.value?.problem;
  if (problem?.code === "wormhole-count" && problem.count === 1)
    return labels.halfPair(problem.number, problem.cells.map(showPoint).join());
  if (problem) return describeProblem(problem);
  if (hidesLaunch.value) return labels.hidden;
  if (replay.value) return describeStep(game.value, replay.value, step.value);
  return analysis.value ? labels.noLaunch : common.working;
}

function Sentence(): VNode {
  // Faster than one step a second, announcements would only cut each other off.
  const isAnnounced = !isPlaying.value || speed.value <= 0.25;
  return (
    <p
      class="sentence"
      id="sentence"
      data-testid="sentence"
      aria-live={isAnnounced ? "polite" : "off"}
      aria-atomic="true"
    >
      <Stressed text={sentence()} />
    </p>
  );
}

function Timeline(): VNode {
  return (
    <div class="timeline">
      <input
        type="range"
        data-testid="timeline"
        aria-label={labels.timeline}
        min={0}
        max={canSeek.value ? span.value : position.value}
        value={position.value}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span
        class="muted"
        style={{ minWidth: `${2 * String(canSeek.value ? span.value : position.value).length + 2}ch` }}
      >
        {position.value} / {canSeek.value ? span.value : "?"}
      </span>
    </div>
  );
}

export function Controls(): VNode {
  const playLabel = isPlaying.value ? labels.pause : labels.play;
  return (
    <section class="card player" aria-label={labels.title}>
      <Sentence />
      <fieldset class="controls" disabled={!canSeek.value}>
        <IconButton icon="first" label={labels.first} onClick={() => seek(0)} />
        <IconButton icon="back" label={labels.back} onClick={() => stepBy(-1)} />
        <button
          type="button"
          class="primary play"
          aria-label={playLabel}
          title={playLabel}
          disabled={!replay.value}
          onClick={togglePlay}
        >
          <Icon name={isPlaying.value ? "pause" : "play"} />
        </button>
        <IconButton icon="forward" label={labels.forward} onClick={() => stepBy(1)} />
        <IconButton icon="event" label={labels.event} onClick={() => seekEvent(1)} />
        <IconButton icon="last" label={labels.last} onClick={() => seek(Infinity)} />
        <Timeline />
        <select
          aria-label={labels.speed}
          value={speed.value}
          onChange={(event) => (speed.value = Number(event.currentTarget.value))}
        >
          {SPEEDS.map((factor) => (
            <option key={factor} value={factor}>
              {factor}×
            </option>
          ))}
        </select>
      </fieldset>
    </section>
  );
}
