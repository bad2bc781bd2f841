// One message at a time, in a strip of its own above the board.

import { type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { common } from "./common";
import { IconButton } from "./icons";

/** Texts are functions, so that a message follows a change of language. */
export interface Notice {
  text: () => string;
  isError?: boolean;
  /** Shown in the board's toolbar until the next edit, so that nothing shifts. */
  isBrief?: boolean;
  action?: { label: () => string; run: () => void };
}

const shownNotice = signal<Notice>();
export const notice: ReadonlySignal<Notice | undefined> = shownNotice;

export function notify(next?: Notice): void {
  shownNotice.value = next;
}

export function NoticeAction({ action }: Pick<Notice, "action">): VNode | null {
  if (!action) return null;
  const act = (): void => {
    notify();
    action.run();
  };
  return (
    <button type="button" class="link" onClick={act}>
      {action.label()}
    </button>
  );
}

export function NoticeBar(): VNode | null {
  const shown = notice.value;
  if (!shown || shown.isBrief) return null;
  return (
    <div class={shown.isError ? "notice bad" : "notice"} role="alert">
      <span data-testid={shown.isError ? "error" : "notice"}>{shown.text()}</span>
      <NoticeAction action={shown.action} />
      <IconButton icon="close" label={common.close} onClick={() => notify()} />
    </div>
  );
}
