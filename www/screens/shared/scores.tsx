// For games with launches, shows the score map's legend and the scores of the four launches from one cell.

import type { VNode } from "preact";

import { ARROWS, DIRECTIONS, isOnBoard, scoreOf } from "../../engine/grid";
import { launchOf } from "../../engine/replay";
import { common } from "../../ui/common";
import { showPoint } from "../../ui/counting";
import { Checkbox } from "../../ui/fields";
import { messages } from "../../ui/language";
import { isWide } from "../../ui/media";
import type { BoardViewModel } from "./view-model";

const t = messages(
  {
    map: "Score map",
    legend: "The best score from each cell",
    best: "Show best launch",
    from: (cell: string) => `Launch from ${cell}`,
    launch: (direction: string, score: number) => `Launch ${direction}: scores ${score}`,
  },
  {
    map: "점수 맵",
    legend: "그 칸에서 발사할 때의 최고 점수",
    best: "최고 점수 경로 보기",
    from: (cell) => `${cell}에서 발사`,
    launch: (direction, score) => `${direction}으로 발사: ${score}점`,
  },
);

export function Scores({ model }: { model: BoardViewModel }): VNode | null {
  const { app, store, results, viewState } = model;
  if (!model.game.value.choosesLaunch || results.isComparing.value || results.isAnswerHidden.value) return null;
  const [map, replay, selectedCell] = [results.scoreMap.value, results.replay.value, viewState.selectedCell.value];
  const at = (selectedCell && isOnBoard(selectedCell, results.view.value.size)
    ? selectedCell
    : replay && launchOf(replay).at) ?? {
    row: 1,
    column: 1,
  };
  return (
    <div class={isWide.value ? "scores small" : "card scores small"}>
      <div class={app.showsScoreMap.value ? "legend" : "legend is-off"} data-testid="legend">
        <Checkbox checked={app.showsScoreMap.value} onChange={(checked) => (app.showsScoreMap.value = checked)}>
          {t.map}
        </Checkbox>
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
      <button type="button" class="quiet" disabled={!results.solved.value?.best} onClick={model.showBestLaunch}>
        {t.best}
      </button>
    </div>
  );
}
