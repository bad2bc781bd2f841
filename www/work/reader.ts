// Parses the text in the input box whenever it changes, and updates the DocumentStore with the result.

import type { CallResult } from "../engine/jobs";
import { readText } from "../engine/reading";
import type { Doc, ReadResult } from "../engine/types";
import { MAX_LIGHT_TEXT } from "../engine/workload";
import type { BoardState, BoardToOpen, Draft } from "./state";
import { type DocumentStore, sameCase } from "./store";

/** A pause of this many milliseconds starts a new undo step, so that a burst of typing is undone as a whole. */
const TYPING_PAUSE = 1000;

/** The kind of text change: a single keystroke, a larger edit, or a new input that replaces the old one. */
export type Typing = "key" | "edit" | "new";

/** What the user did to the text. */
export interface Change {
  typing: Typing;
  /** Whether the text became shorter. */
  isDeletion?: boolean;
  /** The inserted text, if several lines were inserted at once. */
  pasted?: string;
}

export class InputReader {
  #typing = { at: -Infinity };
  #isReading = false;
  /** The state before the current series of deletions, and the text that remains after them. */
  #deleting?: { from: BoardState; to: Draft["source"] };

  /**
   * If `onOtherGame` is given, the document cannot change game. Input for a different game is then undone and passed to
   * that callback.
   */
  constructor(
    private readonly store: DocumentStore,
    private readonly onOtherGame?: (text: string) => void,
  ) {
    store.draft.subscribe(() => this.#read());
  }

  /** Records the new text of the input box as an edit. */
  type(source: Draft["source"], { typing, isDeletion }: Change): void {
    const [state, now] = [this.store.snapshot(), performance.now()];
    const continues = typing === "key" && now - this.#typing.at < TYPING_PAUSE;
    const token = Object.assign(continues ? this.#typing : {}, { at: typing === "key" ? now : -Infinity });
    this.#typing = token;
    this.#deleting = isDeletion ? { from: this.#beforeDeleting() ?? state, to: source } : undefined;
    const doc = typing === "new" ? rewound(state.doc) : state.doc;
    this.store.replace({ doc, draft: { source, over: state.draft?.over } }, token);
  }

  /** Reverts the latest edit without leaving a redo step. */
  takeBack(): void {
    this.store.abandon(this.#typing);
  }

  /** Whether the latest edits were deletions. */
  isDeleting(): boolean {
    return this.#beforeDeleting() !== undefined;
  }

  /** Restores the text from before those deletions. */
  undelete(): void {
    const whole = this.#beforeDeleting();
    if (whole) this.store.replace(whole);
  }

  #beforeDeleting(): BoardState | undefined {
    return this.#deleting?.to === this.store.draft.peek()?.source ? this.#deleting?.from : undefined;
  }

  /** Parses one text at a time. If the text changes several times meanwhile, only the latest is parsed next. */
  #read(): void {
    const draft = this.store.draft.peek();
    if (!draft || draft.outcome || this.#isReading) return;
    const { text, options = {} } = draft.source;
    const done = (outcome: CallResult<ReadResult>): void => {
      this.#isReading = false;
      if (draft === this.store.draft.peek()) this.#settle(draft, outcome);
      else this.#read();
    };
    this.#isReading = true;
    readText(text, { ...options, open: this.store.game.peek() }, (outcome) => {
      // If an edit broke the input, parse it again as the board's current game, so the error message fits that game.
      const isBrokenByEdit =
        outcome.error && draft.over === undefined && !options.game && text.length <= MAX_LIGHT_TEXT;
      if (isBrokenByEdit) readText(text, { ...options, game: this.store.game.peek() }, done);
      else done(outcome);
    });
  }

  #settle(draft: Draft, { value, error }: CallResult<ReadResult>): void {
    const [{ store }, { source }, { doc }] = [this, draft, this.store.snapshot()];
    if (error) store.replaceWithoutUndo({ doc, draft: { ...draft, outcome: { error } } });
    else if (value.document.game !== doc.game && this.onOtherGame) {
      this.takeBack();
      this.onOtherGame(source.text);
    } else {
      const { document, ...rest } = value;
      store.replaceWithoutUndo({ doc: withParsedCases(doc, document), draft: { source, outcome: { value: rest } } });
    }
  }
}

const rewound = (doc: Doc): Doc => ({ ...doc, selected: 0, launch: undefined, step: 0 });

/** Creates a new board for a text. The previous board stays on screen until the text has been parsed. */
export const newBoardFromText = (
  { doc, draft, board }: BoardState,
  source: Draft["source"],
  name?: string,
): BoardToOpen => ({
  doc: { ...rewound(doc), caption: undefined, sceneId: undefined },
  draft: { source, over: draft?.over ?? board.id },
  name,
  isOwn: true,
});

/** Merges newly parsed cases into a document. Its caption and question are kept unless the game has changed. */
function withParsedCases(doc: Doc, next: Doc): Doc {
  if (next.game !== doc.game) return next;
  // Reuse the objects of unchanged cases, because their answers are cached by identity.
  const cases = next.cases.map((packed, index) => {
    const before = doc.cases[index];
    return before && sameCase(before, packed) ? before : packed;
  });
  const changed = cases.flatMap((packed, index) => (packed === doc.cases[index] ? [] : [index]));
  // If exactly one case changed, select it.
  const selected = cases.length === doc.cases.length && changed.length <= 1 ? (changed[0] ?? doc.selected) : undefined;
  const place = selected === doc.selected ? doc : { ...rewound(doc), selected: selected ?? 0 };
  return { ...place, cases, expected: next.expected };
}
