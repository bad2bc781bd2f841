// The simulator: what the problem asks, a board to try it on, and its input.

import type { FunctionComponent, VNode } from "preact";
import { core } from "../../engine/core";
import { messages } from "../../ui/language";
import { lazy } from "../../ui/lazy";
import { Answer } from "../shared/answer";
import type { App } from "../shared/app";
import { BoardScreen, ComparePanel } from "../shared/board-screen";
import { Tabs } from "../shared/tabs";
import type { BoardViewModel } from "../shared/view-model";
import { viewModelAt } from "../shared/view-model";

const PredictPanel = lazy(async () => (await import("../shared/predict")).PredictPanel);

const t = messages(
  { rules: "Rules and input", lesson: "Start the lesson", predict: "Predict" },
  { rules: "규칙과 입력 형식", lesson: "수업 시작", predict: "예측하기" },
);

function Headline({ model: { app, store, session, quiz, player, game } }: { model: BoardViewModel }): VNode {
  const { headline, gist, judge } = game.value.words;
  const predict = (): void => {
    quiz.askAgain();
    // Rewind if the replay is at its last step, which would show the answer.
    if (player.position.peek() >= player.last.peek()) player.seek(0);
    store.changeSimulation({ question: game.peek().words.firstQuestion });
  };
  const link = (label: string, act: () => void): VNode => (
    <button type="button" class="quiet" onClick={act}>
      {label}
    </button>
  );
  return (
    <>
      <h2 class="headline">
        {headline} <small class="muted">{judge}</small>
      </h2>
      <p class="gist muted">{gist}</p>
      <div class="links">
        {link(t.rules, () => app.show({ kind: "problem" }))}
        {game.value.lesson && link(t.lesson, () => session.openLink(`#${core.sceneRoute(store.game.peek(), 0)}`))}
        {link(t.predict, predict)}
      </div>
    </>
  );
}

export function simulatorScreen(app: App): FunctionComponent {
  const model = viewModelAt(app, "simulator");
  return () => {
    const [asks, isComparing] = [model.store.simulation.value?.question, model.results.isComparing.value];
    const head = (
      <div class="card">
        {asks && <PredictPanel model={model} />}
        {isComparing && <ComparePanel model={model} />}
        {!asks && !isComparing && <Headline model={model} />}
        <Answer model={model} />
      </div>
    );
    return (
      <BoardScreen model={model} kind="simulator" head={head}>
        <Tabs model={model} />
      </BoardScreen>
    );
  };
}
