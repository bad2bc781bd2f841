// The lesson being followed: a built-in one, named by the route, or one that came in the document.
import { computed } from "@preact/signals";
import { openAnother } from "../document/session";
import { current, doc, route, type State, sameCase } from "../document/store";
import { exampleDoc } from "../gallery/examples";
import type { GameId, Lesson } from "../generated/core";
import { openParts } from "../inside/panel";
import { PINBALL } from "./pinball";
import type { Scene } from "./scene";
import { SNAKE } from "./snake";

export const BUILT_IN: Record<GameId, Scene[]> = { pinball: PINBALL, snake: SNAKE };

function parse(path = ""): { game: GameId; index: number; scene: Scene } | undefined {
  const [, game, number = "1"] = /^lesson\/(pinball|snake)(?:\/(\d+))?\/?$/.exec(path) ?? [];
  const scene = game && BUILT_IN[game as GameId][Number(number) - 1];
  return scene ? { game: game as GameId, index: Number(number) - 1, scene } : undefined;
}

/** The built-in scene that a route such as `lesson/snake/3` names. */
export function stateAt(path: string): State | undefined {
  const found = parse(path);
  if (!found) return undefined;
  const { game, scene } = found;
  openParts.value = scene.shows ?? [];
  return { doc: { ...exampleDoc(game, scene), step: scene.step ?? 0, question: scene.ask }, route: path };
}

export const builtIn = computed(() => parse(route.value));

export const position = computed(() => {
  const { lesson } = doc.value;
  if (builtIn.value) return { index: builtIn.value.index, count: BUILT_IN[builtIn.value.game].length };
  return lesson && { index: lesson.current, count: lesson.scenes.length };
});

export function sceneState(lesson: Lesson, index: number): State | undefined {
  const scene = lesson.scenes[index];
  return scene && { doc: { ...scene, lesson: { ...lesson, current: index } } };
}

export function openState(next: State | undefined): void {
  if (next) openAnother(next);
}

export const startLesson = (game: GameId, index = 0): void =>
  openState(stateAt(`lesson/${game}${index === 0 ? "" : `/${index + 1}`}`));

export function goToScene(index: number): void {
  const [known, { lesson }] = [builtIn.peek(), doc.peek()];
  if (known) startLesson(known.game, index);
  else if (lesson) openState(sceneState(lesson, index));
}

export const isSceneEdited = computed(() => {
  const [known, { lesson, selected }] = [builtIn.value, doc.value];
  const original = (known ? exampleDoc(known.game, known.scene) : lesson?.scenes[lesson.current])?.cases[selected];
  return !original || !sameCase(original, current.value);
});
