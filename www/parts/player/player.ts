// The replay's clock. `position` is a whole step; `clock` runs smoothly between steps, for the canvas.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { lastStep, nextEvent } from "../../engine/replay";
import { prefersStillness } from "../../ui/media";
import type { GameResults } from "../../work/game-results";
import type { DocumentStore } from "../../work/store";
import { clamp } from "../board/camera";

const GLIDE_MILLISECONDS = 160;
/** In steps a second. */
const SPEEDS = { slow: 1, normal: 4, fast: 20, fastest: 100 };
/** At the fastest, no replay takes longer than this many seconds. */
const MAX_REPLAY_SECONDS = 10;

export type Speed = keyof typeof SPEEDS;

export class Player {
  readonly #speed = signal<Speed>("normal");
  readonly #isPlaying = signal(false);
  /** How far the picture is ahead of `position` (while playing) or behind it (while gliding), and for which step. */
  readonly #offset = signal({ step: 0, by: 0 });
  #request = 0;

  readonly speed: ReadonlySignal<Speed> = this.#speed;
  readonly isPlaying: ReadonlySignal<boolean> = this.#isPlaying;
  /** While a question is open the replay stands still. */
  readonly canSeek = computed(() => !this.results.isWithheld.value);
  readonly last = computed(() => (this.results.replay.value ? lastStep(this.results.replay.value) : 0));
  /** A mistaken game is on the same timeline, and may outlast the right one. */
  readonly span = computed(() => {
    const secondReplay = this.results.comparison.value?.replay;
    return Math.max(this.last.value, secondReplay ? lastStep(secondReplay) : 0);
  });
  readonly position = computed(() => Math.min(this.store.step.value, this.span.value));
  readonly clock = computed(() => {
    const [position, offset] = [this.position.value, this.#offset.value];
    return position + (offset.step === position && !prefersStillness.value ? offset.by : 0);
  });

  constructor(
    private readonly store: DocumentStore,
    private readonly results: GameResults,
  ) {}

  /** Goes to a step: gliding if it is a neighbour, else at once. */
  seek(target: number): void {
    if (!this.canSeek.peek()) return;
    const to = clamp(target, 0, this.span.peek());
    const gap = this.clock.peek() - to;
    batch(() => {
      this.#isPlaying.value = false;
      this.store.goTo(to);
      this.#offset.value = { step: to, by: Math.abs(gap) <= 1 ? gap : 0 };
    });
    this.#animate((elapsed) => {
      const { by } = this.#offset.peek();
      this.#offset.value = { step: to, by: Math.sign(by) * Math.max(0, Math.abs(by) - elapsed / GLIDE_MILLISECONDS) };
      return this.#offset.peek().by !== 0;
    });
  }

  /** Plays on to `end`, from the start if it has been reached. It pauses where a mistaken game parts from the right one. */
  play(end = this.span.peek()): void {
    if (!this.canSeek.peek()) return;
    let now = this.position.peek() >= end ? 0 : this.position.peek();
    const difference = this.results.comparison.peek()?.difference ?? 0;
    const until = now < difference ? Math.min(difference, end) : end;
    this.#isPlaying.value = true;
    this.#animate((elapsed) => {
      const speed = this.#speed.peek();
      const pace = Math.max(SPEEDS[speed], speed === "fastest" ? this.span.peek() / MAX_REPLAY_SECONDS : 0);
      now = Math.min(now + (elapsed / 1000) * pace, until);
      this.store.goTo(Math.floor(now));
      this.#offset.value = { step: Math.floor(now), by: now % 1 };
      this.#isPlaying.value = now < until;
      return now < until;
    });
  }

  readonly pause = (): void => void (this.#isPlaying.peek() && this.seek(Math.ceil(this.clock.peek())));
  readonly toggle = (): void => (this.#isPlaying.peek() ? this.pause() : this.play());
  readonly stepBy = (by: number): void => this.seek(this.position.peek() + by);

  seekEvent(by: 1 | -1): void {
    const run = this.results.replay.peek();
    if (run) this.seek(nextEvent(run, this.results.step.peek(), by));
  }

  setSpeed(speed: Speed): void {
    this.#speed.value = speed;
  }

  changeSpeed(by: 1 | -1): void {
    const all = Object.keys(SPEEDS) as Speed[];
    this.setSpeed(all[all.indexOf(this.#speed.peek()) + by] ?? this.#speed.peek());
  }

  /** Calls `advance` each frame with the milliseconds gone by, until it returns false or the board changes. */
  #animate(advance: (elapsed: number) => boolean): void {
    cancelAnimationFrame(this.#request);
    let before = performance.now();
    // Two scenes on one board share a replay.
    const [replay, openKey] = [this.results.replay.peek(), this.store.openKey.peek()];
    const tick = (now: number): void => {
      // A tab in the background gets no frames; it goes on where it was.
      const elapsed = clamp(now - before, 0, 100);
      before = now;
      if (this.results.replay.peek() !== replay || this.store.openKey.peek() !== openKey)
        [this.#isPlaying.value, this.#offset.value] = [false, { step: 0, by: 0 }];
      else if (batch(() => advance(elapsed))) this.#request = requestAnimationFrame(tick);
    };
    this.#request = requestAnimationFrame(tick);
  }
}
