import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { common } from "./common";
import { messages } from "./language";

const t = messages(
  { failed: "Something went wrong in this part of the page.", again: "Try again" },
  { failed: "이 부분에서 오류가 났습니다.", again: "다시 시도" },
);

/** Catches an error thrown while rendering its children, so that the rest of the page keeps working. */
export function ErrorBoundary({ children }: { children: ComponentChildren }): VNode {
  const [error, retry] = useErrorBoundary((thrown) => console.error(thrown));
  if (!error) return <>{children}</>;
  return (
    <p class="card bad">
      {t.failed}
      <button type="button" onClick={retry}>
        {t.again}
      </button>
    </p>
  );
}

export function NotLoaded(): VNode {
  return (
    <p class="card bad" role="alert">
      {common.notLoaded}
    </p>
  );
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  fetchCode: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  let _loading: Promise<unknown> | undefined;
  return (props) => {
    _loading ??= fetchCode()
      .catch(() => NotLoaded)
      .then((component) => (loaded.value = component));
    const Loaded = loaded.value;
    return <ErrorBoundary>{Loaded && <Loaded {...props} />}</ErrorBoundary>;
  };
}
