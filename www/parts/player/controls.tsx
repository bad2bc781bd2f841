import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { Icon, IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import { RichText } from "../../ui/rich-text";
import type { Player, Speed } from "./player";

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
    stride: "Step size",
    oneByOne: "One by one",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast", fastest: "Fastest" },
  },
  {
    title: "재생 컨트롤",
    first: "처음으로",
    back: "이전 이동",
    play: "재생",
    pause: "일시정지",
    forward: "다음 이동",
    event: "다음 이벤트",
    last: "끝으로",
    timeline: "타임라인",
    speed: "속도",
    stride: "진행 단위",
    oneByOne: "하나씩",
    speeds: { slow: "느리게", normal: "보통", fast: "빠르게", fastest: "최고 속도" },
  },
);

interface Props {
  player: Player;
  /** Describes the current step. Text between asterisks is shown in bold. */
  sentence: ReadonlySignal<string>;
  hasReplay: boolean;
  /** The choice for going from round to round, in a game that has rounds. */
  rounds?: string;
  /** Content to show above the sentence. */
  legend?: ComponentChildren;
  /** Content to show under the sentence. */
  children?: ComponentChildren;
}

function Sentence({ player: { isPlaying, speed }, sentence }: Omit<Props, "hasReplay">): VNode {
  // At more than one step per second, screen reader announcements would interrupt each other.
  const isAnnounced = !isPlaying.value || speed.value === "slow";
  return (
    <p
      class="sentence"
      id="sentence"
      data-testid="sentence"
      aria-live={isAnnounced ? "polite" : "off"}
      aria-atomic="true"
    >
      <RichText text={sentence.value} />
    </p>
  );
}

function Timeline({ player }: Pick<Props, "player">): VNode {
  const { canSeek, span, position } = player;
  return (
    <div class="timeline">
      <input
        type="range"
        data-testid="timeline"
        aria-label={labels.timeline}
        min={0}
        max={canSeek.value ? span.value : position.value}
        value={position.value}
        onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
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

export function Controls({ player, sentence, hasReplay, rounds, legend, children }: Props): VNode {
  const { canSeek, isPlaying, speed } = player;
  const playLabel = isPlaying.value ? labels.pause : labels.play;
  return (
    <section class="player" aria-label={labels.title}>
      {legend}
      <Sentence player={player} sentence={sentence} />
      {children}
      <fieldset class="controls" disabled={!canSeek.value}>
        <IconButton icon="first" label={labels.first} onClick={() => player.seek(0)} />
        <IconButton icon="back" label={labels.back} onClick={() => player.stepBy(-1)} />
        <button
          type="button"
          class="primary play"
          aria-label={playLabel}
          title={playLabel}
          disabled={!hasReplay}
          onClick={player.toggle}
        >
          <Icon name={isPlaying.value ? "pause" : "play"} />
        </button>
        <IconButton icon="forward" label={labels.forward} onClick={() => player.stepBy(1)} />
        <IconButton icon="event" label={labels.event} onClick={() => player.seekEvent(1)} />
        <IconButton icon="last" label={labels.last} onClick={() => player.seek(Infinity)} />
        <Timeline player={player} />
        {rounds && (
          <select
            aria-label={labels.stride}
            value={player.isByRound.value ? "round" : "step"}
            onChange={(event) => (player.isByRound.value = event.currentTarget.value === "round")}
          >
            <option value="step">{labels.oneByOne}</option>
            <option value="round">{rounds}</option>
          </select>
        )}
        <select
          aria-label={labels.speed}
          value={speed.value}
          onChange={(event) => player.setSpeed(event.currentTarget.value as Speed)}
        >
          {Object.entries(labels.speeds).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </fieldset>
    </section>
  );
}
