// Messages, in a strip of their own under the header. None outlives its cause.

import { type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { common } from "./common";
import { IconButton } from "./icons";

/** Texts are functions, so that a message follows a change of language. */
export interface Notice {
  text: () => string;
  isError?: boolean;
  /** Shown over the board, so that nothing shifts. */
  isBrief?: boolean;
  /** It is about a lasting state, and stays until it is withdrawn. Any other goes with the next notice or change. */
  stays?: boolean;
  action?: { label: () => string; run: () => void };
}

const shown = signal<Notice[]>([]);
export const notices: ReadonlySignal<Notice[]> = shown;

/** Takes the place of the passing notice, if there is one. */
export function notify(next?: Notice): void {
  const staying = shown.peek().filter((other) => other.stays && other !== next);
  if (next || staying.length < shown.peek().length) shown.value = next ? [...staying, next] : staying;
}

export function withdraw(notice: Notice): void {
  if (shown.peek().includes(notice)) shown.value = shown.peek().filter((other) => other !== notice);
}

export function NoticeAction({ notice }: { notice: Notice }): VNode | null {
  const { action } = notice;
  if (!action) return null;
  const act = (): void => {
    withdraw(notice);
    action.run();
  };
  return (
    <button type="button" class="link" onClick={act}>
      {action.label()}
    </button>
  );
}

export function NoticeBar(): VNode {
  const bar = (notice: Notice): VNode => (
    <div key={notice} class={notice.isError ? "notice bad" : "notice"} role="alert">
      <span data-testid={notice.isError ? "error" : "notice"}>{notice.text()}</span>
      <NoticeAction notice={notice} />
      <IconButton icon="close" label={common.close} onClick={() => withdraw(notice)} />
    </div>
  );
  return <div class="notices">{notices.value.filter(({ isBrief }) => !isBrief).map(bar)}</div>;
}
