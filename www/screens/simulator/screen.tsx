// The first screen: what the problem asks, a board to try it on, and its input.

import type { FunctionComponent } from "preact";
import { presenterText } from "../../parts/player/presenter";
import { messages } from "../../ui/language";
import { lazy } from "../../ui/lazy";
import { MenuItem } from "../../ui/menu";
import { Answer } from "../shared/answer";
import type { App } from "../shared/app";
import { BoardScreen, ComparePanel } from "../shared/board-screen";
import { Gist } from "../shared/gist";
import { Tabs } from "../shared/tabs";
import type { BoardViewModel } from "../shared/view-model";
import { viewModelAt } from "../shared/view-model";
import { Welcome } from "./welcome";

const PredictPanel = lazy(async () => (await import("../shared/predict")).PredictPanel);

const t = messages(
  { check: "Check my program", predict: "Predict the answer" },
  { check: "내 코드 검사", predict: "정답 예측해 보기" },
);

function predict({ store, quiz, player, game }: BoardViewModel): void {
  quiz.askAgain();
  // Rewind if the replay is at its last step, which would show the answer.
  if (player.position.peek() >= player.last.peek()) player.seek(0);
  store.changeSimulation({ question: game.peek().words.firstQuestion });
  scrollTo(0, 0);
}

export function simulatorScreen(app: App): FunctionComponent {
  const model = viewModelAt(app, "simulator");
  return () => {
    const [asks, isComparing] = [model.store.simulation.value?.question, model.results.isComparing.value];
    const isPlain = !asks && !isComparing;
    const head = (
      <div class="card">
        {asks && <PredictPanel model={model} />}
        {isComparing && <ComparePanel model={model} />}
        {isPlain && <h2 class="headline">{model.game.value.words.headline}</h2>}
        {isPlain && <Gist model={model} />}
        <Answer model={model}>
          {isPlain && (
            <button type="button" class="primary check-offer" onClick={() => app.session.goTo("check")}>
              {t.check}
            </button>
          )}
        </Answer>
      </div>
    );
    const menu = (
      <>
        <MenuItem onClick={() => predict(model)}>{t.predict}</MenuItem>
        <MenuItem onClick={app.presenter.toggle}>{presenterText.enter}</MenuItem>
      </>
    );
    return (
      <>
        {isPlain && <Welcome app={app} />}
        <BoardScreen model={model} kind={isPlain ? "simulator" : "simulator explaining"} head={head}>
          <Tabs model={model} menu={menu} />
        </BoardScreen>
      </>
    );
  };
}
