// One message at a time, in a strip of its own above the board.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { common } from "../messages/common";
import { IconButton } from "./icons";

/** Texts are functions, so that a message follows a change of language. */
export interface Notice {
  text: () => string;
  isError?: boolean;
  /** Shown in the board's toolbar until the next edit, so that nothing shifts. */
  isBrief?: boolean;
  action?: { label: () => string; run: () => void };
}

export const notice = signal<Notice>();

export function notify(next?: Notice): void {
  notice.value = next;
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
