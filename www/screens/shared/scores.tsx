// For games with launches, offers the score map. With it come its legend and the scores of one cell's launches.

import type { VNode } from "preact";

import { ARROWS, DIRECTIONS, isOnBoard, scoreOf } from "../../engine/grid";
import { launchOf } from "../../engine/replay";
import { common } from "../../ui/common";
import { showPoint } from "../../ui/counting";
import { Checkbox } from "../../ui/fields";
import { messages } from "../../ui/language";
import type { BoardViewModel } from "./view-model";

const t = messages(
  {
    map: "Score map",
    legend: "Each cell shows the best score of a launch from there.",
    best: "Show the best launch",
    from: (cell: string) => `Launch from ${cell}`,
    launch: (direction: string, score: number) => `Launch ${direction}: scores ${score}`,
  },
  {
    map: "점수 맵",
    legend: "칸마다 그 칸에서 발사할 때의 최고 점수가 적혀 있습니다.",
    best: "최고 점수 경로 보기",
    from: (cell) => `${cell}에서 발사`,
    launch: (direction, score) => `${direction}으로 발사: ${score}점`,
  },
);

export function Scores({ model }: { model: BoardViewModel }): VNode | null {
  const { app, store, results, viewState } = model;
  if (!model.game.value.choosesLaunch || results.isComparing.value || results.isAnswerHidden.value) return null;
  const [map, replay, selectedCell] = [results.scoreMap.value, results.replay.value, viewState.selectedCell.value];
  const isOn = app.showsScoreMap.value;
  const at = (selectedCell && isOnBoard(selectedCell, results.view.value.size)
    ? selectedCell
    : replay && launchOf(replay).at) ?? {
    row: 1,
    column: 1,
  };
  return (
    <div class="scores small">
      <Checkbox checked={isOn} onChange={(checked) => (app.showsScoreMap.value = checked)}>
        {t.map}
      </Checkbox>
      {isOn && (
        <>
          <div class="legend" data-testid="legend">
            <p class="scale">
              0<i />
              {map?.best}
            </p>
            <p class="muted">{t.legend}</p>
          </div>
          <div class="launches" data-testid="cell-scores">
            <p class="muted">{t.from(showPoint(at))}</p>
            {DIRECTIONS.map((direction) => {
              const score = map ? scoreOf(map, { at, direction }) : -1;
              return (
                <button
                  key={direction}
                  type="button"
                  style={{ gridArea: direction }}
                  disabled={score < 0}
                  title={score < 0 ? undefined : t.launch(common.direction[direction], score)}
                  onClick={() => store.select({ launch: { at, direction } })}
                >
                  {ARROWS[direction]} <b>{score < 0 ? "–" : score}</b>
                </button>
              );
            })}
          </div>
        </>
      )}
      {store.doc.value.launch && results.solved.value?.best && (
        <button type="button" class="quiet" onClick={model.showBestLaunch}>
          {t.best}
        </button>
      )}
    </div>
  );
}
