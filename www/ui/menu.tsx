// A button that opens a small panel with further controls.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icons";

interface Props {
  /** What the button shows. */
  label: ComponentChildren;
  /** Says what the menu is for, if its label is only a value such as "7 × 7". */
  title?: string;
  opensUp?: boolean;
  children: ComponentChildren;
}

export function Menu({ label, title, opensUp, children }: Props): VNode {
  const [isOpen, menu] = [useSignal(false), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    if (!isOpen.value) return;
    const listening = new AbortController();
    const isInside = ({ target }: Event): boolean => menu.current?.contains(target as Node) ?? false;
    const close = (event: Event): void => {
      if (!isInside(event) || (event.type === "click" && (event.target as Element).closest(".menu-item")))
        isOpen.value = false;
    };
    const closeByKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      isOpen.value = false;
      if (isInside(event)) menu.current?.querySelector("button")?.focus();
    };
    addEventListener("click", close, listening);
    addEventListener("focusin", close, listening);
    addEventListener("keydown", closeByKey, listening);
    menu.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
    return () => listening.abort();
  }, [isOpen.value]);
  return (
    <div ref={menu} class="menu">
      <button
        type="button"
        class="plain"
        title={title}
        aria-label={title && `${title}: ${label}`}
        aria-expanded={isOpen.value}
        onClick={() => (isOpen.value = !isOpen.value)}
      >
        {label}
        <Icon name="down" />
      </button>
      {/* The panel is hidden and not removed, so that a field in it can still report what was typed. */}
      <div class={opensUp ? "menu-panel opens-up" : "menu-panel"} hidden={!isOpen.value}>
        {children}
      </div>
    </div>
  );
}

/** A row of a menu. Pressing it closes the menu. */
export function MenuItem({ onClick, children }: { onClick: () => void; children: ComponentChildren }): VNode {
  return (
    <button type="button" class="menu-row menu-item" onClick={onClick}>
      {children}
    </button>
  );
}
