// The state of an open board: its document, the text it was parsed from, and its identity in "My boards".

import type { CallResult } from "../engine/jobs";
import type { Doc, Phrase, ReadOptions, ReadResult } from "../engine/types";
import { language } from "../ui/language";
import { fingerprintOf } from "./fingerprint";

/** Input text exactly as it was typed or pasted. It is kept until the board is edited by other means. */
export interface Draft {
  source: { text: string; options?: ReadOptions };
  /** The parse result, or undefined until parsing finishes. After an error, the last valid document stays open. */
  outcome?: CallResult<Omit<ReadResult, "document">>;
  /**
   * The id of the board that this text was typed or pasted over. It is set until the text first parses, and meanwhile
   * the document is still that board's.
   */
  over?: string;
}

/** A name typed by the user, or a built-in example's name in both languages. */
export type Name = string | Phrase;

/** Returns a name in the current language. Unlike `localize`, it does not renumber coordinates in the name. */
export const localizeName = (name?: Name): string | undefined =>
  typeof name === "object" ? name[language.value] : name;

const COPY_MARKS = { en: " (copy)", ko: " (사본)" };
const withMark = (name: string, code: "en" | "ko"): string =>
  name.endsWith(COPY_MARKS[code]) ? name : name + COPY_MARKS[code];

/** Adds "(copy)" to a name, so that a copy can be told from its original in the list. */
export function copyName(name?: Name): Name | undefined {
  if (typeof name === "object") return { en: withMark(name.en, "en"), ko: withMark(name.ko, "ko") };
  return name && withMark(name, language.peek());
}

/**
 * Identifies the entry in "My boards" that a state belongs to. One object is created each time a board is opened. All
 * later states share it, and saving mutates it.
 */
export interface BoardIdentity {
  /** Unique for each time that a board is opened. DocumentStore exposes it as `openKey`. */
  readonly key: string;
  /** Generated when the board is created. It is not derived from the content, so equal boards stay separate. */
  id: string;
  name?: Name;
  /** A hash of the link that the board came from, so that opening the same link again does not create a duplicate. */
  origin?: string;
  /** If this board was created by typing or pasting over another board's text, this is that board's `key`. */
  replaces?: string;
  /** The fingerprint of the stored version that we last read or wrote. */
  base?: string;
  /** The fingerprint of the last version sent to the database. The page may close before the write is confirmed. */
  sent?: string;
  /** Whether the name has changed since it was last stored. */
  isRenamed?: boolean;
  /** The original fingerprint of a built-in board, such as an example. The board is not saved until it differs. */
  pristine?: string;
}

/** The part of the state that an edit changes and undo restores. */
export interface Version {
  doc: Doc;
  draft?: Draft;
}

export interface BoardState extends Version {
  board: BoardIdentity;
}

export interface BoardToOpen extends Version, Pick<BoardIdentity, "name" | "origin" | "replaces"> {
  /** Whether the board came from the user, in which case it is saved even if it is never edited. */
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

/** Whether a state should be saved in "My boards". Unchanged examples and new boards with blank text are not. */
export function isWorthKeeping(state: BoardState): boolean {
  const { board, draft } = state;
  return board.base !== undefined || (fingerprintOf(state) !== board.pristine && /\S/.test(draft?.source.text ?? "-"));
}
