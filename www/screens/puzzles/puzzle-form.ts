// The form of the puzzle being set, and the puzzle that it makes of the board shown.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { core } from "../../engine/core";
import { packPoints, samePoint, unpackPoints } from "../../engine/grid";
import { attempt } from "../../engine/jobs";
import type { Caption, Point, Puzzle, VerifiedPuzzle } from "../../engine/types";
import { readStorage, readStoredJson, writeStorage } from "../../ui/storage";
import { NO_CAPTION } from "../../work/activity";
import { hashOf } from "../../work/fingerprint";
import type { DocumentStore } from "../../work/store";

const BLANK = {
  goal: "",
  /** How many of each block. */
  counts: [1, 0, 1],
  locked: [] as Point[],
  target: "",
  /** With its game, since each has a catalogue of its own. */
  mistake: { game: "", index: 0 },
};

/** A board that was only copied for the setter gets a new id with each reload, so its content counts too. */
interface UsedOn {
  id: string;
  content: string;
}

/** What this tab had typed before a reload. */
const stored = (): { form?: typeof BLANK; caption?: Caption; usedOn?: UsedOn } => readStoredJson("puzzle-form");

const trialOf = ({ goal, start, terms }: Puzzle): string => hashOf([goal, start, terms]);

/** The setter tries a puzzle out, and will want to go back. */
export const startTrial = (puzzle: Puzzle): void => void writeStorage("session", "trial", trialOf(puzzle));
export const isTrial = (puzzle: Puzzle): boolean => readStorage("session", "trial") === trialOf(puzzle);

export class PuzzleForm {
  readonly #form = signal({ ...BLANK, ...stored().form });
  readonly form: ReadonlySignal<typeof BLANK> = this.#form;
  /** These two are apart from the form, since they change nothing that has been checked. */
  readonly caption = signal({ ...NO_CAPTION, ...stored().caption });
  readonly wantsLocks = signal(false);
  /** The board on which the form has made a puzzle that was tried or shared. */
  readonly #usedOn = signal(stored().usedOn);
  /** It stands only as long as the puzzle that it is about. */
  readonly checked = signal<{ on: Puzzle; verified?: VerifiedPuzzle }>();

  readonly goals = computed(() => core.goals(this.store.game.value));
  readonly goal = computed(
    () => this.goals.value.find(({ id }) => id === this.#form.value.goal) ?? this.goals.value[0],
  );
  readonly isLocking = computed(() => this.wantsLocks.value && Boolean(this.goal.value?.blocks));
  readonly puzzle = computed(() => {
    const [{ counts, locked, target, mistake }, goal] = [this.#form.value, this.goal.value];
    const terms = {
      target: Number(target),
      blocks: counts.flatMap((count, index) => Array<number>(count).fill(index + 1)),
      locked: packPoints(locked),
      mistakes: [mistake.game === this.store.game.value ? mistake.index : 0],
      par: 0,
      isParOptimal: false,
    };
    return goal && attempt(() => core.createPuzzle(goal.id, this.store.current.value, terms)).value;
  });

  constructor(private readonly store: DocumentStore) {
    effect(() => {
      const kept = { form: this.#form.value, caption: this.caption.value, usedOn: this.#usedOn.value };
      writeStorage("session", "puzzle-form", JSON.stringify(kept));
    });
    store.openKey.subscribe(() => {
      const [used, open] = [this.#usedOn.peek(), this.#openBoard()];
      if (used && store.isOpen.peek() && used.id !== open.id && used.content !== open.content) this.startAnother();
    });
  }

  /** From now on the words and locks belong to this board's puzzle, and do not go on to the next board. */
  markUsed(): void {
    this.#usedOn.value = this.#openBoard();
  }

  #openBoard(): UsedOn {
    return { id: this.store.state.peek().board.id, content: hashOf([this.store.current.peek()]) };
  }

  /** The kind of puzzle stays, since a teacher often sets several alike. */
  startAnother(): void {
    this.#usedOn.value = undefined;
    this.caption.value = NO_CAPTION;
    this.set({ locked: [], target: "" });
  }

  set(parts: Partial<typeof BLANK>): void {
    this.#form.value = { ...this.#form.peek(), ...parts };
  }

  readonly toggleLock = (at: Point): void => {
    const locked = unpackPoints(this.puzzle.peek()?.terms.locked ?? new Uint8Array());
    const others = locked.filter((other) => !samePoint(at, other));
    this.set({ locked: others.length < locked.length ? others : [...locked, at] });
  };
}
