// What is open: a document, the text that it was read from, and which board it is.

import type { Outcome } from "../engine/jobs";
import type { Doc, Phrase, Reading, ReadOptions } from "../engine/types";
import { printOf } from "./print";

/** A text as it was typed or pasted. It is kept until the board is edited. */
export interface Draft {
  source: { text: string; options?: ReadOptions };
  /** Absent until the text has been read. With an error, the document is the last that could be read. */
  outcome?: Outcome<Omit<Reading, "document">>;
  /** Until a new board's text has been read once, its document is that of another board: the one with this id. */
  over?: string;
}

/** The user's words, or an example's name in both languages. */
export type Name = string | Phrase;

/** Tells a copy from its original in the list. */
export function copyName(name?: Name): Name | undefined {
  const { en, ko } = typeof name === "string" ? { en: name, ko: name } : (name ?? {});
  return en && !en.endsWith(" (copy)") ? { en: `${en} (copy)`, ko: `${ko} (사본)` } : name;
}

/** Which of "my boards" a state is a version of. All the states of one opening share it, and saving updates it. */
export interface Board {
  /** Of this opening. */
  readonly key: string;
  id: string;
  name?: Name;
  /** The print of the stored version that this opening last read or wrote. */
  base?: string;
  /** The print of the last version on its way there. A page may close before it hears that this arrived. */
  sent?: string;
  /** Its name is newer than the stored one. */
  isRenamed?: boolean;
  /** The print of what came with the page, such as an example, which is not saved until it differs. */
  pristine?: string;
}

export interface State {
  doc: Doc;
  draft?: Draft;
  board: Board;
}

export interface Opening extends Omit<State, "board"> {
  name?: Name;
  /** It is the user's, and so saved even if it is never edited. */
  isOwn?: boolean;
}

export function opened(
  { doc, draft, name, isOwn }: Opening,
  known?: Pick<Board, "id" | "base" | "sent" | "isRenamed">,
): State {
  const key = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
  return { doc, draft, board: { key, id: key, ...known, name, pristine: isOwn ? undefined : printOf({ doc, draft }) } };
}

/** Whether a state belongs in "my boards". An emptied input box does not, until something is typed into it. */
export function isWorthKeeping(state: State): boolean {
  const { board, draft } = state;
  return board.base !== undefined || (printOf(state) !== board.pristine && /\S/.test(draft?.source.text ?? "-"));
}
