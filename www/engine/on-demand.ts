// Loads the second module when something first needs it.
import { computed, signal } from "@preact/signals";

const loaded = signal<typeof import("./lab")>();
let loading: Promise<void> | undefined;

/** For code that is on the first screen, and so cannot import the lab. */
export const labIfLoaded = computed(() => loaded.value);

/** After a failure, the next call tries again. */
export function loadLab(): Promise<void> {
  loading ??= import("./lab")
    .then(async (module) => {
      await module.startLab();
      loaded.value = module;
    })
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** Waits for some code that uses the lab, and for the lab. */
export async function withLab<T>(code: Promise<T>): Promise<T> {
  return (await Promise.all([code, loadLab()]))[0];
}
