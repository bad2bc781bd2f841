// Decides whether a change in the input box edits the open board or makes a new one.

import { readText } from "../engine/reading";
import type { Doc } from "../engine/types";
import { isLink } from "./links";
import { acceptsAnyBoard } from "./places";
import { type Change, inPlaceOf } from "./reader";
import type { Session } from "./session";
import type { DocumentSlot } from "./slot";
import { type Draft, isWorthKeeping } from "./state";

type Source = Draft["source"];

/** A paste that is at least this part of the resulting text is another board, rather than a repair of this one. */
const NEW_BOARD_SHARE = 2 / 3;

/** The document of a text that reads as an input with nothing missing or left over. */
const wholeInput = (text: string): Promise<Doc | undefined> =>
  new Promise((resolve) =>
    readText(text, {}, ({ value }) =>
      resolve(value?.notes.some((note) => note.isWarning) ? undefined : value?.document),
    ),
  );

const isShown = ({ store }: DocumentSlot, source: Source): boolean => store.draft.peek()?.source === source;

/** Leaves the open board as it is, and opens a new one for a text. */
function openInstead(session: Session, { store }: DocumentSlot, source: Source): void {
  const shown = store.snapshot();
  const replaces = shown.draft?.over === undefined ? shown.board.key : shown.board.replaces;
  session.open({ ...inPlaceOf(shown, source), replaces });
}

/** Most of a board's text was deleted to make room for the paste. That board gets its text back. */
async function pasteOverRemains(session: Session, slot: DocumentSlot, source: Source, pasted: string): Promise<void> {
  slot.reader.undelete();
  if (slot.store.isStale.peek()) slot.store.replace({ doc: slot.store.snapshot().doc });
  openInstead(session, slot, source);
  const isBetterAlone = !(await wholeInput(source.text)) && (await wholeInput(pasted));
  if (isBetterAlone && isShown(slot, source)) slot.reader.type({ text: pasted }, { typing: "new" });
}

/** A whole input is not meant as a part of an example, nor as a part of another game's input. */
async function pasteInto(session: Session, slot: DocumentSlot, source: Source, pasted: string): Promise<void> {
  const before = slot.store.snapshot();
  slot.reader.type(source, { typing: "edit" });
  const doc = await wholeInput(pasted);
  if (!doc || !isShown(slot, source) || (isWorthKeeping(before) && doc.game === before.doc.game)) return;
  slot.reader.takeBack();
  openInstead(session, slot, { text: pasted });
}

/** Takes the text of the input box. */
export async function takeText(session: Session, source: Source, change: Change): Promise<void> {
  const [slot, { typing, pasted }] = [session.slot.peek(), change];
  if (isLink(source.text) && typing !== "key") return session.openLink(source.text);
  if (!slot) return;
  const { store, reader } = slot;
  const draft = store.draft.peek();
  const hasNoBoard = draft?.over !== undefined;
  const isEmptyAndNew = hasNoBoard && !draft.source.text.trim();
  if (!acceptsAnyBoard(session.place.peek()) || isEmptyAndNew) return reader.type(source, change);
  if (typing === "new") {
    // Emptying the box key by key makes room for another input, so the board goes back to what it was before.
    if (!source.text.trim()) reader.undelete();
    return openInstead(session, slot, source);
  }
  if (pasted === undefined || hasNoBoard) return reader.type(source, change);
  const isCutDown = reader.isDeleting() || store.isStale.peek();
  const isMostOfIt = pasted.length >= NEW_BOARD_SHARE * source.text.length;
  return (isCutDown && isMostOfIt ? pasteOverRemains : pasteInto)(session, slot, source, pasted);
}
