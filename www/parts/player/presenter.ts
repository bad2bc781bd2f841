// Presenter mode shows the page full screen with large text.
import { type ReadonlySignal, signal } from "@preact/signals";
import { messages } from "../../ui/language";

export const presenterText = messages(
  { enter: "Present", leave: "Stop presenting", answer: "Show the answer" },
  { enter: "발표 모드", leave: "발표 종료", answer: "정답 보기" },
);

export class Presenter {
  readonly #isOn = signal(false);
  readonly isOn: ReadonlySignal<boolean> = this.#isOn;

  constructor() {
    this.#isOn.subscribe((isOn) => document.documentElement.classList.toggle("presenting", isOn));
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) this.#isOn.value = false;
    });
  }

  readonly toggle = (): void => {
    this.#isOn.value = !this.#isOn.peek();
    // If full screen is denied or unsupported, as on an iPhone, the large text still applies.
    const change = this.#isOn.peek() ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    change?.catch(() => undefined);
  };
}
