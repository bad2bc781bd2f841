// Notices are the messages shown in a bar under the header. Each is removed once it no longer applies.

import { type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { common } from "./common";
import { IconButton } from "./icons";

/** The texts are functions so that a visible notice is translated when the language changes. */
export interface Notice {
  text: () => string;
  isError?: boolean;
  /** Shows the notice over the board instead of in the bar, so that the layout does not shift. */
  isBrief?: boolean;
  /**
   * Keeps the notice until `withdraw` is called, for a state that lasts. Any other notice is removed by the next notice
   * or the next change to the board.
   */
  stays?: boolean;
  action?: { label: () => string; run: () => void };
}

const shown = signal<Notice[]>([]);
export const notices: ReadonlySignal<Notice[]> = shown;

/** Shows a notice in place of the current temporary one. With no argument, it only removes the temporary one. */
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
