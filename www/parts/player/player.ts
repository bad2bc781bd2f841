// Controls playback of the replay. `position` is a whole step, and `clock` moves smoothly between steps for the canvas.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { prefersReducedMotion } from "../../ui/media";
import { clamp } from "../board/camera";
import { differ } from "../board/tiles";
import type { Playable } from "./playable";

/** A background tab gets no frames. Capping the elapsed time makes playback resume where it left off. */
const MAX_FRAME_MILLISECONDS = 100;

/** A single step is animated over this time: long enough to see, and short enough to keep up with key presses. */
const GLIDE_MILLISECONDS = 160;
/** The playback speeds, in steps per second. */
const SPEEDS = { slow: 1, normal: 4, fast: 20, fastest: 100 };
/** The fastest speed scales up so that even a very long replay ends within this many seconds. */
const MAX_REPLAY_SECONDS = 10;

export type Speed = keyof typeof SPEEDS;

export class Player {
  readonly #speed = signal<Speed>("normal");
  readonly #isPlaying = signal(false);
  /** How many steps the picture is ahead of `step` during playback, or behind it during a single-step animation. */
  readonly #offset = signal({ step: 0, by: 0 });
  #request = 0;

  /** Whether stepping and playing go from round to round, such as a day or a wave at a time. */
  readonly isByRound = signal(false);
  readonly speed: ReadonlySignal<Speed> = this.#speed;
  readonly isPlaying: ReadonlySignal<boolean> = this.#isPlaying;
  readonly canSeek = computed(() => this.source.canSeek.value);
  readonly last = computed(() => this.source.last.value);
  readonly span = computed(() => this.source.span.value);
  readonly events = computed(() => this.source.events.value);
  readonly difference = computed(() => this.source.difference.value);
  readonly position = computed(() => Math.min(this.source.step.value, this.span.value));
  readonly clock = computed(() => {
    const [position, offset] = [this.position.value, this.#offset.value];
    return position + (offset.step === position && !prefersReducedMotion.value ? offset.by : 0);
  });

  constructor(private readonly source: Playable) {}

  /** Goes to a step. It animates if the step is adjacent, and jumps otherwise. */
  seek(target: number): void {
    if (!this.canSeek.peek()) return;
    const to = clamp(target, 0, this.span.peek());
    const gap = this.clock.peek() - to;
    batch(() => {
      this.#isPlaying.value = false;
      this.source.goTo(to);
      this.#offset.value = { step: to, by: Math.abs(gap) <= 1 ? gap : 0 };
    });
    this.#animate((elapsed) => {
      const { by } = this.#offset.peek();
      this.#offset.value = { step: to, by: Math.sign(by) * Math.max(0, Math.abs(by) - elapsed / GLIDE_MILLISECONDS) };
      return this.#offset.peek().by !== 0;
    });
  }

  /**
   * Plays up to `end`, restarting if already there. It pauses where the compared game first differs from the correct
   * one.
   */
  play(end = this.span.peek()): void {
    if (!this.canSeek.peek()) return;
    let now = this.position.peek() >= end ? 0 : this.position.peek();
    const difference = this.source.pauseStep() ?? 0;
    const until = now < difference ? Math.min(difference, end) : end;
    this.#isPlaying.value = true;
    let roundsDue = 0;
    this.#animate((elapsed) => {
      const speed = this.#speed.peek();
      const pace = Math.max(SPEEDS[speed], speed === "fastest" ? this.span.peek() / MAX_REPLAY_SECONDS : 0);
      if (this.isByRound.peek()) {
        for (roundsDue += (elapsed / 1000) * pace; roundsDue >= 1 && now < until; roundsDue--)
          now = Math.min(this.source.nextEvent(Math.floor(now), 1), until);
      } else now = Math.min(now + (elapsed / 1000) * pace, until);
      this.source.goTo(Math.floor(now));
      this.#offset.value = { step: Math.floor(now), by: now % 1 };
      this.#isPlaying.value = now < until;
      return now < until;
    });
  }

  readonly pause = (): void => void (this.#isPlaying.peek() && this.seek(Math.ceil(this.clock.peek())));
  readonly toggle = (): void => (this.#isPlaying.peek() ? this.pause() : this.play());
  readonly stepBy = (by: 1 | -1): void =>
    this.isByRound.peek() ? this.seekEvent(by) : this.seek(this.position.peek() + by);

  seekEvent(by: 1 | -1): void {
    this.seek(this.source.nextEvent(this.position.peek(), by));
  }

  setSpeed(speed: Speed): void {
    this.#speed.value = speed;
  }

  changeSpeed(by: 1 | -1): void {
    const all = Object.keys(SPEEDS) as Speed[];
    this.setSpeed(all[all.indexOf(this.#speed.peek()) + by] ?? this.#speed.peek());
  }

  /** Calls `advance` on each frame with the elapsed milliseconds, until it returns false or the board changes. */
  #animate(advance: (elapsed: number) => boolean): void {
    cancelAnimationFrame(this.#request);
    let before = performance.now();
    const identity = this.source.identity();
    const tick = (now: number): void => {
      const elapsed = clamp(now - before, 0, MAX_FRAME_MILLISECONDS);
      before = now;
      if (differ(identity, this.source.identity()))
        [this.#isPlaying.value, this.#offset.value] = [false, { step: 0, by: 0 }];
      else if (batch(() => advance(elapsed))) this.#request = requestAnimationFrame(tick);
    };
    this.#request = requestAnimationFrame(tick);
  }
}
