// The presenter view: full screen, large type, and a clicker's two keys.
import { effect, signal } from "@preact/signals";
import { messages } from "../messages/language";

export const presenterText = messages(
  { enter: "Present", leave: "Stop presenting", answer: "Answer" },
  { enter: "발표 모드", leave: "발표 끝내기", answer: "답 보기" },
);

export const isPresenting = signal(false);
/** What PageDown and PageUp do in place of stepping, as in a lesson. */
export const clicker = signal<(by: 1 | -1) => void>();

export function togglePresenter(): void {
  isPresenting.value = !isPresenting.peek();
  // Where full screen is refused or missing, as on an iPhone, the large type remains.
  const change = isPresenting.peek() ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  change?.catch(() => undefined);
}

effect(() => {
  document.documentElement.classList.toggle("presenting", isPresenting.value);
});
document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) isPresenting.value = false;
});
