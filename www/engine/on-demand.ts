// Loads the second module when something first needs it.
import { computed, signal } from "@preact/signals";

const loaded = signal<typeof import("./lab").lab>();
let loading: Promise<void> | undefined;

/** For code that is on the first screen, and so cannot import the lab. */
export const labIfLoaded = computed(() => loaded.value);

async function loadLab(): Promise<void> {
  const { lab, startLab } = await import("./lab");
  await startLab();
  loaded.value = lab;
}

/** Waits for some code that uses the lab, and for the lab. */
export async function withLab<T>(code: Promise<T>): Promise<T> {
  loading ??= loadLab();
  return (await Promise.all([code, loading]))[0];
}
