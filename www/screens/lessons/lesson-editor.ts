// Changes to the scenes of the lesson being written, and how its open scene and the board shown follow each other.

import { computed, signal } from "@preact/signals";
import { core } from "../../engine/core";
import type { Doc } from "../../engine/types";
import { readStorage, writeStorage } from "../../ui/storage";
import { puzzleOf, SIMULATING, simulationOf, withSimulation } from "../../work/activity";
import { hashOf } from "../../work/fingerprint";
import { ownLessons } from "../../work/lessons";
import type { BoardViewModel } from "../shared/view-model";

/** A scene's board alone, to be worked on. */
function boardOf(scene: Doc): Doc {
  const bare = { ...scene, caption: undefined, sceneId: undefined };
  return puzzleOf(scene) ? { ...bare, activity: SIMULATING } : withSimulation(bare, { question: undefined });
}

/** Playing a board is no change to it. */
const isSameBoard = (a: Doc, b: Doc): boolean =>
  hashOf({ ...boardOf(a), step: 0 }) === hashOf({ ...boardOf(b), step: 0 });

/** The first two scenes, from 1, of which one asks about a board that the other can show played out. */
export function spoilers(scenes: Doc[]): [number, number] | undefined {
  const boards = scenes.map(({ cases, selected }) => hashOf(cases[selected]));
  for (const [index, scene] of scenes.entries()) {
    const other = boards.findIndex((board, at) => at !== index && board === boards[index]);
    if (other >= 0 && core.question(scene.activity)) return [Math.min(index, other) + 1, Math.max(index, other) + 1];
  }
  return undefined;
}

const openPlace = (): string => `${ownLessons.chosen.value.key} ${ownLessons.editing.value}`;
const scenesNow = (): Doc[] => ownLessons.chosen.peek().lesson.scenes;

export class LessonEditor {
  /** How to bring back each scene that was removed or replaced, without undoing what was written since. */
  readonly #losses = signal<{ key: string; undo: (scenes: Doc[]) => Doc[] }[]>([]);
  readonly #lastLoss = computed(() => this.#losses.value.findLast(({ key }) => key === ownLessons.chosen.value.key));
  readonly #added = signal(readStorage("session", "writing-added"));

  readonly open = computed(() => ownLessons.chosen.value.lesson.scenes[ownLessons.editing.value]);
  readonly isShown = computed(
    () => this.open.value !== undefined && isSameBoard(this.open.value, this.model.store.doc.value),
  );
  /** Edits go into a scene that was opened to be changed. After one has been added, they are for the next. */
  readonly isLinked = computed(() => this.#added.value !== openPlace());
  readonly canUndo = computed(() => this.#lastLoss.value !== undefined);

  /**
   * An edit of the open scene's board goes into the scene, and so does a text that is typed or pasted over its input.
   * Another board that is opened does not, unasked.
   */
  constructor(private readonly model: BoardViewModel) {
    this.#added.subscribe((place) => writeStorage("session", "writing-added", place));
    let before = model.store.state.peek();
    /** The scene whose input was replaced, and the opening that showed it, until the new text can be read. */
    let replaced: { place: string; openKey: string } | undefined;
    model.store.state.subscribe((now) => {
      const [scene, last] = [this.isLinked.peek() && this.open.peek(), before];
      before = now;
      if (!scene || puzzleOf(scene)) return;
      const wasShown = !last.draft?.over && isSameBoard(scene, last.doc);
      if (wasShown && now.board === last.board && !isSameBoard(scene, now.doc))
        this.#take({ ...now.doc, step: scene.step }, scene);
      if (wasShown && now.board.replaces === last.board.key) replaced = { place: openPlace(), openKey: last.board.key };
      if (now.draft?.over || replaced?.place !== openPlace() || replaced.openKey !== now.board.replaces) return;
      replaced = undefined;
      this.useShown();
    });
  }

  /** Opens a scene with its board, or with -1 none. */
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
    this.#added.value = openPlace();
  };

  set(scene: Doc): void {
    ownLessons.change({ scenes: scenesNow().with(ownLessons.editing.peek(), scene) });
  }

  readonly useShown = (): void => {
    const [scene, index] = [this.open.peek(), ownLessons.editing.peek()];
    if (!scene) return;
    this.#take(this.model.store.snapshot().doc, scene);
    const taken = this.open.peek();
    // If the scene has been changed or moved since, its old self comes back beside it.
    this.#lose((scenes) => scenes.toSpliced(index, Number(scenes[index] === taken), scene));
  };

  move(from: number, to: number): void {
    const [scenes, open] = [scenesNow(), this.open.peek()];
    this.#arrange(scenes.toSpliced(from, 1).toSpliced(to, 0, ...scenes.slice(from, from + 1)), open);
  }

  remove(index: number): void {
    const removed = scenesNow().slice(index, index + 1);
    this.#lose((scenes) => scenes.toSpliced(index, 0, ...removed));
    this.#arrange(scenesNow().toSpliced(index, 1), this.open.peek());
  }

  readonly undo = (): void => {
    const loss = this.#lastLoss.peek();
    this.#losses.value = this.#losses.peek().filter((other) => other !== loss);
    if (loss) this.#arrange(loss.undo(scenesNow()), this.open.peek());
  };

  #take(board: Doc, scene: Doc): void {
    const { caption, sceneId } = scene;
    this.set(withSimulation({ ...board, caption, sceneId }, { question: simulationOf(scene)?.question }));
  }

  #lose(undo: (scenes: Doc[]) => Doc[]): void {
    this.#losses.value = [...this.#losses.peek(), { key: ownLessons.chosen.peek().key, undo }];
  }

  #arrange(scenes: Doc[], open?: Doc): void {
    ownLessons.change({ scenes });
    ownLessons.edit(open ? scenes.indexOf(open) : -1);
  }
}
