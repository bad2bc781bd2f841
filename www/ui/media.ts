import { computed, type ReadonlySignal, signal } from "@preact/signals";

function watchMedia(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

export const isDark = watchMedia("(prefers-color-scheme: dark)");
export const prefersReducedMotion = watchMedia("(prefers-reduced-motion: reduce)");
export const isTouch = watchMedia("(pointer: coarse)");
/** Whether the window is wide enough for the panels to sit beside the board. The CSS uses the same breakpoint. */
export const isWide = watchMedia("(min-width: 56.25em)");

const ratio = signal(1);
/** The device pixel ratio. It changes with the browser's zoom, and when the window moves to another screen. */
export const pixelRatio = computed(() => ratio.value);

(function watchRatio(): void {
  ratio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
})();

const fontsLoaded = signal(0);
/** Changes when a font arrives. A canvas does not redraw its text by itself, as the rest of the page does. */
export const fontVersion: ReadonlySignal<number> = fontsLoaded;
document.fonts?.addEventListener("loadingdone", () => fontsLoaded.value++);
