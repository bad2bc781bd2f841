// Edits the scenes of the lesson being written, and keeps the selected scene and the displayed board in sync.

import { computed, signal } from "@preact/signals";
import { core } from "../../engine/core";
import type { Doc } from "../../engine/types";
import { readStorage, writeStorage } from "../../ui/storage";
import { puzzleOf, SIMULATING, simulationOf, withSimulation } from "../../work/activity";
import { hashOf } from "../../work/fingerprint";
import { ownLessons } from "../../work/lessons";
import type { BoardViewModel } from "../shared/view-model";

/** Returns a scene's board without its caption, question or puzzle, ready for editing. */
function boardOf(scene: Doc): Doc {
  const bare = { ...scene, caption: undefined, sceneId: undefined };
  return puzzleOf(scene) ? { ...bare, activity: SIMULATING } : withSimulation(bare, { question: undefined });
}

/** Compares two boards, ignoring the replay step. */
const isSameBoard = (a: Doc, b: Doc): boolean =>
  hashOf({ ...boardOf(a), step: 0 }) === hashOf({ ...boardOf(b), step: 0 });

/**
 * Finds two scenes with the same board where one asks a question, since the other may give away the answer. Returns
 * their numbers, counted from 1.
 */
export function spoilers(scenes: Doc[]): [number, number] | undefined {
  const boards = scenes.map(({ cases, selected }) => hashOf(cases[selected]));
  for (const [index, scene] of scenes.entries()) {
    const other = boards.findIndex((board, at) => at !== index && board === boards[index]);
    if (other >= 0 && core.question(scene.activity)) return [Math.min(index, other) + 1, Math.max(index, other) + 1];
  }
  return undefined;
}

const selectedSceneKey = (): string => `${ownLessons.chosen.value.key} ${ownLessons.editing.value}`;
const scenesNow = (): Doc[] => ownLessons.chosen.peek().lesson.scenes;

export class LessonEditor {
  /** An undo function for each scene that was removed or replaced. It restores that scene and keeps later edits. */
  readonly #undoStack = signal<{ key: string; undo: (scenes: Doc[]) => Doc[] }[]>([]);
  readonly #lastUndo = computed(() => this.#undoStack.value.findLast(({ key }) => key === ownLessons.chosen.value.key));
  readonly #added = signal(readStorage("session", "writing-added"));

  readonly open = computed(() => ownLessons.chosen.value.lesson.scenes[ownLessons.editing.value]);
  readonly isShown = computed(
    () => this.open.value !== undefined && isSameBoard(this.open.value, this.model.store.doc.value),
  );
  /**
   * Whether board edits go into the selected scene. Just after adding a scene they do not: they are for the next one.
   */
  readonly isLinked = computed(() => this.#added.value !== selectedSceneKey());
  readonly canUndo = computed(() => this.#lastUndo.value !== undefined);

  /**
   * Copies edits of the selected scene's board into the scene, including text typed or pasted over its input. Opening a
   * different board does not change the scene.
   */
  constructor(private readonly model: BoardViewModel) {
    this.#added.subscribe((place) => writeStorage("session", "writing-added", place));
    let before = model.store.state.peek();
    /** The scene whose input was replaced and the `openKey` of its board, remembered until the new text parses. */
    let replaced: { place: string; openKey: string } | undefined;
    model.store.state.subscribe((now) => {
      const [scene, last] = [this.isLinked.peek() && this.open.peek(), before];
      before = now;
      if (!scene || puzzleOf(scene)) return;
      const wasShown = !last.draft?.over && isSameBoard(scene, last.doc);
      if (wasShown && now.board === last.board && !isSameBoard(scene, now.doc))
        this.#copyBoardInto({ ...now.doc, step: scene.step }, scene);
      if (wasShown && now.board.replaces === last.board.key)
        replaced = { place: selectedSceneKey(), openKey: last.board.key };
      if (now.draft?.over || replaced?.place !== selectedSceneKey() || replaced.openKey !== now.board.replaces) return;
      replaced = undefined;
      this.useShown();
    });
  }

  /** Selects a scene and shows its board. Pass -1 to select none. */
  select(index: number): void {
    ownLessons.edit(index);
    this.#added.value = undefined;
    this.show();
  }

  readonly show = (): void => {
    const scene = this.open.peek();
    if (scene && !this.isShown.peek()) this.model.session.open({ doc: boardOf(scene) }, "writing");
    else if (scene) this.model.player.seek(scene.step);
  };

  readonly add = (): void => {
    ownLessons.addScene(boardOf(this.model.store.snapshot().doc));
    this.#added.value = selectedSceneKey();
  };

  set(scene: Doc): void {
    ownLessons.change({ scenes: scenesNow().with(ownLessons.editing.peek(), scene) });
  }

  readonly useShown = (): void => {
    const [scene, index] = [this.open.peek(), ownLessons.editing.peek()];
    if (!scene) return;
    this.#copyBoardInto(this.model.store.snapshot().doc, scene);
    const taken = this.open.peek();
    // If the scene has been edited or moved since, undo inserts the old version instead of overwriting it.
    this.#pushUndo((scenes) => scenes.toSpliced(index, Number(scenes[index] === taken), scene));
  };

  move(from: number, to: number): void {
    const [scenes, open] = [scenesNow(), this.open.peek()];
    this.#arrange(scenes.toSpliced(from, 1).toSpliced(to, 0, ...scenes.slice(from, from + 1)), open);
  }

  remove(index: number): void {
    const removed = scenesNow().slice(index, index + 1);
    this.#pushUndo((scenes) => scenes.toSpliced(index, 0, ...removed));
    this.#arrange(scenesNow().toSpliced(index, 1), this.open.peek());
  }

  readonly undo = (): void => {
    const entry = this.#lastUndo.peek();
    this.#undoStack.value = this.#undoStack.peek().filter((other) => other !== entry);
    if (entry) this.#arrange(entry.undo(scenesNow()), this.open.peek());
  };

  #copyBoardInto(board: Doc, scene: Doc): void {
    const { caption, sceneId } = scene;
    this.set(withSimulation({ ...board, caption, sceneId }, { question: simulationOf(scene)?.question }));
  }

  #pushUndo(undo: (scenes: Doc[]) => Doc[]): void {
    this.#undoStack.value = [...this.#undoStack.peek(), { key: ownLessons.chosen.peek().key, undo }];
  }

  #arrange(scenes: Doc[], open?: Doc): void {
    ownLessons.change({ scenes });
    ownLessons.edit(open ? scenes.indexOf(open) : -1);
  }
}
