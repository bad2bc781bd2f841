// An open document and its undo history. Every change to it goes through here.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { core } from "../engine/core";
import type { Case, Doc, Edit, PuzzleVerdict, Simulation } from "../engine/types";
import { courseOf, puzzleOf, simulationOf, withSimulation } from "./activity";
import { type BoardState, opened, type Version } from "./state";
import { UndoHistory } from "./undo";

export const sameCase = (a: Case, b: Case): boolean =>
  a.length === b.length && a.every((byte, index) => byte === b[index]);

export class DocumentStore {
  readonly #state: Signal<BoardState>;
  readonly #step = signal(0);
  readonly #standIn: BoardState;
  readonly #objection = signal<{ on: Doc; verdict: PuzzleVerdict }>();
  readonly #history = new UndoHistory();
  readonly #unresized = new WeakMap<Case, Case>();
  /** Changes made under the same token, such as those of one stroke, are undone together. */
  #lastToken: unknown;

  readonly state = computed(() => this.#state.value);
  readonly doc = computed(() => this.#state.value.doc);
  readonly draft = computed(() => this.#state.value.draft);
  readonly error = computed(() => this.draft.value?.outcome?.error);
  /** The board is not that of the text, which is bad or has not been read yet. */
  readonly isStale = computed(() => this.draft.value !== undefined && !this.draft.value.outcome?.value);
  readonly game = computed(() => this.doc.value.game);
  readonly cases = computed(() => this.doc.value.cases);
  readonly #selected = computed(() => this.doc.value.selected);
  readonly current = computed(() => this.cases.value[this.#selected.value] as Case);
  /** With the cases before it, of which a mistaken program may keep something. */
  readonly caseInInput = computed(() => ({
    earlier: this.cases.value.slice(0, this.#selected.value),
    case: this.current.value,
  }));
  readonly course = computed(() => courseOf(this.doc.value));
  readonly simulation = computed(() => simulationOf(this.doc.value));
  readonly puzzle = computed(() => puzzleOf(this.doc.value));
  /** The step asked for. It lives outside `doc`, so that playing does not count as changing it. */
  readonly step: ReadonlySignal<number> = this.#step;
  /** Changes when another board is opened. */
  readonly openKey = computed(() => this.#state.value.board.key);
  readonly isOpen = computed(() => this.openKey.value !== this.#standIn.board.key);
  readonly canUndo = this.#history.canUndo;
  readonly canRedo = this.#history.canRedo;
  /** Why the puzzle did not allow the latest edit. It goes with the next change. */
  readonly objection = computed(() =>
    this.#objection.value?.on === this.doc.value ? this.#objection.value.verdict : undefined,
  );

  /** `blank` stands in until the first document is opened. */
  constructor(blank: Doc) {
    this.#standIn = opened({ doc: blank });
    this.#state = signal(this.#standIn);
  }

  snapshot(): BoardState {
    return { ...this.#state.peek(), doc: { ...this.doc.peek(), step: this.#step.peek() } };
  }

  /** Turns to another board. Undo does not cross from one board to another. */
  open(next: BoardState): void {
    batch(() => {
      this.#history.switchBoards(this.#state.peek(), next);
      this.#lastToken = undefined;
      this.#show(next);
    });
  }

  /** Changes the document, and the text beside it. */
  replace({ doc, draft }: Version, token?: unknown): void {
    batch(() => {
      const isNewStep = token === undefined || token !== this.#lastToken;
      if (isNewStep && this.isOpen.peek()) this.#history.remember(this.snapshot());
      this.#lastToken = token;
      this.settle({ doc, draft });
    });
  }

  /** Changes the document without an undo step, as when a text has been read. */
  settle({ doc, draft }: Version): void {
    this.#show({ doc, draft, board: this.#state.peek().board });
  }

  changeSimulation(parts: Partial<Simulation>): void {
    const now = this.snapshot();
    this.replace({ ...now, doc: withSimulation(now.doc, parts) });
  }

  /** Does nothing while the board is stale, since the text would be lost. */
  replaceCase(next: Case, token?: unknown): void {
    const { doc } = this.snapshot();
    if (!this.isStale.peek()) this.replace({ doc: { ...doc, cases: doc.cases.with(doc.selected, next) } }, token);
  }

  /** Edits the selected case unless a puzzle objects, and returns whether the game's rules allowed it. */
  edit(action: Edit, token?: unknown, from = this.current.peek()): boolean {
    const edited = core.edit(from, action, this.puzzle.peek());
    if (!edited || sameCase(edited.case, this.current.peek())) return edited !== undefined;
    if (edited.objection) this.#objection.value = { on: this.doc.peek(), verdict: edited.objection };
    else this.replaceCase(edited.case, token);
    return true;
  }

  /** Sizes tried one after another all start from the board before the first. Returns whether part of that is cut off. */
  resize(size: number): boolean {
    const from = this.#unresized.get(this.current.peek()) ?? this.current.peek();
    this.edit({ resize: size }, undefined, from);
    this.#unresized.set(this.current.peek(), from);
    const restored = core.edit(this.current.peek(), { resize: core.view(from).size });
    return restored !== undefined && !sameCase(restored.case, from);
  }

  /** Looks at another case or launch, which is no edit. */
  look(parts: Partial<Pick<Doc, "selected" | "launch" | "step">>): void {
    this.#show({ ...this.#state.peek(), doc: { ...this.doc.peek(), step: 0, ...parts } });
  }

  goTo(step: number): void {
    this.#step.value = step;
  }

  readonly undo = (): void => this.#returnTo(() => this.#history.undo(this.snapshot()));
  readonly redo = (): void => this.#returnTo(() => this.#history.redo(this.snapshot()));

  /** Takes back the changes made under `token` as if they had never been. */
  abandon(token: unknown): void {
    if (token === this.#lastToken) this.#returnTo(() => this.#history.undo());
  }

  /** Leaves nothing for undo to bring back, on any board. */
  forgetUndo(): void {
    this.#history.clear();
  }

  #show(next: BoardState): void {
    batch(() => {
      this.#state.value = next;
      this.#step.value = next.doc.step;
    });
  }

  #returnTo(find: () => Version | undefined): void {
    batch(() => {
      const version = find();
      this.#lastToken = undefined;
      if (version) this.settle(version);
    });
  }
}
