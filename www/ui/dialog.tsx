import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { common } from "../messages/common";
import { IconButton } from "./icons";

export const openDialog = signal<"gallery" | "share" | "help">();

export function closeDialog(): void {
  openDialog.value = undefined;
}

interface Props {
  title: string;
  /** A drop-down under the header, which leaves the page usable. */
  isDropDown?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, isDropDown, children }: Props): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    if (isDropDown) dialog?.show();
    else dialog?.showModal();
    const listening = new AbortController();
    const isOutside = ({ target }: Event): boolean =>
      target === dialog ? !isDropDown : !dialog?.contains(target as Node);
    addEventListener("pointerdown", (event) => isOutside(event) && closeDialog(), listening);
    addEventListener("keydown", (event) => event.key === "Escape" && closeDialog(), listening);
    return () => {
      listening.abort();
      dialog?.close();
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, [isDropDown]);
  return (
    <dialog ref={ref} class={isDropDown ? "drop-down" : undefined} aria-label={title} onCancel={closeDialog}>
      <div class="stack">
        <div class="heading">
          <h2>{title}</h2>
          <IconButton icon="close" label={common.close} onClick={closeDialog} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
