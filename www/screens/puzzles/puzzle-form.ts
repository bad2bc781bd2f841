// The state of the form for creating a puzzle, and the puzzle that it describes for the current board.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { packPoints, samePoint, unpackPoints } from "../../engine/grid";
import { attempt } from "../../engine/jobs";
import { teaching } from "../../engine/teaching";
import type { Caption, Case, Phrase, Point, Puzzle, VerifiedPuzzle } from "../../engine/types";
import { readStorage, readStoredJson, writeStorage } from "../../ui/storage";
import { NO_CAPTION } from "../../work/activity";
import { hashOf } from "../../work/fingerprint";
import type { DocumentStore } from "../../work/store";

const BLANK = {
  goal: "",
  /** How many blocks of each kind the player may place. */
  counts: [1, 0, 1],
  locked: [] as Point[],
  target: "",
  /** The mistake to expose. The game is stored with the index, because each game has its own catalogue. */
  mistake: { game: "", index: 0 },
  /** While the author shows their solution to a puzzle about changing cells: the board that players start from. */
  start: undefined as { game: string; bytes: number[] } | undefined,
};

/** Identifies a board by both id and content, because an unsaved copy gets a new id on each reload. */
interface UsedOn {
  id: string;
  content: string;
}

/** Returns what was typed into the form in this tab before a reload. */
const stored = (): { form?: typeof BLANK; caption?: Caption; usedOn?: UsedOn } => readStoredJson("puzzle-form");

const trialOf = ({ goal, start, terms }: Puzzle): string => hashOf([goal, start, terms]);

/** Remembers that the author is trying out this puzzle, so that its screen can link back to the form. */
export const startTrial = (puzzle: Puzzle): void => void writeStorage("session", "trial", trialOf(puzzle));
export const isTrial = (puzzle: Puzzle): boolean => readStorage("session", "trial") === trialOf(puzzle);

export class PuzzleForm {
  readonly #form = signal({ ...BLANK, ...stored().form });
  readonly form: ReadonlySignal<typeof BLANK> = this.#form;
  /** These two are kept outside `form`, because changing them does not require checking the puzzle again. */
  readonly caption = signal({ ...NO_CAPTION, ...stored().caption });
  readonly wantsLocks = signal(false);
  /** The board for which this form's puzzle was last tried or shared. */
  readonly #usedOn = signal(stored().usedOn);
  /** The result of the last check. It is valid only while `on` is still the current puzzle. */
  readonly checked = signal<{ on: Puzzle; verified?: VerifiedPuzzle }>();

  readonly goals = computed(() => teaching.goals(this.store.game.value));
  readonly goal = computed(
    () => this.goals.value.find(({ id }) => id === this.#form.value.goal) ?? this.goals.value[0],
  );
  readonly isLocking = computed(() => this.wantsLocks.value && Boolean(this.goal.value?.blocks));
  /** Set while the open board is the author's solution. */
  readonly start = computed((): Case | undefined => {
    const [{ start }, isChange] = [this.#form.value, this.goal.value?.kind === "change"];
    return isChange && start?.game === this.store.game.value ? Uint8Array.from(start.bytes) : undefined;
  });
  readonly proved = computed(() => {
    const [start, { target }] = [this.start.value, this.#form.value];
    const most = target ? Number(target) : undefined;
    return start && attempt(() => teaching.puzzleFromSolution(start, this.store.current.value, most)).value;
  });
  readonly puzzle = computed(() => {
    const [{ counts, locked, target, mistake }, goal] = [this.#form.value, this.goal.value];
    if (goal?.kind === "change") return this.proved.value?.puzzle;
    const terms = {
      target: Number(target),
      blocks: counts.flatMap((count, index) => Array<number>(count).fill(index + 1)),
      locked: packPoints(locked),
      mistakes: [mistake.game === this.store.game.value ? mistake.index : 0],
      par: 0,
      isParOptimal: false,
    };
    return goal && attempt(() => teaching.createPuzzle(goal.id, this.store.current.value, terms)).value;
  });

  constructor(private readonly store: DocumentStore) {
    effect(() => {
      const kept = { form: this.#form.value, caption: this.caption.value, usedOn: this.#usedOn.value };
      writeStorage("session", "puzzle-form", JSON.stringify(kept));
    });
    let isFirst = true;
    store.openKey.subscribe(() => {
      const [used, open] = [this.#usedOn.peek(), this.#openBoard()];
      if (used && store.isOpen.peek() && used.id !== open.id && used.content !== open.content) this.startAnother();
      // Another board is not a solution. The first call is for the board that was open before a reload.
      if (!isFirst) this.set({ start: undefined });
      isFirst = false;
    });
  }

  /** Ties the caption and locked cells to this board, so that they are cleared when another board is opened. */
  markUsed(): void {
    this.#usedOn.value = this.#openBoard();
  }

  #openBoard(): UsedOn {
    return { id: this.store.state.peek().board.id, content: hashOf([this.store.current.peek()]) };
  }

  /** Resets the form but keeps the kind of puzzle, since a teacher often creates several similar ones. */
  startAnother(): void {
    this.#usedOn.value = undefined;
    this.caption.value = NO_CAPTION;
    this.set({ locked: [], target: "", start: undefined });
  }

  /** Takes the open board as the puzzle's start. Returns the reason if it cannot be one. */
  beginSolution(): Phrase | undefined {
    const board = this.store.current.peek();
    const { reason } = teaching.puzzleFromSolution(board, board);
    if (!reason) this.set({ start: { game: this.store.game.peek(), bytes: [...board] }, target: "" });
    return reason;
  }

  /** Puts the starting board back. Undo brings the solution's cells back. */
  readonly editStart = (): void => {
    const start = this.start.peek();
    if (start) this.store.replaceCase(start);
    this.set({ start: undefined });
  };

  set(parts: Partial<typeof BLANK>): void {
    this.#form.value = { ...this.#form.peek(), ...parts };
  }

  readonly toggleLock = (at: Point): void => {
    const locked = unpackPoints(this.puzzle.peek()?.terms.locked ?? new Uint8Array());
    const others = locked.filter((other) => !samePoint(at, other));
    this.set({ locked: others.length < locked.length ? others : [...locked, at] });
  };
}
