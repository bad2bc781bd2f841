// The replay's clock. `step` is what the panels show; `time` runs smoothly between steps for the canvas.

import { batch, computed, signal } from "@preact/signals";
import { replay } from "../document/analysis";
import { wantedStep } from "../document/store";
import { lastStep, nextEvent } from "../engine/replay";
import { isHidden } from "../predict/state";
import { prefersStillness } from "../ui/media";

const STEPS_PER_SECOND = 4;
const GLIDE_MILLISECONDS = 160;
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 256, 4096];

export const speed = signal(1);
export const isPlaying = signal(false);
export const last = computed(() => (replay.value ? lastStep(replay.value) : 0));
/** While a question is open the replay stands still. */
export const canSeek = computed(() => !isHidden.value);
/** A second game on the same timeline, which may outlast the first. Playing pauses where they part. */
export const rival = signal<{ last: number; difference?: number }>();
export const span = computed(() => Math.max(last.value, rival.value?.last ?? 0));
export const position = computed(() => Math.min(wantedStep.value, span.value));
export const step = computed(() => Math.min(position.value, last.value));

/** How far the picture is ahead of `position` (while playing) or behind it (while gliding), and for which step. */
const offset = signal({ step: 0, by: 0 });
export const clock = computed(
  () => position.value + (offset.value.step === position.value && !prefersStillness.value ? offset.value.by : 0),
);
export const time = computed(() => Math.min(clock.value, last.value));

let request = 0;

/** Calls `advance` each frame with the milliseconds gone by, until it returns false or the game changes. */
function animate(advance: (elapsed: number) => boolean): void {
  cancelAnimationFrame(request);
  let before = performance.now();
  const owner = replay.peek();
  const tick = (now: number): void => {
    // A tab in the background gets no frames; it goes on where it was.
    const elapsed = Math.min(Math.max(now - before, 0), 100);
    before = now;
    if (replay.peek() !== owner || !canSeek.peek()) [isPlaying.value, offset.value] = [false, { step: 0, by: 0 }];
    else if (batch(() => advance(elapsed))) request = requestAnimationFrame(tick);
  };
  request = requestAnimationFrame(tick);
}

/** Goes to a step: gliding if it is a neighbour, else at once. */
export function seek(target: number): void {
  if (!canSeek.peek()) return;
  const to = Math.max(0, Math.min(target, span.peek()));
  const gap = clock.peek() - to;
  batch(() => {
    isPlaying.value = false;
    wantedStep.value = to;
    offset.value = { step: to, by: Math.abs(gap) <= 1 ? gap : 0 };
  });
  animate((elapsed) => {
    const { by } = offset.peek();
    offset.value = { step: to, by: Math.sign(by) * Math.max(0, Math.abs(by) - elapsed / GLIDE_MILLISECONDS) };
    return offset.peek().by !== 0;
  });
}

/** Plays on to `end`, from the start if it has been reached. */
export function play(end = span.peek()): void {
  if (!canSeek.peek()) return;
  let now = position.peek() >= end ? 0 : position.peek();
  const difference = rival.peek()?.difference ?? 0;
  const until = now < difference ? Math.min(difference, end) : end;
  isPlaying.value = true;
  animate((elapsed) => {
    now = Math.min(now + (elapsed / 1000) * STEPS_PER_SECOND * speed.peek(), until);
    wantedStep.value = Math.floor(now);
    offset.value = { step: Math.floor(now), by: now % 1 };
    isPlaying.value = now < until;
    return now < until;
  });
}

export const togglePlay = (): void => (isPlaying.peek() ? seek(Math.ceil(clock.peek())) : play());
export const stepBy = (by: number): void => seek(position.peek() + by);

export function seekEvent(by: 1 | -1): void {
  const run = replay.peek();
  if (run) seek(nextEvent(run, step.peek(), by));
}

export function changeSpeed(by: 1 | -1): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.peek()) + by] ?? speed.peek();
}
