import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { common } from "./common";
import { IconButton } from "./icons";

interface Props {
  title: string;
  /** Shows the dialog as a non-modal drop-down under the header, so the page stays usable. */
  isDropDown?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, isDropDown, onClose, children }: Props): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    if (isDropDown) dialog?.show();
    else dialog?.showModal();
    const listening = new AbortController();
    const isOutside = ({ target }: Event): boolean =>
      target === dialog ? !isDropDown : !dialog?.contains(target as Node);
    addEventListener("pointerdown", (event) => isOutside(event) && onClose(), listening);
    addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && onClose(), listening);
    return () => {
      listening.abort();
      dialog?.close();
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, [isDropDown, onClose]);
  return (
    <dialog ref={ref} class={isDropDown ? "drop-down" : undefined} aria-label={title} onCancel={onClose}>
      <div class="stack">
        <div class="heading">
          <h2>{title}</h2>
          <IconButton icon="close" label={common.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
