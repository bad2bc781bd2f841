import { type ReadonlySignal, signal } from "@preact/signals";

function follow(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

export const isDark = follow("(prefers-color-scheme: dark)");
export const prefersStillness = follow("(prefers-reduced-motion: reduce)");
/** The panels stand beside the board. The style sheets switch at the same width. */
export const isWide = follow("(min-width: 900px)");

/** Changes with the browser's zoom, and when the window moves to another screen. */
export const pixelRatio = signal(1);

(function watchRatio(): void {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
})();
