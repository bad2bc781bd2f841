// Connects the open scene to the student's homework. Answers are saved as they are entered, and restored when the
// student returns to the scene.

import { effect, type ReadonlySignal, untracked } from "@preact/signals";
import type { Doc, Reply } from "../../engine/types";
import { lessonOf, puzzleOf } from "../../work/activity";
import { sameCase } from "../../work/store";
import { guessOf } from "../shared/predict";
import type { BoardViewModel } from "../shared/view-model";
import type { Homework } from "./homework";

/** Returns the puzzle attempt in a document, "blank" if it has not been started, or undefined if there is no puzzle. */
function attemptIn(doc: Doc): Reply | undefined {
  const [played, puzzle, { launch }] = [doc.cases[doc.selected], puzzleOf(doc), doc];
  if (!played || !puzzle) return undefined;
  const isBegun = launch || puzzle.guess || !sameCase(played, puzzle.start);
  return isBegun ? { attempt: { case: played, launch, guess: puzzle.guess } } : "blank";
}

export function syncHomework(
  { store, quiz }: BoardViewModel,
  homework: ReadonlySignal<Homework | undefined>,
  isWhatIf: ReadonlySignal<boolean>,
): void {
  let seen: { openKey: string; doc: Doc; typed: string[] } | undefined;
  const resume = (work: Homework, scene: number): void => {
    const state = store.snapshot();
    work.refresh();
    if (attemptIn(state.doc) === "blank") store.replaceWithoutUndo({ ...state, doc: work.resumed(state.doc, scene) });
    if (work.replyAt(scene) === "blank") quiz.type(work.typedAt(scene));
  };
  const save = (work: Homework, scene: number): void => {
    const [doc, typed] = [store.doc.peek(), quiz.typed.peek()];
    const attempt = doc === seen?.doc ? undefined : attemptIn(doc);
    if (attempt) work.answer(scene, attempt);
    const isCell = store.simulation.peek()?.question === "next-cell";
    if (typed !== seen?.typed) work.type(scene, { typed, guess: guessOf(typed, isCell) });
  };
  effect(() => {
    const [work, openKey, scene] = [homework.value, store.openKey.value, lessonOf(store.doc.value)?.current];
    quiz.typed.value;
    untracked(() => {
      if (work && scene !== undefined && !isWhatIf.value) (openKey === seen?.openKey ? save : resume)(work, scene);
      seen = { openKey, doc: store.doc.value, typed: quiz.typed.value };
    });
  });
}
