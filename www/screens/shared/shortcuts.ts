// Keyboard shortcuts. Keys are matched by position (`event.code`), so that they also work with a Korean layout.

import { useLayoutEffect } from "preact/hooks";
import { pressOnBoard } from "../../parts/board/keyboard";
import type { EditableBoard } from "../../parts/board/tool-state";
import { undoOrExplain } from "../../parts/board/undo-key";
import { takesTyping } from "../../ui/focus";
import type { BoardViewModel } from "./view-model";

type Clicker = (by: 1 | -1) => void;

const CHANGES_BOARD = /^KeyB|^Ctrl/;

/** The replay and the board that the keys control. */
export type Shown = Pick<BoardViewModel, "player" | "viewState">;

function shortcutsOf(
  model: BoardViewModel,
  { player, viewState }: Shown,
  clicker: Clicker,
): Record<string, () => void> {
  const { app, store } = model;
  const { presenter } = app;
  return {
    Space: player.toggle,
    ArrowRight: () => player.stepBy(1),
    ArrowLeft: () => player.stepBy(-1),
    Period: () => player.stepBy(1),
    Comma: () => player.stepBy(-1),
    KeyN: () => player.seekEvent(1),
    "Shift+KeyN": () => player.seekEvent(-1),
    Home: () => player.seek(0),
    End: () => player.seek(Infinity),
    BracketRight: () => player.changeSpeed(1),
    BracketLeft: () => player.changeSpeed(-1),
    PageDown: () => clicker(1),
    PageUp: () => clicker(-1),
    KeyP: presenter.toggle,
    Escape: () => presenter.isOn.peek() && presenter.toggle(),
    KeyB: model.showBestLaunch,
    Equal: viewState.zoomIn,
    "Shift+Equal": viewState.zoomIn,
    Minus: viewState.zoomOut,
    KeyF: viewState.fit,
    "Ctrl+KeyZ": () => undoOrExplain(store),
    "Ctrl+Shift+KeyZ": store.redo,
    "Ctrl+KeyY": store.redo,
    "Shift+Slash": () => app.show({ kind: "help" }),
  };
}

/** Whether the focused control has its own use for the key. */
function belongsToControl({ target, code, ctrlKey, metaKey }: KeyboardEvent): boolean {
  // The input text is part of the document, so undo and redo in it use the document's history.
  if (target instanceof Element && target.id === "input-text" && (ctrlKey || metaKey) && /^Key[YZ]$/.test(code))
    return false;
  if (!(target instanceof Element) || (code.startsWith("Page") && !target.closest("dialog, textarea, pre")))
    return false;
  if (target.matches("pre")) return /^(Arrow|Home|End|Page)/.test(code);
  if (takesTyping(target) || target.closest("dialog")) return true;
  if (target.matches("[type=range]")) return /^(Arrow|Home|End)/.test(code);
  return (code === "Space" || code === "Enter") && target.matches("button, a, summary, input");
}

/** Installs the shortcuts. If `editable` is undefined, those that change the board are disabled. */
export function useShortcuts(
  model: BoardViewModel,
  shown: Shown,
  editable: EditableBoard | undefined,
  clicker?: Clicker,
): void {
  const handle = (event: KeyboardEvent): void => {
    // A tool that steers gets the arrow keys even from the timeline, because its hint says that they steer.
    const steers = editable?.toolState.tool.peek().steer && event.code.startsWith("Arrow");
    const isOnTimeline = event.target instanceof Element && event.target.matches(".timeline input");
    if (event.altKey || event.defaultPrevented || (belongsToControl(event) && !(steers && isOnTimeline))) return;
    const withControl = event.ctrlKey || event.metaKey;
    const keys = `${withControl ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${event.code}`;
    // Outside lessons and presenter mode, leave PageUp and PageDown for scrolling.
    if (keys.startsWith("Page") && !clicker && !model.app.presenter.isOn.peek()) return;
    const isTaken = editable && !withControl && (pressOnBoard(editable, event) || model.toolState.chooseByKey(keys));
    // Some presentation clickers send arrow keys instead of PageUp and PageDown.
    const meant = (model.app.presenter.isOn.peek() && { ArrowRight: "PageDown", ArrowLeft: "PageUp" }[keys]) || keys;
    const shortcut =
      editable || !CHANGES_BOARD.test(keys)
        ? shortcutsOf(model, shown, clicker ?? shown.player.stepBy)[meant]
        : undefined;
    if (isTaken || shortcut) event.preventDefault();
    if (!isTaken) shortcut?.();
  };
  useLayoutEffect(() => {
    addEventListener("keydown", handle);
    return () => removeEventListener("keydown", handle);
  });
}
