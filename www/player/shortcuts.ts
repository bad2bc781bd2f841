// The keyboard. Keys are told by position (`event.code`), so that they work with a Korean layout too.

import { fit, zoomBy } from "../board/state";
import { look, redo, undo } from "../document/store";
import { pressOnBoard } from "../editor/keyboard";
import { chooseToolByKey } from "../editor/tools";
import { openDialog } from "../ui/dialog";
import { canSeek, changeSpeed, seek, seekEvent, stepBy, togglePlay } from "./player";
import { clicker, isPresenting, togglePresenter } from "./presenter";

const SHORTCUTS: Record<string, () => void> = {
  Space: togglePlay,
  ArrowRight: () => stepBy(1),
  ArrowLeft: () => stepBy(-1),
  Period: () => stepBy(1),
  Comma: () => stepBy(-1),
  KeyN: () => seekEvent(1),
  "Shift+KeyN": () => seekEvent(-1),
  Home: () => seek(0),
  End: () => seek(Infinity),
  BracketRight: () => changeSpeed(1),
  BracketLeft: () => changeSpeed(-1),
  PageDown: () => (clicker.peek() ?? stepBy)(1),
  PageUp: () => (clicker.peek() ?? stepBy)(-1),
  KeyP: togglePresenter,
  Escape: () => isPresenting.peek() && togglePresenter(),
  KeyB: () => canSeek.peek() && look({ launch: undefined }),
  Equal: () => zoomBy(1.5),
  "Shift+Equal": () => zoomBy(1.5),
  Minus: () => zoomBy(1 / 1.5),
  KeyF: fit,
  "Ctrl+KeyZ": undo,
  "Ctrl+Shift+KeyZ": redo,
  "Ctrl+KeyY": redo,
  "Shift+Slash": () => (openDialog.value = "help"),
};

/** Whether the focused control has its own use for the key. */
function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || (code.startsWith("Page") && !target.closest("dialog, textarea, pre")))
    return false;
  if (target.matches("pre")) return /^(Arrow|Home|End|Page)/.test(code);
  if (target.closest("dialog, textarea, select, input:not([type=range], [type=checkbox])")) return true;
  if (target.matches("[type=range]")) return /^(Arrow|Home|End)/.test(code);
  return (code === "Space" || code === "Enter") && target.matches("button, a, summary, input");
}

export function handleKey(event: KeyboardEvent): void {
  if (event.altKey || event.defaultPrevented || belongsToControl(event)) return;
  const withControl = event.ctrlKey || event.metaKey;
  const keys = `${withControl ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${event.code}`;
  // Outside a lesson or a talk, a page that scrolls needs these keys.
  if (keys.startsWith("Page") && !clicker.peek() && !isPresenting.peek()) return;
  const isTaken = !withControl && (pressOnBoard(event) || chooseToolByKey(keys));
  if (isTaken || SHORTCUTS[keys]) event.preventDefault();
  if (!isTaken) SHORTCUTS[keys]?.();
}
