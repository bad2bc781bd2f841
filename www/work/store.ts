// The open document and its undo history. Every change to it goes through here.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { core } from "../engine/core";
import type { Case, Doc, Edit, Phrase, Refusal, Study, Verdict } from "../engine/types";
import { courseOf, puzzleOf, studyOf, withStudy } from "./activity";

/** The text as it was typed or pasted, kept until the board is edited. With an error, the board is the last good one. */
export interface Draft {
  text: string;
  notes: Phrase[];
  error?: Refusal;
}

export interface State {
  doc: Doc;
  draft?: Draft;
}

/** Which opening a state goes back to, and whether it has been edited since. */
interface Opening {
  count: number;
  isEdited: boolean;
}

type Stack = Signal<(State & { opening: Opening })[]>;

const MAX_UNDO_STEPS = 500;
const MAX_UNDO_BYTES = 64 << 20;

export const sameCase = (a: Case, b: Case): boolean =>
  a.length === b.length && a.every((byte, index) => byte === b[index]);

export class Store {
  readonly #state: Signal<State>;
  readonly #step = signal(0);
  readonly #opened = signal<Opening>({ count: 0, isEdited: false });
  readonly #objection = signal<{ on: Doc; verdict: Verdict }>();
  readonly #past: Stack = signal([]);
  readonly #future: Stack = signal([]);
  #openings = 0;
  /** Changes made under the same token, such as those of one stroke, are undone together. */
  #lastToken: unknown;

  readonly doc = computed(() => this.#state.value.doc);
  readonly draft = computed(() => this.#state.value.draft);
  readonly game = computed(() => this.doc.value.game);
  readonly cases = computed(() => this.doc.value.cases);
  readonly current = computed(() => this.cases.value[this.doc.value.selected] as Case);
  readonly course = computed(() => courseOf(this.doc.value));
  readonly study = computed(() => studyOf(this.doc.value));
  readonly puzzle = computed(() => puzzleOf(this.doc.value));
  /** The step asked for. It lives outside `doc`, so that playing does not count as changing it. */
  readonly step: ReadonlySignal<number> = this.#step;
  readonly opened: ReadonlySignal<Opening> = this.#opened;
  readonly opening = computed(() => this.#opened.value.count);
  readonly canUndo = computed(() => this.#past.value.length > 0);
  readonly canRedo = computed(() => this.#future.value.length > 0);
  /** Why the puzzle did not allow the latest edit. It goes with the next change. */
  readonly objection = computed(() =>
    this.#objection.value?.on === this.doc.value ? this.#objection.value.verdict : undefined,
  );

  /** `blank` stands in until the first document is opened, and is not brought back by undo. */
  constructor(blank: Doc) {
    this.#state = signal({ doc: blank });
  }

  snapshot(): State {
    return { ...this.#state.peek(), doc: { ...this.doc.peek(), step: this.#step.peek() } };
  }

  /** Replaces the document with another. That can be undone like any edit. */
  open(next: State): void {
    this.#commit(next, undefined, true);
  }

  /** Changes the document, and the text beside it. */
  replace(next: State, token?: unknown): void {
    this.#commit(next, token, false);
  }

  changeStudy(parts: Partial<Study>): void {
    const now = this.snapshot();
    this.replace({ ...now, doc: withStudy(now.doc, parts) });
  }

  replaceCase(next: Case, token?: unknown): void {
    const { doc } = this.snapshot();
    const expected = doc.expected.filter((kept) => kept.case !== doc.selected);
    this.replace({ doc: { ...doc, cases: doc.cases.with(doc.selected, next), expected } }, token);
  }

  /** Edits the selected case unless a puzzle objects, and returns whether the game's rules allowed it. */
  edit(action: Edit, token?: unknown): boolean {
    const edited = core.edit(this.current.peek(), action, this.puzzle.peek());
    if (!edited || sameCase(edited.case, this.current.peek())) return edited !== undefined;
    if (edited.objection) this.#objection.value = { on: this.doc.peek(), verdict: edited.objection };
    else this.replaceCase(edited.case, token);
    return true;
  }

  /** Looks at another case or launch, which is no edit. */
  look(parts: Partial<Pick<Doc, "selected" | "launch" | "step">>): void {
    this.#show({ ...this.#state.peek(), doc: { ...this.doc.peek(), step: 0, ...parts } });
  }

  goTo(step: number): void {
    this.#step.value = step;
  }

  readonly undo = (): void => this.#travel(this.#past, this.#future);
  readonly redo = (): void => this.#travel(this.#future, this.#past);

  /** Takes back the changes made under `token` as if they had never been. */
  abandon(token: unknown): void {
    if (token === this.#lastToken) this.#travel(this.#past);
  }

  /** Puts a state on the undo stack, dropping the oldest ones past the limits. */
  remember(previous: State, opening: Opening = { count: ++this.#openings, isEdited: false }): void {
    let bytes = 0;
    const stack = this.#past.peek().slice(1 - MAX_UNDO_STEPS);
    const tooOld = stack.findLastIndex(({ doc, draft }) => {
      bytes += (doc.cases[doc.selected]?.length ?? 0) + 8 * doc.cases.length + (draft?.text.length ?? 0);
      return bytes > MAX_UNDO_BYTES;
    });
    this.#past.value = [...stack.slice(tooOld + 1), { ...previous, opening }];
  }

  #show(next: State): void {
    batch(() => {
      this.#state.value = next;
      this.#step.value = next.doc.step;
    });
  }

  #commit(next: State, token: unknown, isOpening: boolean): void {
    batch(() => {
      const { count, isEdited } = this.#opened.peek();
      if ((token === undefined || token !== this.#lastToken) && count > 0)
        this.remember(this.snapshot(), { count, isEdited });
      this.#lastToken = token;
      if (this.canRedo.peek()) this.#future.value = [];
      if (isOpening || !isEdited)
        this.#opened.value = { count: isOpening ? ++this.#openings : count, isEdited: !isOpening };
      this.#show(next);
    });
  }

  #travel(from: Stack, to?: Stack): void {
    const target = from.peek().at(-1);
    if (!target) return;
    batch(() => {
      if (to) to.value = [...to.peek(), { ...this.snapshot(), opening: this.#opened.peek() }];
      from.value = from.peek().slice(0, -1);
      this.#lastToken = undefined;
      const { opening, ...restored } = target;
      // Undoing an edit is a change to save, even if it is the first that is undone.
      if (opening.count !== this.opening.peek()) this.#opened.value = opening;
      this.#show(restored);
    });
  }
}
