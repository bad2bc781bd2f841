// The keyboard. Keys are told by position (`event.code`), so that they work with a Korean layout too.
import { fit, zoomBy } from "../board/state";
import { look, redo, undo } from "../document/store";
import { pressOnBoard } from "../editor/keyboard";
import { chooseToolByKey } from "../editor/tools";
import { openDialog } from "../ui/dialog";
import { changeSpeed, seek, seekEvent, stepBy, togglePlay } from "./player";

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
  KeyB: () => look({ launch: undefined }),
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
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog, textarea, select, input:not([type=range], [type=checkbox])")) return true;
  if (target.matches("[type=range]")) return /^(Arrow|Home|End)/.test(code);
  return (code === "Space" || code === "Enter") && target.matches("button, a, summary, input");
}

export function handleKey(event: KeyboardEvent): void {
  if (event.altKey || event.defaultPrevented || belongsToControl(event)) return;
  const withControl = event.ctrlKey || event.metaKey;
  const keys = `${withControl ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${event.code}`;
  const isTaken = !withControl && (pressOnBoard(event) || chooseToolByKey(keys));
  if (isTaken || SHORTCUTS[keys]) event.preventDefault();
  if (!isTaken) SHORTCUTS[keys]?.();
}
