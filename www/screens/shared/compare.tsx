// Shows a game with mistakes, or the user's program, beside the correct game on the same timeline.

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { valuesAt } from "../../engine/frames";
import { cellPoint } from "../../engine/grid";
import { entriesOf } from "../../engine/mistakes";
import { causeAt, frameAt, lastStep, moveAt } from "../../engine/replay";
import { slowRunner } from "../../engine/teaching";
import type { Replay } from "../../engine/types";
import { isOutcomeHeavy } from "../../engine/workload";
import { BoardCanvas } from "../../parts/board/canvas";
import { describeStep } from "../../parts/player/sentence";
import { common } from "../../ui/common";
import { countAs, showPoint } from "../../ui/counting";
import { IconButton } from "../../ui/icons";
import { localize, messages } from "../../ui/language";
import { casesOf } from "../../work/comparison";
import type { BoardViewModel } from "./view-model";
import "./compare.css";

const t = messages(
  {
    title: "The correct solution and the mistake",
    board: "The board of the program with the mistake",
    differs: " is where they first differ.",
    same: "The mistake makes no difference on this board.",
    go: "Go to the difference",
    state: (cell: string, direction: string, count: string) => `at ${cell}, facing ${direction}, ${count}`,
    holds: (cell: string, value: number) => `After this step, ${cell} holds ${value}.`,
    over: "; the game is over",
    loops: "It has been in exactly this state before, so from here it loops for ever.",

    rules: "By the rules",
    yours: "Your program",
    ownTitle: "The rules and your program",
    ownBoard: "The path of your program, with the values of its array",
    numbered: (first: number, isTransposed: boolean) =>
      `Cells are numbered as in the program: from ${first}, ${isTransposed ? "column" : "row"} first.`,
  },
  {
    title: "정답과 실수 비교",
    board: "실수한 코드가 보는 보드",
    differs: "에서 처음 달라집니다.",
    same: "이 보드에서는 두 코드가 똑같이 동작합니다.",
    go: "달라지는 곳 보기",
    state: (cell, direction, count) => `${cell}, ${direction} 방향, ${count}`,
    holds: (cell, value) => `이 이동이 끝나면 ${cell} 칸의 값은 ${value}입니다.`,
    over: ", 게임 끝",
    loops: "이미 방문한 상태로 돌아왔으므로 여기서부터 무한 루프입니다.",

    rules: "규칙대로",
    yours: "내 코드",
    ownTitle: "규칙과 내 코드 비교",
    ownBoard: "내 코드의 경로와 배열의 값",
    numbered: (first, isTransposed) => `칸 번호는 코드와 같습니다: ${first}부터, ${isTransposed ? "열" : "행"} 먼저.`,
  },
);

export function SecondBoard({
  model: { results, secondPicture, viewState, game, programSource },
}: {
  model: BoardViewModel;
}): VNode {
  const [{ solved }, own, outcome] = [results, results.programPath.value, results.secondOutcome.value];
  const picture = useComputed(
    () => secondPicture.value ?? { look: game.value.look, view: results.view.value, time: 0 },
  );
  useLayoutEffect(() => {
    countAs(own?.numbering);
    return () => countAs();
  }, [own]);
  const isRight = own !== undefined && !own.departure;
  return (
    <>
      <b class="right">
        ✓ {own ? t.rules : common.right}: {solved.value?.answer}
      </b>
      <b class={isRight ? undefined : "wrong"} data-testid="mistaken-answer">
        {!isRight && "✗ "}
        {own ? t.yours : common.mistaken}
        {outcome && `: ${localize(outcome)}`}
        {own?.values.length && programSource.value.array ? <code>{programSource.value.array}[][]</code> : null}
      </b>
      <BoardCanvas picture={picture} focus={viewState.focus} role="img" aria-label={own ? t.ownBoard : t.board} />
    </>
  );
}

function describeState({ game }: BoardViewModel, run: Replay, wanted: number): string {
  const [{ amount, skipped }, step] = [game.value.words, Math.min(wanted, lastStep(run))];
  if (!amount) return describeStep(run, step).replaceAll("*", "");
  const [{ at, direction, count }, cause] = [frameAt(run, step), causeAt(run, step)];
  if (cause === "stopped" && moveAt(run, step)?.events.length === 1 && skipped) return skipped;
  return t.state(showPoint(at), common.direction[direction], amount(count)) + (cause && cause !== "loop" ? t.over : "");
}

/** Describes a step of both games. If the words would be the same, it names the first cell whose values differ. */
function describeBoth(model: BoardViewModel, runs: [Replay, Replay], step: number): string[] {
  const [view, layerCount] = [model.results.view.value, model.game.value.look.layers?.length];
  const sentences = runs.map((run) => describeState(model, run, step));
  if (sentences[0] !== sentences[1] || !model.game.value.header) return sentences;
  const [right, mistaken] = [valuesAt(view, runs[0], step, layerCount), valuesAt(view, runs[1], step, layerCount)];
  const index = right.findIndex((value, at) => value !== mistaken[at]);
  if (index < 0) return sentences;
  const cell = showPoint(cellPoint(index % view.cells.length, view.size));
  return [right, mistaken].map((values) => t.holds(cell, values[index] ?? 0));
}

export function ComparePanel({ model }: { model: BoardViewModel }): VNode {
  const { store, results, player } = model;
  const [found, run, mistakes] = [results.comparison.value, results.replay.value, results.mistakes.value];
  const [difference, own] = [found?.difference, results.programPath.value];
  const loops = useComputed(() => {
    const second = results.comparison.value?.replay;
    return second && causeAt(second, Math.min(player.position.value, lastStep(second))) === "loop";
  });
  const go = async (): Promise<void> => {
    const [input, doc] = [store.caseInInput.peek(), store.doc.peek()];
    if (difference !== undefined) return player.seek(difference);
    if (!results.secondOutcome.peek()) return;
    const { value } = await slowRunner.ask("atDifference", [input, mistakes], isOutcomeHeavy(casesOf(input)));
    if (value && doc === store.doc.peek()) store.select({ launch: value.launch, step: value.step });
  };
  return (
    <section class="stack" aria-labelledby="compare-title" data-testid="comparison">
      <div class="heading">
        <h2 id="compare-title">{own ? t.ownTitle : t.title}</h2>
        <button type="button" class="quiet" hidden={own && !own.departure} onClick={go}>
          {t.go}
        </button>
        <IconButton icon="close" label={common.close} onClick={() => store.changeSimulation({ mistakes: [] })} />
      </div>
      {own ? (
        <p class="muted">{t.numbered(own.numbering.first, own.numbering.isTransposed)}</p>
      ) : found && run && difference !== undefined ? (
        <div>
          <p>
            <b>{model.game.value.words.step(difference)}</b>
            {t.differs}
          </p>
          {describeBoth(model, [run, found.replay], difference).map((sentence, index) => (
            <p key={index} class={index === 0 ? "right" : "wrong"}>
              {index === 0 ? "✓" : "✗"} {sentence}
            </p>
          ))}
        </div>
      ) : (
        <p class="muted">
          {results.isWorking.value || results.isComparisonWorking.value ? common.working : found && t.same}
        </p>
      )}
      {entriesOf(store.game.value, found?.culprit === undefined ? mistakes : [found.culprit]).map((entry) => (
        <p key={entry.title.en}>
          <b>{localize(entry.title)}.</b> {localize(entry.explanation)}
        </p>
      ))}
      {loops.value && <p class="warning">{t.loops}</p>}
    </section>
  );
}
