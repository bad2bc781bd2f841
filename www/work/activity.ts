// Reads and changes a document's activity: simulating, trying a puzzle, or either of those inside a lesson scene.

import { core } from "../engine/core";
import type { Activity, Caption, Case, Course, Doc, GameId, Lesson, Puzzle, Simulation } from "../engine/types";

export const SIMULATING: Activity = { simulating: { mistakes: [] } };

export const NO_CAPTION: Caption = { title: "", text: "", question: "", explanation: "" };

export const newDoc = (game: GameId, cases: Case[], activity: Activity = SIMULATING): Doc => ({
  game,
  cases,
  selected: 0,
  step: 0,
  expected: [],
  activity,
});

export const courseOf = ({ activity }: Doc): Course | undefined =>
  "scene" in activity ? activity.scene.course : undefined;

/** Returns the user-written lesson that the document is a scene of, if any. */
export function lessonOf(doc: Doc): Lesson | undefined {
  const course = courseOf(doc);
  return course && "own" in course ? course.own : undefined;
}

/** Returns the simulation or puzzle activity, unwrapping the lesson scene around it if there is one. */
export const taskOf = ({ activity }: Doc): Activity => ("scene" in activity ? activity.scene.task : activity);

export function simulationOf(doc: Doc): Simulation | undefined {
  const task = taskOf(doc);
  return "simulating" in task ? task.simulating : undefined;
}

export function puzzleOf(doc: Doc): Puzzle | undefined {
  const task = taskOf(doc);
  return "trying" in task ? task.trying : undefined;
}

export const inScene = (doc: Doc, course?: Course, task = taskOf(doc)): Doc => ({
  ...doc,
  activity: course ? { scene: { course, task } } : task,
});

/** Returns the document for one scene of a lesson, or undefined if there is no such scene. */
export function atScene(lesson: Lesson, current: number): Doc | undefined {
  const scene = lesson.scenes[current];
  return scene && inScene(scene, { own: { ...lesson, current } });
}

/**
 * Returns the document with a different question or mistakes, keeping it in its lesson scene. Setting mistakes removes
 * a program's recorded path (`trail`), because only one of the two is shown.
 */
export function withSimulation(doc: Doc, parts: Partial<Simulation>): Doc {
  const simulating: Simulation = { mistakes: [], ...simulationOf(doc), ...parts };
  if (parts.mistakes) delete simulating.trail;
  return inScene(doc, courseOf(doc), { simulating });
}

/** Returns the document for a new attempt at a puzzle. */
export const puzzleDoc = (game: GameId, puzzle: Puzzle): Doc => newDoc(game, [puzzle.start], { trying: puzzle });

/**
 * Returns a document that is safe to share. A puzzle is reset to its start, and a question loses the expected answers
 * from the input.
 */
export function withoutSpoilers(doc: Doc): Doc {
  const puzzle = puzzleOf(doc);
  if (!puzzle) return simulationOf(doc)?.question ? { ...doc, expected: [] } : doc;
  const fresh = puzzleDoc(doc.game, { ...puzzle, guess: 0, isHandedIn: false });
  return inScene({ ...fresh, caption: doc.caption, name: doc.name, sceneId: doc.sceneId }, courseOf(doc));
}

/** Returns the route of a built-in lesson's scene, such as `lesson/<game>/3`, or undefined for any other document. */
export function routeOf(doc: Doc): string | undefined {
  const course = courseOf(doc);
  return course && "builtIn" in course ? core.sceneRoute(doc.game, course.builtIn) : undefined;
}
