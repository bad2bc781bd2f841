// The screen for a lesson scene: a slide with only the relevant views, or the full board editor for a puzzle or a "what
// if".

import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { core } from "../../engine/core";
import { Answer } from "../shared/answer";
import type { App } from "../shared/app";
import { PuzzleTabs } from "../shared/attempt";
import { BoardScreen, ComparePanel } from "../shared/board-screen";
import { lessonOfGame } from "../shared/game";
import { Prediction } from "../shared/predict";
import { ReplayControls } from "../shared/replay";
import { useShortcuts } from "../shared/shortcuts";
import { RunningLine } from "../shared/stage";
import { Tabs } from "../shared/tabs";
import type { BoardViewModel } from "../shared/view-model";
import { viewModelAt } from "../shared/view-model";
import { LessonPlayer } from "./lesson-player";
import type { OpenLesson } from "./open-lesson";
import { SceneCard, WhatIfCard } from "./scene";
import { MAX_INPUT_LINES, Views } from "./views";
import "./slide.css";

function Slide({
  model,
  lessonPlayer,
  openLesson,
}: {
  model: BoardViewModel;
  lessonPlayer: LessonPlayer;
  openLesson: OpenLesson;
}): VNode {
  const { store, results, player } = model;
  useShortcuts(model, model, undefined, lessonPlayer.click);
  useLayoutEffect(() => player.pause, [player]);
  useLayoutEffect(() => void scrollTo(0, 0), [store.openKey.value]);
  // Scheduled events are not visible on the board, so a user-written scene with any shows its input, if it is short.
  const needsInput =
    store.cases.value.length === 1 &&
    results.view.value.schedule.steps.length > 0 &&
    core.explain(store.current.value, MAX_INPUT_LINES, MAX_INPUT_LINES + 1).length === 0;
  const names = openLesson.builtInScene ? (openLesson.builtInScene.shows ?? []) : needsInput ? ["input"] : [];
  // The board's answer would be taken for the answer to a question about one launch or one step.
  const asksSomethingElse = (store.simulation.value?.question ?? "answer") !== "answer";
  // The text of a built-in scene already explains its mistake.
  const explainsMistake = results.isComparing.value && !openLesson.builtInScene;
  return (
    <main class={names.includes("search") || openLesson.builtInScene?.clicks === "none" ? "slide is-still" : "slide"}>
      <div class="words">
        <SceneCard model={model} lessonPlayer={lessonPlayer} openLesson={openLesson} />
        <div class="card for-student" hidden={asksSomethingElse && !explainsMistake}>
          {explainsMistake && <ComparePanel model={model} />}
          <Answer model={model} />
        </div>
      </div>
      <Views model={model} lessonPlayer={lessonPlayer} names={names} />
      <div class="card replay">
        <ReplayControls model={model}>
          <RunningLine model={model} />
        </ReplayControls>
      </div>
      <Tabs model={model} offered={[]} hidesInput />
    </main>
  );
}

function PuzzleScene(props: { model: BoardViewModel; lessonPlayer: LessonPlayer; openLesson: OpenLesson }): VNode {
  const { model, lessonPlayer } = props;
  useLayoutEffect(() => void scrollTo(0, 0), [model.store.openKey.value]);
  return (
    <BoardScreen model={model} kind="trying explaining" head={<SceneCard {...props} />} onClicker={lessonPlayer.click}>
      <div class="card">
        <Answer model={model} />
      </div>
      <PuzzleTabs model={model} />
    </BoardScreen>
  );
}

export async function sceneScreen(app: App): Promise<FunctionComponent> {
  const builtInLessons = await app.loadAll(lessonOfGame);
  const model = viewModelAt(app, "scene");
  const lessonPlayer = new LessonPlayer(model, builtInLessons);
  return () => {
    const openLesson = lessonPlayer.openLesson.value;
    if (!openLesson) return null;
    if (model.store.puzzle.value)
      return <PuzzleScene model={model} lessonPlayer={lessonPlayer} openLesson={openLesson} />;
    if (!lessonPlayer.isWhatIf.value)
      return <Slide model={model} lessonPlayer={lessonPlayer} openLesson={openLesson} />;
    const head = (
      <div class="card">
        <WhatIfCard lessonPlayer={lessonPlayer} openLesson={openLesson} />
        {model.store.simulation.value?.question && <Prediction model={model} />}
        {model.results.isComparing.value && <ComparePanel model={model} />}
        <Answer model={model} />
      </div>
    );
    return (
      <BoardScreen model={model} kind="following explaining" head={head} onClicker={lessonPlayer.click}>
        <Tabs model={model} />
      </BoardScreen>
    );
  };
}
