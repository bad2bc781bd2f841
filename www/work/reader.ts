// Keeps a store's document in step with its text.

import type { CallResult } from "../engine/jobs";
import { readText } from "../engine/reading";
import type { Doc, ReadResult } from "../engine/types";
import { MAX_LIGHT_TEXT } from "../engine/workload";
import type { BoardState, BoardToOpen, Draft } from "./state";
import { type DocumentStore, sameCase } from "./store";

/** A pause in typing this long starts a new undo step. */
const TYPING_PAUSE = 1000;

/** One key; a larger change; or another input in place of this one. */
export type Typing = "key" | "edit" | "new";

/** What the user did to the text. */
export interface Change {
  typing: Typing;
  /** The text has become shorter. */
  isDeletion?: boolean;
  /** What came in at once, if that is several lines. */
  pasted?: string;
}

export class InputReader {
  #typing = { at: -Infinity };
  #isReading = false;
  /** The state before a run of deletions, and the text that is left. */
  #deleting?: { from: BoardState; to: Draft["source"] };

  /** With `onOtherGame`, the document must keep its game: a text of another is taken back, and handed over. */
  constructor(
    private readonly store: DocumentStore,
    private readonly onOtherGame?: (text: string) => void,
  ) {
    store.draft.subscribe(() => this.#read());
  }

  /** Takes the text of the input box as an edit. */
  type(source: Draft["source"], { typing, isDeletion }: Change): void {
    const [state, now] = [this.store.snapshot(), performance.now()];
    const continues = typing === "key" && now - this.#typing.at < TYPING_PAUSE;
    const token = Object.assign(continues ? this.#typing : {}, { at: typing === "key" ? now : -Infinity });
    this.#typing = token;
    this.#deleting = isDeletion ? { from: this.#beforeDeleting() ?? state, to: source } : undefined;
    const doc = typing === "new" ? rewound(state.doc) : state.doc;
    this.store.replace({ doc, draft: { source, over: state.draft?.over } }, token);
  }

  /** Takes the latest edit back as if it had never been made. */
  takeBack(): void {
    this.store.abandon(this.#typing);
  }

  /** Whether the latest edits were deletions. */
  isDeleting(): boolean {
    return this.#beforeDeleting() !== undefined;
  }

  /** Brings back what those have deleted. */
  undelete(): void {
    const whole = this.#beforeDeleting();
    if (whole) this.store.replace(whole);
  }

  #beforeDeleting(): BoardState | undefined {
    return this.#deleting?.to === this.store.draft.peek()?.source ? this.#deleting?.from : undefined;
  }

  /** One text at a time; of those typed meanwhile, only the last is read. */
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
    readText(text, options, (outcome) => {
      // A slip in a board that is being edited is told in the terms of its own game.
      const isSlip = outcome.error && draft.over === undefined && !options.game && text.length <= MAX_LIGHT_TEXT;
      if (isSlip) readText(text, { ...options, game: this.store.game.peek() }, done);
      else done(outcome);
    });
  }

  #settle(draft: Draft, { value, error }: CallResult<ReadResult>): void {
    const [{ store }, { source }, { doc }] = [this, draft, this.store.snapshot()];
    if (error) store.settle({ doc, draft: { ...draft, outcome: { error } } });
    else if (value.document.game !== doc.game && this.onOtherGame) {
      this.takeBack();
      this.onOtherGame(source.text);
    } else {
      const { document, ...rest } = value;
      store.settle({ doc: retyped(doc, document), draft: { source, outcome: { value: rest } } });
    }
  }
}

const rewound = (doc: Doc): Doc => ({ ...doc, selected: 0, launch: undefined, step: 0 });

/** A new board for a text. Until that has been read, the board before it is shown. */
export const inPlaceOf = ({ doc, draft, board }: BoardState, source: Draft["source"], name?: string): BoardToOpen => ({
  doc: { ...rewound(doc), caption: undefined, sceneId: undefined },
  draft: { source, over: draft?.over ?? board.id },
  name,
  isOwn: true,
});

/** Words and questions on a board outlast a change of its text, but not of its game. */
function retyped(doc: Doc, next: Doc): Doc {
  if (next.game !== doc.game) return next;
  // Unchanged cases are kept, since their answers are known.
  const cases = next.cases.map((packed, index) => {
    const before = doc.cases[index];
    return before && sameCase(before, packed) ? before : packed;
  });
  const changed = cases.flatMap((packed, index) => (packed === doc.cases[index] ? [] : [index]));
  // While one case is being changed, stay with it.
  const selected = cases.length === doc.cases.length && changed.length <= 1 ? (changed[0] ?? doc.selected) : undefined;
  const place = selected === doc.selected ? doc : { ...rewound(doc), selected: selected ?? 0 };
  return { ...place, cases, expected: next.expected };
}
