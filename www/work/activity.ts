// Readings and changes of a document's activity.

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

/** The teacher's lesson that a document is a scene of. */
export function lessonOf(doc: Doc): Lesson | undefined {
  const course = courseOf(doc);
  return course && "own" in course ? course.own : undefined;
}

/** What goes on, be it in a scene or not. */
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

/** A lesson, open at one of its scenes. */
export function atScene(lesson: Lesson, current: number): Doc | undefined {
  const scene = lesson.scenes[current];
  return scene && inScene(scene, { own: { ...lesson, current } });
}

/** The document with another question or other mistakes, still in its scene. New mistakes replace a program's path. */
export function withSimulation(doc: Doc, parts: Partial<Simulation>): Doc {
  const simulating: Simulation = { mistakes: [], ...simulationOf(doc), ...parts };
  if (parts.mistakes) delete simulating.trail;
  return inScene(doc, courseOf(doc), { simulating });
}

/** An attempt that has not begun. */
export const puzzleDoc = (game: GameId, puzzle: Puzzle): Doc => newDoc(game, [puzzle.start], { trying: puzzle });

/** What can be handed on without giving anything away: a puzzle as it was set, a question without the input's answers. */
export function withoutSpoilers(doc: Doc): Doc {
  const puzzle = puzzleOf(doc);
  if (!puzzle) return simulationOf(doc)?.question ? { ...doc, expected: [] } : doc;
  const fresh = puzzleDoc(doc.game, { ...puzzle, guess: 0, isHandedIn: false });
  return inScene({ ...fresh, caption: doc.caption, name: doc.name, sceneId: doc.sceneId }, courseOf(doc));
}

/** The route, such as `lesson/<game>/3`, of a scene of a ready lesson. */
export function routeOf(doc: Doc): string | undefined {
  const course = courseOf(doc);
  return course && "builtIn" in course ? core.sceneRoute(doc.game, course.builtIn) : undefined;
}
