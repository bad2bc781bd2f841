// Handles the undo shortcut. Unlike the button, a key cannot look disabled, so it says when there is nothing to undo.

import { messages } from "../../ui/language";
import { notify } from "../../ui/notices";
import type { DocumentStore } from "../../work/store";

const t = messages(
  {
    nothing: "There is nothing to undo on this board.",
    isNew: "This is a new board. The one before it is unchanged.",
    back: "Go back to it",
  },
  {
    nothing: "이 보드에는 실행 취소할 것이 없습니다.",
    isNew: "이 보드는 새 보드입니다. 이전 보드는 그대로 남아 있습니다.",
    back: "이전 보드로 가기",
  },
);

export function undoOrExplain(store: DocumentStore): void {
  const action = { label: () => t.back, run: () => history.back() };
  if (store.canUndo.peek()) store.undo();
  // Typing over the whole text feels like an edit, but it opened a new board, so offer the way back.
  else if (store.state.peek().board.replaces) notify({ text: () => t.isNew, isBrief: true, action });
  else notify({ text: () => t.nothing, isBrief: true });
}
