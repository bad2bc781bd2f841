import { common } from "./common";
import { notify } from "./notices";

/** Copies text to the clipboard and returns whether that worked. Shows an error notice if it did not. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Pages served over plain HTTP, as on a classroom network, have no Clipboard API, so fall back to execCommand.
    const focused = document.activeElement;
    const field = Object.assign(document.createElement("textarea"), { value: text, className: "visually-hidden" });
    (focused?.closest("dialog") ?? document.body).append(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    if (!isCopied) notify({ text: () => common.copyFailed, isError: true });
    return isCopied;
  }
}
