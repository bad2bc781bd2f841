// The simulator: what the problem asks, a board to try it on, and its input.

import type { FunctionComponent, VNode } from "preact";
import { core } from "../../engine/core";
import { messages } from "../../ui/language";
import { lazy } from "../../ui/lazy";
import { Answer } from "../desk/answer";
import type { Desk } from "../desk/desk";
import { deskAt } from "../desk/desk";
import type { Room } from "../desk/room";
import { Tabs } from "../desk/tabs";
import { ComparePanel, Workbench } from "../desk/workbench";

const PredictPanel = lazy(async () => (await import("../desk/predict")).PredictPanel);

const t = messages(
  { rules: "Rules and input", lesson: "Start the lesson", predict: "Predict" },
  { rules: "규칙과 입력 형식", lesson: "수업 시작", predict: "예측하기" },
);

function Headline({ desk: { room, store, session, quiz, player, game } }: { desk: Desk }): VNode {
  const { headline, gist, judge } = game.value.words;
  const predict = (): void => {
    quiz.askAgain();
    // The last step is the answer.
    if (player.position.peek() >= player.last.peek()) player.seek(0);
    store.changeStudy({ question: core.hasLaunches(store.game.peek()) ? "final-count" : "answer" });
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
        {link(t.rules, () => room.show({ kind: "problem" }))}
        {link(t.lesson, () => session.openLink(`#${core.sceneRoute(store.game.peek(), 0)}`))}
        {link(t.predict, predict)}
      </div>
    </>
  );
}

export function simulatorScreen(room: Room): FunctionComponent {
  const desk = deskAt(room, "simulator");
  return () => {
    const [asks, isComparing] = [desk.store.study.value?.question, desk.showing.isComparing.value];
    const head = (
      <div class="card">
        {asks && <PredictPanel desk={desk} />}
        {isComparing && <ComparePanel desk={desk} />}
        {!asks && !isComparing && <Headline desk={desk} />}
        <Answer desk={desk} />
      </div>
    );
    return (
      <Workbench desk={desk} kind="simulator" head={head}>
        <Tabs desk={desk} />
      </Workbench>
    );
  };
}
