import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { Choice } from "../../ui/fields";
import { Icon, IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import { Menu } from "../../ui/menu";
import { RichText } from "../../ui/rich-text";
import type { Player, Speed } from "./player";
import { Timeline } from "./timeline";

const labels = messages(
  {
    title: "Replay",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    speed: "Speed",
    stride: "Step size",
    oneByOne: "One by one",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast", fastest: "Fastest" },
  },
  {
    title: "재생 컨트롤",
    back: "이전 이동",
    play: "재생",
    pause: "일시정지",
    forward: "다음 이동",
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
  /** Whether the sentence is the user’s own text, in which an asterisk is only an asterisk. */
  isPlainText?: boolean;
  /** The choice for going from round to round, in a game that has rounds. */
  rounds?: string;
  /** Content to show beside the sentence, such as the score so far. */
  count?: ComponentChildren;
  /** Content to show under the sentence. */
  children?: ComponentChildren;
}

function Sentence({
  player: { isPlaying, speed },
  sentence,
  isPlainText,
}: Pick<Props, "player" | "sentence" | "isPlainText">): VNode {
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
      {isPlainText ? sentence.value : <RichText text={sentence.value} />}
    </p>
  );
}

function SpeedMenu({ player, rounds }: Pick<Props, "player" | "rounds">): VNode {
  return (
    <Menu title={labels.speed} label={labels.speeds[player.speed.value]} opensUp>
      <div class="field">
        <span class="small muted">{labels.speed}</span>
        <Choice<Speed>
          label={labels.speed}
          options={labels.speeds}
          value={player.speed.value}
          onChange={(speed) => player.setSpeed(speed)}
        />
      </div>
      {rounds && (
        <div class="field">
          <span class="small muted">{labels.stride}</span>
          <Choice
            label={labels.stride}
            options={{ step: labels.oneByOne, round: rounds }}
            value={player.isByRound.value ? "round" : "step"}
            onChange={(stride) => (player.isByRound.value = stride === "round")}
          />
        </div>
      )}
    </Menu>
  );
}

export function Controls({ player, sentence, isPlainText, rounds, count, children }: Props): VNode {
  const { canSeek, isPlaying } = player;
  const playLabel = isPlaying.value ? labels.pause : labels.play;
  return (
    <section class="player" aria-label={labels.title}>
      <Sentence player={player} sentence={sentence} isPlainText={isPlainText} />
      {count}
      {children}
      <fieldset class="controls" disabled={!canSeek.value}>
        <IconButton icon="back" label={labels.back} onClick={() => player.stepBy(-1)} />
        <button
          type="button"
          class="primary play"
          aria-label={playLabel}
          disabled={!player.events.value}
          onClick={player.toggle}
        >
          <Icon name={isPlaying.value ? "pause" : "play"} />
          <span class="wide-only">{playLabel}</span>
        </button>
        <IconButton icon="forward" label={labels.forward} onClick={() => player.stepBy(1)} />
        <Timeline player={player} />
        <SpeedMenu player={player} rounds={rounds} />
      </fieldset>
    </section>
  );
}
