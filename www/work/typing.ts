// Decides whether a change in the input box edits the open board or makes a new one.

import { readText } from "../engine/reading";
import type { Doc } from "../engine/types";
import type { Bench } from "./bench";
import { isLink } from "./links";
import { isFree } from "./places";
import { type Change, inPlaceOf } from "./reader";
import type { Session } from "./session";
import { type Draft, isWorthKeeping } from "./state";

type Source = Draft["source"];

/** A paste that is at least this part of the resulting text is another board, rather than a repair of this one. */
const MOST_OF_THE_TEXT = 2 / 3;

/** The document of a text that reads as an input with nothing missing or left over. */
const wholeInput = (text: string): Promise<Doc | undefined> =>
  new Promise((resolve) =>
    readText(text, {}, ({ value }) =>
      resolve(value?.notes.some((note) => note.isWarning) ? undefined : value?.document),
    ),
  );

const isShown = ({ store }: Bench, source: Source): boolean => store.draft.peek()?.source === source;

/** Leaves the open board as it is, and opens a new one for a text. */
function openInstead(session: Session, { store }: Bench, source: Source): void {
  const shown = store.snapshot();
  const replaces = shown.draft?.over === undefined ? shown.board.key : shown.board.replaces;
  session.open({ ...inPlaceOf(shown, source), replaces });
}

/** Most of a board's text was deleted to make room for the paste. That board gets its text back. */
async function pasteOverRemains(session: Session, bench: Bench, source: Source, pasted: string): Promise<void> {
  bench.reader.undelete();
  if (bench.store.isStale.peek()) bench.store.replace({ doc: bench.store.snapshot().doc });
  openInstead(session, bench, source);
  const isBetterAlone = !(await wholeInput(source.text)) && (await wholeInput(pasted));
  if (isBetterAlone && isShown(bench, source)) bench.reader.type({ text: pasted }, { typing: "new" });
}

/** A whole input is not meant as a part of an example, nor as a part of another game's input. */
async function pasteInto(session: Session, bench: Bench, source: Source, pasted: string): Promise<void> {
  const before = bench.store.snapshot();
  bench.reader.type(source, { typing: "edit" });
  const doc = await wholeInput(pasted);
  if (!doc || !isShown(bench, source) || (isWorthKeeping(before) && doc.game === before.doc.game)) return;
  bench.reader.takeBack();
  openInstead(session, bench, { text: pasted });
}

/** Takes the text of the input box. */
export async function takeText(session: Session, source: Source, change: Change): Promise<void> {
  const [bench, { typing, pasted }] = [session.bench.peek(), change];
  if (isLink(source.text) && typing !== "key") return session.openLink(source.text);
  if (!bench) return;
  const { store, reader } = bench;
  const draft = store.draft.peek();
  const hasNoBoard = draft?.over !== undefined;
  const isEmptyAndNew = hasNoBoard && !draft.source.text.trim();
  if (!isFree(session.place.peek()) || isEmptyAndNew) return reader.type(source, change);
  if (typing === "new") {
    // Emptying the box key by key makes room for another input, so the board goes back to what it was before.
    if (!source.text.trim()) reader.undelete();
    return openInstead(session, bench, source);
  }
  if (pasted === undefined || hasNoBoard) return reader.type(source, change);
  const isCutDown = reader.isDeleting() || store.isStale.peek();
  const isMostOfIt = pasted.length >= MOST_OF_THE_TEXT * source.text.length;
  return (isCutDown && isMostOfIt ? pasteOverRemains : pasteInto)(session, bench, source, pasted);
}
