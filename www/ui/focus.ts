// Tells whether the keyboard belongs to a text field at the moment.

import { type ReadonlySignal, signal } from "@preact/signals";

/** Whether a control has its own use for letters and arrow keys. */
export const takesTyping = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, select, input:not([type=range], [type=checkbox]), .editor");

const typing = signal(false);
/** Whether the focus is in such a control. */
export const isTyping: ReadonlySignal<boolean> = typing;
addEventListener("focusin", ({ target }) => (typing.value = takesTyping(target)));
addEventListener("focusout", () => (typing.value = false));
