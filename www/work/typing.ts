// Decides whether a change in the input box edits the open board or creates a new one.

import { readText } from "../engine/reading";
import type { Doc } from "../engine/types";
import { isLink } from "./links";
import { acceptsAnyBoard } from "./places";
import { type Change, newBoardFromText } from "./reader";
import type { Session } from "./session";
import type { DocumentSlot } from "./slot";
import { type Draft, isWorthKeeping } from "./state";

type Source = Draft["source"];

/** A paste that makes up at least this fraction of the resulting text is treated as a new board, not a correction. */
const NEW_BOARD_SHARE = 2 / 3;

/** Parses a text and returns its document, but only if it is a complete input with nothing missing or left over. */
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
  session.open({ ...newBoardFromText(shown, source), replaces });
}

/** Handles a paste after most of the text was deleted: restores the old board's text and opens a new board. */
async function pasteAfterDeleting(session: Session, slot: DocumentSlot, source: Source, pasted: string): Promise<void> {
  slot.reader.undelete();
  if (slot.store.isStale.peek()) slot.store.replace({ doc: slot.store.snapshot().doc });
  openInstead(session, slot, source);
  const isBetterAlone = !(await wholeInput(source.text)) && (await wholeInput(pasted));
  if (isBetterAlone && isShown(slot, source)) slot.reader.type({ text: pasted }, { typing: "new" });
}

/**
 * Handles a paste into existing text. A complete input becomes a new board if it was pasted into an unchanged example
 * or into another game's input.
 */
async function pasteInto(session: Session, slot: DocumentSlot, source: Source, pasted: string): Promise<void> {
  const before = slot.store.snapshot();
  slot.reader.type(source, { typing: "edit" });
  const doc = await wholeInput(pasted);
  if (!doc || !isShown(slot, source) || (isWorthKeeping(before) && doc.game === before.doc.game)) return;
  slot.reader.takeBack();
  openInstead(session, slot, { text: pasted });
}

/** Handles a change to the text of the input box. */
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
    // The user emptied the box to make room for another input, so restore the old board's text before leaving it.
    if (!source.text.trim()) reader.undelete();
    return openInstead(session, slot, source);
  }
  if (pasted === undefined || hasNoBoard) return reader.type(source, change);
  const isCutDown = reader.isDeleting() || store.isStale.peek();
  const isMostOfIt = pasted.length >= NEW_BOARD_SHARE * source.text.length;
  return (isCutDown && isMostOfIt ? pasteAfterDeleting : pasteInto)(session, slot, source, pasted);
}
