import { computed, type ReadonlySignal, signal } from "@preact/signals";

function follow(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

export const isDark = follow("(prefers-color-scheme: dark)");
export const prefersStillness = follow("(prefers-reduced-motion: reduce)");
export const isTouch = follow("(pointer: coarse)");
/** The panels stand beside the board. The style sheets switch at the same width. */
export const isWide = follow("(min-width: 900px)");

const ratio = signal(1);
/** Changes with the browser's zoom, and when the window moves to another screen. */
export const pixelRatio = computed(() => ratio.value);

(function watchRatio(): void {
  ratio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
})();
