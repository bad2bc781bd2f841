// What is open: a document, the text that it was read from, and which board it is.

import type { CallResult } from "../engine/jobs";
import type { Doc, Phrase, ReadOptions, ReadResult } from "../engine/types";
import { language } from "../ui/language";
import { fingerprintOf } from "./fingerprint";

/** A text as it was typed or pasted. It is kept until the board is edited. */
export interface Draft {
  source: { text: string; options?: ReadOptions };
  /** Absent until the text has been read. With an error, the document is the last that could be read. */
  outcome?: CallResult<Omit<ReadResult, "document">>;
  /** Until a new board's text has been read once, its document is that of another board: the one with this id. */
  over?: string;
}

/** The user's words, or an example's name in both languages. */
export type Name = string | Phrase;

/** A name is no sentence of ours, so its numbers stay as they are when the page counts from 0. */
export const nameInWords = (name?: Name): string | undefined =>
  typeof name === "object" ? name[language.value] : name;

const COPY_MARKS = { en: " (copy)", ko: " (사본)" };
const withMark = (name: string, code: "en" | "ko"): string =>
  name.endsWith(COPY_MARKS[code]) ? name : name + COPY_MARKS[code];

/** Tells a copy from its original in the list. */
export function copyName(name?: Name): Name | undefined {
  if (typeof name === "object") return { en: withMark(name.en, "en"), ko: withMark(name.ko, "ko") };
  return name && withMark(name, language.peek());
}

/** Which of "my boards" a state is a version of. All the states of one opening share it, and saving updates it. */
export interface BoardIdentity {
  /** Of this opening. */
  readonly key: string;
  /** Made when the board is, and never from its content: equal boards are still two boards. */
  id: string;
  name?: Name;
  /** Stands for the link that it came from, so that opening that link again does not make one more board. */
  origin?: string;
  /** The key of the opening whose text was typed or pasted over to make this board. */
  replaces?: string;
  /** The print of the stored version that this opening last read or wrote. */
  base?: string;
  /** The print of the last version on its way there. A page may close before it hears that this arrived. */
  sent?: string;
  /** Its name is newer than the stored one. */
  isRenamed?: boolean;
  /** The print of what came with the page, such as an example, which is not saved until it differs. */
  pristine?: string;
}

/** What an edit changes, and undo brings back. */
export interface Version {
  doc: Doc;
  draft?: Draft;
}

export interface BoardState extends Version {
  board: BoardIdentity;
}

export interface BoardToOpen extends Version, Pick<BoardIdentity, "name" | "origin" | "replaces"> {
  /** It is the user's, and so saved even if it is never edited. */
  isOwn?: boolean;
}

export const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;

export function opened(
  { doc, draft, name, origin, replaces, isOwn }: BoardToOpen,
  known?: Pick<BoardIdentity, "id" | "base" | "sent" | "isRenamed">,
): BoardState {
  const [key, pristine] = [newId(), isOwn ? undefined : fingerprintOf({ doc, draft })];
  return { doc, draft, board: { key, id: key, ...known, name, origin, replaces, pristine } };
}

/** Whether a state belongs in "my boards". An emptied input box does not, until something is typed into it. */
export function isWorthKeeping(state: BoardState): boolean {
  const { board, draft } = state;
  return board.base !== undefined || (fingerprintOf(state) !== board.pristine && /\S/.test(draft?.source.text ?? "-"));
}
