// Holds an open document and its undo history. Every change to the document goes through this class.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { core } from "../engine/core";
import type { Case, Doc, Edit, Edited, PuzzleVerdict, Simulation, Size } from "../engine/types";
import { courseOf, puzzleOf, simulationOf, withSimulation } from "./activity";
import { type BoardState, opened, type Version } from "./state";
import { UndoHistory } from "./undo";

export const sameCase = (a: Case, b: Case): boolean =>
  a.length === b.length && a.every((byte, index) => byte === b[index]);

export class DocumentStore {
  readonly #state: Signal<BoardState>;
  readonly #step = signal(0);
  readonly #placeholder: BoardState;
  readonly #objection = signal<{ on: Doc; verdict: PuzzleVerdict }>();
  readonly #history = new UndoHistory();
  readonly #beforeResize = new WeakMap<Case, Case>();
  /** Consecutive changes with the same token, such as those of one drag, form a single undo step. */
  #lastToken: unknown;

  readonly state = computed(() => this.#state.value);
  readonly doc = computed(() => this.#state.value.doc);
  readonly draft = computed(() => this.#state.value.draft);
  readonly error = computed(() => this.draft.value?.outcome?.error);
  /** Whether the board does not match the input text, because the text is invalid or has not been parsed yet. */
  readonly isStale = computed(() => this.draft.value !== undefined && !this.draft.value.outcome?.value);
  readonly game = computed(() => this.doc.value.game);
  readonly cases = computed(() => this.doc.value.cases);
  readonly #selected = computed(() => this.doc.value.selected);
  readonly current = computed(() => this.cases.value[this.#selected.value] as Case);
  /** The selected case with the cases before it, since a program with a mistake may carry state between cases. */
  readonly caseInInput = computed(() => ({
    earlier: this.cases.value.slice(0, this.#selected.value),
    case: this.current.value,
  }));
  readonly course = computed(() => courseOf(this.doc.value));
  readonly simulation = computed(() => simulationOf(this.doc.value));
  readonly puzzle = computed(() => puzzleOf(this.doc.value));
  /** The requested replay step. It is kept outside `doc`, so that playback does not count as a document change. */
  readonly step: ReadonlySignal<number> = this.#step;
  /** A key that changes each time a board is opened. */
  readonly openKey = computed(() => this.#state.value.board.key);
  readonly isOpen = computed(() => this.openKey.value !== this.#placeholder.board.key);
  readonly canUndo = this.#history.canUndo;
  readonly canRedo = this.#history.canRedo;
  /** Why the puzzle rejected the latest edit. It is cleared by the next change to the document. */
  readonly objection = computed(() =>
    this.#objection.value?.on === this.doc.value ? this.#objection.value.verdict : undefined,
  );

  /** `blank` is a placeholder until the first document is opened. */
  constructor(blank: Doc) {
    this.#placeholder = opened({ doc: blank });
    this.#state = signal(this.#placeholder);
  }

  snapshot(): BoardState {
    return { ...this.#state.peek(), doc: { ...this.doc.peek(), step: this.#step.peek() } };
  }

  /** Opens another board. Each board has its own undo history. */
  open(next: BoardState): void {
    batch(() => {
      this.#history.switchBoards(this.#state.peek(), next);
      this.#lastToken = undefined;
      this.#show(next);
    });
  }

  /** Replaces the document and its input text, as an undoable change. */
  replace({ doc, draft }: Version, token?: unknown): void {
    batch(() => {
      const isNewStep = token === undefined || token !== this.#lastToken;
      if (isNewStep && this.isOpen.peek()) this.#history.remember(this.snapshot());
      this.#lastToken = token;
      this.replaceWithoutUndo({ doc, draft });
    });
  }

  /** Replaces the document without adding an undo step, for example when its text has been parsed. */
  replaceWithoutUndo({ doc, draft }: Version): void {
    this.#show({ doc, draft, board: this.#state.peek().board });
  }

  changeSimulation(parts: Partial<Simulation>): void {
    const now = this.snapshot();
    this.replace({ ...now, doc: withSimulation(now.doc, parts) });
  }

  /** Replaces the selected case. It does nothing while `isStale`, because the user's unparsed text would be lost. */
  replaceCase(next: Case, token?: unknown): void {
    const { doc } = this.snapshot();
    if (!this.isStale.peek()) this.replace({ doc: { ...doc, cases: doc.cases.with(doc.selected, next) } }, token);
  }

  /** Edits the selected case, unless a puzzle forbids the edit. Returns undefined if the game's rules do not allow it. */
  edit(action: Edit, token?: unknown, from = this.current.peek()): Edited | undefined {
    const edited = core.edit(from, action, this.puzzle.peek());
    if (!edited || sameCase(edited.case, this.current.peek())) return edited;
    if (!edited.objection) {
      this.replaceCase(edited.case, token);
      return edited;
    }
    this.#objection.value = { on: this.doc.peek(), verdict: edited.objection };
    return { ...edited, remark: undefined };
  }

  /**
   * Resizes the board and returns whether any pieces were cut off. Consecutive resizes all start from the original
   * board, so shrinking and then growing loses nothing.
   */
  resize(size: Size): boolean {
    const from = this.#beforeResize.get(this.current.peek()) ?? this.current.peek();
    this.edit({ resize: size }, undefined, from);
    this.#beforeResize.set(this.current.peek(), from);
    const restored = core.edit(this.current.peek(), { resize: core.view(from).size });
    return restored !== undefined && !sameCase(restored.case, from);
  }

  /** Selects another case, launch or step. This is not an edit, so it adds no undo step. */
  select(parts: Partial<Pick<Doc, "selected" | "launch" | "step">>): void {
    this.#show({ ...this.#state.peek(), doc: { ...this.doc.peek(), step: 0, ...parts } });
  }

  goTo(step: number): void {
    this.#step.value = step;
  }

  readonly undo = (): void => this.#returnTo(() => this.#history.undo(this.snapshot()));
  readonly redo = (): void => this.#returnTo(() => this.#history.redo(this.snapshot()));

  /** Reverts the changes made under `token` without leaving a redo step. */
  abandon(token: unknown): void {
    if (token === this.#lastToken) this.#returnTo(() => this.#history.undo());
  }

  /** Clears the undo history of every board. */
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
      if (version) this.replaceWithoutUndo(version);
    });
  }
}
