// The undo history of the open board. A board's history is put aside when another opens, and restored on return.

import { computed, signal } from "@preact/signals";
import { fingerprintOf } from "./fingerprint";
import type { BoardState, Version } from "./state";

/** The oldest undo steps are dropped past either limit, so that long work on a large board cannot exhaust memory. */
const MAX_STEPS = 500;
const MAX_BYTES = 64 << 20;
/** To bound memory, only this many closed boards keep their history, and together they must fit in `MAX_BYTES`. */
const MAX_BOARDS = 10;

interface History {
  past: Version[];
  future: Version[];
}

const EMPTY: History = { past: [], future: [] };

/** Estimates a version's memory use. Unchanged cases are shared between versions, so only the selected one counts. */
const bytesOf = ({ doc, draft }: Version): number =>
  (doc.cases[doc.selected]?.length ?? 0) + 8 * doc.cases.length + (draft?.source.text.length ?? 0);

/** Returns the newest items, at most `most` of them and at most `MAX_BYTES` in total. */
function newest<T>(items: T[], most: number, sizeOf: (item: T) => number): T[] {
  let bytes = 0;
  const recent = items.slice(-most);
  const tooOld = recent.findLastIndex((item) => {
    bytes += sizeOf(item);
    return bytes > MAX_BYTES;
  });
  return recent.slice(tooOld + 1);
}

/** A history is valid only for the version that it ended on, since another tab may have changed the board. */
const keyOf = (state: BoardState): string => `${state.board.id} ${fingerprintOf(state)}`;

export class UndoHistory {
  readonly #history = signal(EMPTY);
  #closedBoards: (History & { key: string })[] = [];

  readonly canUndo = computed(() => this.#history.value.past.length > 0);
  readonly canRedo = computed(() => this.#history.value.future.length > 0);

  /** Records the version that is about to be changed. */
  remember({ doc, draft }: Version): void {
    const past = [...newest(this.#history.peek().past, MAX_STEPS - 1, bytesOf), { doc, draft }];
    this.#history.value = { past, future: [] };
  }

  /** Returns the version to go back to. Without `current`, the step cannot be redone. */
  undo(current?: Version): Version | undefined {
    const { past, future } = this.#history.peek();
    if (past.length > 0) this.#history.value = { past: past.slice(0, -1), future: future.concat(current ?? []) };
    return past.at(-1);
  }

  redo(current: Version): Version | undefined {
    const { past, future } = this.#history.peek();
    if (future.length > 0) this.#history.value = { past: [...past, current], future: future.slice(0, -1) };
    return future.at(-1);
  }

  /** Puts one board's history aside and restores the other's. */
  switchBoards(from: BoardState, to: BoardState): void {
    const { past, future } = this.#history.peek();
    const all =
      past.length + future.length > 0
        ? [...this.#closedBoards, { past, future, key: keyOf(from) }]
        : this.#closedBoards;
    const found = all.findLast(({ key }) => key.startsWith(to.board.id) && key === keyOf(to));
    const others = all.filter((history) => history !== found);
    this.#closedBoards = newest(others, MAX_BOARDS, (history) =>
      [...history.past, ...history.future].reduce((sum, version) => sum + bytesOf(version), 0),
    );
    this.#history.value = found ?? EMPTY;
  }

  /** Forgets the history of every board. */
  clear(): void {
    this.#closedBoards = [];
    this.#history.value = EMPTY;
  }
}
