// The rules' board beside a program's array. It follows the recording if the two have been matched, and otherwise has
// a slider of its own.

import { useComputed, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { BoardCanvas } from "../../parts/board/canvas";
import type { Picture } from "../../parts/board/picture";
import { describeStep } from "../../parts/player/sentence";
import type { BoardViewModel } from "../../screens/shared/view-model";
import { messages } from "../../ui/language";
import type { ComparedRun } from "../wasm";
import type { RecordingViewer } from "./viewer";

const t = messages(
  { title: "By the rules", step: "Step of the rules" },
  { title: "규칙대로", step: "규칙대로 진행한 위치" },
);

interface Props {
  model: BoardViewModel;
  viewer: RecordingViewer;
  compared: ComparedRun;
}

export function RulesPane({ model, viewer, compared: { matchingSteps, difference } }: Props): VNode {
  const { player, results } = model;
  // The rules' board shows the state that the program is working towards.
  useSignalEffect(() => {
    const { step } = viewer.frame.value;
    const [, matching] = matchingSteps.find(([own]) => own >= step) ?? matchingSteps.at(-1) ?? [];
    const ruleStep = viewer.isAtDifference.value ? difference?.step : matching;
    if (ruleStep !== undefined) model.store.goTo(ruleStep);
  });
  const picture = useComputed(
    (): Picture => ({
      ...model.picture.value,
      firstIndex: difference?.firstIndex ?? 0,
      marks: difference && viewer.isAtDifference.value ? [{ at: difference.cell, kind: "error" }] : [],
    }),
  );
  const sentence = results.replay.value && describeStep(results.replay.value, results.step.value).replaceAll("*", "");
  return (
    <div class="pane" data-testid="rules-board">
      <b>{t.title}</b>
      <BoardCanvas picture={picture} role="img" aria-label={`${t.title}: ${sentence}`} />
      {matchingSteps.length === 0 && (
        <input
          type="range"
          aria-label={t.step}
          aria-valuetext={sentence}
          min={0}
          max={player.last.value}
          value={player.position.value}
          onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
        />
      )}
    </div>
  );
}
