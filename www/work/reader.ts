// Keeps a store's document in step with its text.

import { untracked } from "@preact/signals";
import { readText } from "../engine/reading";
import type { Doc } from "../engine/types";
import { type Draft, opened } from "./state";
import { type Store, sameCase } from "./store";

/** A pause in typing this long starts a new undo step. */
const TYPING_PAUSE = 1000;

/** One key; a larger change; or another input in place of this one. */
export type Typing = "key" | "edit" | "new";

export class Reader {
  #typing = { at: -Infinity };
  #isReading = false;

  /** With `onOtherGame`, the document must keep its game: a text of another is taken back, and handed over. */
  constructor(
    private readonly store: Store,
    private readonly onOtherGame?: (text: string) => void,
  ) {
    store.draft.subscribe(() => this.#read());
  }

  /** Takes the text of the input box. A new input is a new board, unless a lesson or a puzzle is about this one. */
  type(source: Draft["source"], typing: Typing): void {
    const [{ store }, now] = [this, performance.now()];
    const continues = typing === "key" && now - this.#typing.at < TYPING_PAUSE;
    const token = Object.assign(continues ? this.#typing : {}, { at: typing === "key" ? now : -Infinity });
    this.#typing = token;
    const { doc } = store.snapshot();
    const next = { doc: typing === "new" ? rewound(doc) : doc, draft: { source } };
    if (typing !== "new" || this.onOtherGame) store.replace(next, token);
    else store.open(opened({ ...next, doc: { ...next.doc, caption: undefined }, isOwn: true }), token);
  }

  /** One text at a time; of those typed meanwhile, only the last is read. */
  #read(): void {
    const [{ store }, draft] = [this, this.store.draft.peek()];
    if (!draft || draft.outcome || this.#isReading) return;
    const { source } = draft;
    this.#isReading = true;
    readText(source.text, source.options ?? {}, ({ value, error }) => {
      this.#isReading = false;
      const { doc, draft: latest } = store.snapshot();
      if (latest !== draft) untracked(() => this.#read());
      else if (error) store.settle({ doc, draft: { source, outcome: { error } } });
      else if (value.document.game !== doc.game && this.onOtherGame) {
        store.abandon(this.#typing);
        this.onOtherGame(source.text);
      } else {
        const { document, ...rest } = value;
        store.settle({ doc: retyped(doc, document), draft: { source, outcome: { value: rest } } });
      }
    });
  }
}

export const rewound = (doc: Doc): Doc => ({ ...doc, selected: 0, launch: undefined, step: 0 });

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
