// Undo by the keyboard, which unlike the button cannot show that there is nothing to undo.

import { messages } from "../../ui/language";
import { notify } from "../../ui/notices";
import type { Store } from "../../work/store";

const t = messages(
  { nothing: "There is nothing to undo on this board. The browser’s Back leads to the board before." },
  { nothing: "이 보드에는 실행 취소할 것이 없습니다. 이전 보드로 가려면 브라우저의 뒤로 가기를 누르세요." },
);

export function undoOrExplain(store: Store): void {
  if (store.canUndo.peek()) store.undo();
  else notify({ text: () => t.nothing, isBrief: true });
}
