import { common } from "./common";
import { notify } from "./notices";

/** Returns whether the text was copied, and says so if it was not. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain-http pages, as on a classroom network, have only the old way.
    const focused = document.activeElement;
    const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    (focused?.closest("dialog") ?? document.body).append(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    if (!isCopied) notify({ text: () => common.copyFailed, isError: true });
    return isCopied;
  }
}
