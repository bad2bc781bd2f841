import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { common } from "../messages/common";

/** A component whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<FunctionComponent>): FunctionComponent {
  const loaded = signal<FunctionComponent>();
  let isAsked = false;
  return () => {
    const failed: FunctionComponent = () => (
      <p class="card bad" role="alert">
        {common.notLoaded}
      </p>
    );
    if (!isAsked)
      load()
        .catch(() => failed)
        .then((component) => (loaded.value = component));
    isAsked = true;
    const Component = loaded.value;
    return Component ? <Component /> : null;
  };
}
