import type { Signal } from "@preact/signals";

/**
 * Sets a shared signal, and returns the effect's clean-up. That leaves the signal alone if somebody else
 * has set it since: a panel is cleaned up only after the one that replaces it has appeared.
 */
export function lend<T>(shared: Signal<T | undefined>, value: T | undefined): () => void {
  shared.value = value;
  return () => {
    if (shared.peek() === value) shared.value = undefined;
  };
}
