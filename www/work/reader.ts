// Turns the text of an input into the document.

import { runner } from "../engine/core";
import type { Doc, ReadOptions } from "../engine/types";
import { LIGHT_TEXT } from "../engine/weight";
import { type State, type Store, sameCase } from "./store";

/** A pause in typing this long starts a new undo step. */
const TYPING_PAUSE = 1000;

export class Reader {
  #typing = { at: -Infinity };
  #readings = 0;

  constructor(private readonly store: Store) {}

  /** Bad text stays as the draft, with its error, and so does the last good board. Only the latest text counts. */
  read(text: string, options: ReadOptions, take: (state: State) => void, token?: unknown): void {
    const turn = ++this.#readings;
    runner.run("read", [text, options], text.length > LIGHT_TEXT, ({ value, error }) => {
      if (turn !== this.#readings) return;
      if (error) this.store.replace({ doc: this.store.snapshot().doc, draft: { text, notes: [], error } }, token);
      else take({ doc: value.document, draft: { text, notes: value.notes } });
    });
  }

  /** Takes a text as an edit of the open document. */
  type(text: string, options: ReadOptions = {}, isKeystroke = false): void {
    const continues = isKeystroke && performance.now() - this.#typing.at < TYPING_PAUSE;
    const token = Object.assign(continues ? this.#typing : {}, { at: isKeystroke ? performance.now() : -Infinity });
    this.#typing = token;
    const take = ({ doc, draft }: State): void =>
      this.store.replace({ doc: retyped(this.store.snapshot().doc, doc, isKeystroke), draft }, token);
    this.read(text, options, take, token);
  }
}

function retyped(doc: Doc, next: Doc, isKeystroke: boolean): Doc {
  // While one case is being changed, stay with it; and keep unchanged cases, whose answers are known.
  const cases = next.cases.map((packed, index) => {
    const before = doc.cases[index];
    return before && sameCase(before, packed) ? before : packed;
  });
  const changed = cases.flatMap((packed, index) => (packed === doc.cases[index] ? [] : [index]));
  const isSameList = next.game === doc.game && cases.length === doc.cases.length && changed.length <= 1;
  const selected = changed[0] ?? doc.selected;
  const stays = isSameList && selected === doc.selected && isKeystroke;
  // Words and questions on a board outlast a change of its text, but not of its game.
  const { launch, step } = next;
  const kept = stays
    ? doc
    : { ...(next.game === doc.game ? doc : next), launch, step, selected: isSameList ? selected : 0 };
  return { ...kept, cases, expected: next.expected };
}
