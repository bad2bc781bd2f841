// Changes to the scenes of the lesson being written, and how its open scene and the board shown follow each other.

import { computed, signal } from "@preact/signals";
import type { Doc } from "../../engine/types";
import { puzzleOf, SIMULATING, studyOf, withStudy } from "../../work/activity";
import { ownLessons } from "../../work/lessons";
import { digest } from "../../work/print";
import type { Desk } from "../desk/desk";

/** A scene's board alone, to be worked on. */
const boardOf = (scene: Doc): Doc =>
  puzzleOf(scene)
    ? { ...scene, caption: undefined, activity: SIMULATING }
    : withStudy({ ...scene, caption: undefined }, { question: undefined });

/** Playing a board is no change to it. */
const isSameBoard = (a: Doc, b: Doc): boolean =>
  digest({ ...boardOf(a), step: 0 }) === digest({ ...boardOf(b), step: 0 });

const scenesNow = (): Doc[] => ownLessons.chosen.peek().lesson.scenes;

export class Drafting {
  /** How to bring back each scene that was removed or replaced, without undoing what was written since. */
  readonly #losses = signal<{ key: string; undo: (scenes: Doc[]) => Doc[] }[]>([]);
  readonly #lastLoss = computed(() => this.#losses.value.findLast(({ key }) => key === ownLessons.chosen.value.key));

  readonly open = computed(() => ownLessons.chosen.value.lesson.scenes[ownLessons.editing.value]);
  readonly isShown = computed(
    () => this.open.value !== undefined && isSameBoard(this.open.value, this.desk.store.doc.value),
  );
  readonly canUndo = computed(() => this.#lastLoss.value !== undefined);

  /** An edit of the open scene's board goes into the scene. Another board that is opened does not, unasked. */
  constructor(private readonly desk: Desk) {
    let before = desk.store.state.peek();
    desk.store.state.subscribe((now) => {
      const [scene, isEdit] = [this.open.peek(), now.board.key === before.board.key && !before.draft?.over];
      if (isEdit && scene && !puzzleOf(scene) && isSameBoard(scene, before.doc) && !isSameBoard(scene, now.doc))
        this.#take({ ...now.doc, step: scene.step }, scene);
      before = now;
    });
  }

  /** Opens a scene with its board, or with -1 none. */
  select(index: number): void {
    ownLessons.editing.value = index;
    this.show();
  }

  readonly show = (): void => {
    const scene = this.open.peek();
    if (scene && !this.isShown.peek()) this.desk.session.open({ doc: boardOf(scene) }, "writing");
    else if (scene) this.desk.player.seek(scene.step);
  };

  readonly add = (): void => ownLessons.addScene(boardOf(this.desk.store.snapshot().doc));

  set(scene: Doc): void {
    ownLessons.change({ scenes: scenesNow().with(ownLessons.editing.peek(), scene) });
  }

  readonly useShown = (): void => {
    const [scene, index] = [this.open.peek(), ownLessons.editing.peek()];
    if (!scene) return;
    // The scene may have been moved since, so it comes back beside the others.
    this.#lose((scenes) => scenes.toSpliced(index, Number(scenes[index]?.caption === scene.caption), scene));
    this.#take(this.desk.store.snapshot().doc, scene);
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
    this.set(withStudy({ ...board, caption: scene.caption }, { question: studyOf(scene)?.question }));
  }

  #lose(undo: (scenes: Doc[]) => Doc[]): void {
    this.#losses.value = [...this.#losses.peek(), { key: ownLessons.chosen.peek().key, undo }];
  }

  #arrange(scenes: Doc[], open?: Doc): void {
    ownLessons.change({ scenes });
    ownLessons.editing.value = open ? scenes.indexOf(open) : -1;
  }
}
