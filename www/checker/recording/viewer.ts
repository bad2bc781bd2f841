// The state of a recording on the screen: its array, its stride, its frame, and the cell whose history is open.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { ViewState } from "../../parts/board/view-state";
import { Player } from "../../parts/player/player";
import { messages } from "../../ui/language";
import { notify } from "../../ui/notices";
import type { HighlightedLine } from "../editor";
import type { Difference, RecordedArray, RecordingReplay, RecordingSummary, RecordingView, Stride } from "../wasm";
import { wasm } from "../wasm";

const t = messages(
  { notReached: (line: number) => `No statement on line ${line} was recorded in this run.` },
  { notReached: (line) => `이번 실행 기록에는 ${line}번째 줄이 없습니다.` },
);

/** A cell's layer, row and column, counted from 0. */
export type Place = [layer: number, row: number, column: number];

export class RecordingViewer {
  readonly summary: RecordingSummary;
  readonly viewState = new ViewState();
  readonly player: Player;
  readonly selected = signal<Place>();
  /** What is shown, with the step of each of its frames. */
  readonly #shown = signal({} as { view: RecordingView; steps: Uint32Array });
  readonly #position = signal(0);
  #link?: string;

  readonly view = computed(() => this.#shown.value.view);
  readonly array = computed(() => this.summary.arrays[this.view.value.array] as RecordedArray);
  readonly frame = computed(() => this.#shown.value && wasm.frameOf(this.replay, this.#position.value));
  readonly position: ReadonlySignal<number> = this.#position;
  readonly history = computed(() => {
    const place = this.selected.value;
    return place && wasm.historyOf(this.replay, this.frame.value.step, ...place);
  });
  /** Whether the frame is the one in which the array first differs from the rules' board. */
  readonly isAtDifference = computed(
    () => this.frame.value.step === this.difference?.recordedStep && this.array.value.name === this.difference.array,
  );

  /** The line to light in the editor. The line that a crash blames is known better than from the last step. */
  readonly highlighted = computed((): HighlightedLine | undefined => {
    const { step, line } = this.frame.value;
    const hasEnded = step === this.summary.stepCount - 1;
    const blamed = this.isAtDifference.value ? this.difference?.line : hasEnded ? this.crashLine : undefined;
    if (blamed) return { line: blamed, kind: "blamed" };
    return line > 0 && !this.isAtDifference.value ? { line, kind: "running" } : undefined;
  });

  constructor(
    readonly replay: RecordingReplay,
    readonly crashLine?: number,
    readonly difference?: Difference,
  ) {
    this.summary = wasm.summaryOf(replay);
    const last = computed(() => this.#shown.value.steps.length - 1);
    const differingFrame = computed(() => difference && this.#frameAt(difference.recordedStep));
    this.player = new Player({
      step: this.#position,
      goTo: (frame) => (this.#position.value = frame),
      last,
      span: last,
      canSeek: signal(true),
      events: signal([]),
      difference: differingFrame,
      pauseStep: () => differingFrame.peek(),
      nextEvent: (from, by) => from + by,
      identity: () => [this.#shown.peek()],
    });
    if (!difference) this.#show(this.summary.view, -1);
    else {
      const array = this.summary.arrays.findIndex(({ name }) => name === difference.array);
      this.#show({ array, stride: { kind: "changes" }, step: difference.recordedStep }, difference.recordedStep);
      this.selected.value = difference.places[0];
    }
  }

  readonly link = (): string => (this.#link ??= wasm.linkOfReplay(this.replay));

  showArray(array: number): void {
    batch(() => {
      this.selected.value = undefined;
      this.#show({ ...this.view.peek(), array }, this.frame.peek().step);
      this.viewState.fit();
    });
  }

  setStride(stride: Stride): void {
    const step = this.frame.peek().step;
    this.#show({ ...this.view.peek(), stride, step: this.difference?.recordedStep }, step);
  }

  readonly stepByLine = (line: number): void => {
    if (wasm.isLineReached(this.replay, line)) this.setStride({ kind: "line", line });
    else notify({ text: () => t.notReached(line), isBrief: true });
  };

  /** Goes to a step that changes the array. If the stride has no frame for it, it changes to one that has. */
  goToChange(step: number): void {
    const hasFrame = this.#shown.peek().steps.includes(step);
    this.#show({ ...this.view.peek(), ...(!hasFrame && { stride: { kind: "changes" } }) }, step);
  }

  /** Returns the last frame that is not after a step, or the first if there is none. */
  #frameAt(step: number): number {
    return Math.max(
      this.#shown.value.steps.findLastIndex((each) => each <= step),
      0,
    );
  }

  #show(view: RecordingView, step: number): void {
    batch(() => {
      this.#shown.value = { view, steps: wasm.showView(this.replay, view) };
      this.#position.value = this.#frameAt(step);
    });
  }
}
