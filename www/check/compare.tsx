// The mistaken game beside the right one, on the same timeline.
import { lend } from "../ui/lend";
import "./check.css";
import { computed, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { BoardCanvas } from "../board/canvas";
import type { Picture } from "../board/picture";
import { focus } from "../board/state";
import { analysis, replay, view } from "../document/analysis";
import { change, current, doc, game, look } from "../document/store";
import { lab } from "../engine/lab";
import { causeAt, frameAt, lastStep, showPoint } from "../engine/replay";
import { type Replay, view as viewOf } from "../generated/core";
import { common } from "../messages/common";
import { messages } from "../messages/language";
import { clock, position, rival, seek } from "../player/player";
import { IconButton } from "../ui/icons";
import { catalogue, describeOutcome, entriesOf, textsOf } from "./mistakes";

const t = messages(
  {
    title: "Right and mistaken",
    right: "Right",
    wrong: "Mistaken",
    board: "The board as the mistaken program plays it",
    unit: { pinball: (step: number) => `Step ${step}`, snake: (step: number) => `Second ${step}` },
    differs: " is where they first differ.",
    same: "The two games are the same here.",
    go: "Go to the difference",
    state: (cell: string, direction: string, count: string) => `at ${cell}, facing ${direction}, ${count}`,
    count: { pinball: (count: number) => `score ${count}`, snake: (count: number) => `length ${count}` },
    over: "; the game is over",
    loops: "It has been in this very state before, so from here it goes round for ever.",
    skipped: "never tries this launch",
  },
  {
    title: "정답과 실수 비교",
    right: "올바른 풀이",
    wrong: "실수한 풀이",
    board: "실수한 프로그램이 보는 보드",
    unit: { pinball: (step) => `${step}단계`, snake: (step) => `${step}초` },
    differs: "에서 처음 달라집니다.",
    same: "여기서는 두 풀이가 똑같이 움직입니다.",
    go: "달라지는 곳으로",
    state: (cell, direction, count) => `${cell}, ${direction} 방향, ${count}`,
    count: { pinball: (count) => `${count}점`, snake: (count) => `길이 ${count}` },
    over: ", 게임 끝",
    loops: "전에 있었던 상태와 똑같아졌으므로 여기서부터 끝없이 돕니다.",
    skipped: "이 발사는 해 보지도 않음",
  },
);

/** A mistaken pinball answer means playing every launch, which only a small board allows in a frame. */
const LARGEST_SOLVED = 30;

const mistakes = computed(() => doc.value.mistakes ?? 0);
const canSolve = computed(
  () => !analysis.value?.problem && (game.value === "snake" || view.value.size <= LARGEST_SOLVED),
);
const outcome = computed(() =>
  analysis.value && canSolve.value ? lab.outcome(current.value, mistakes.value) : undefined,
);
const comparison = computed(
  () => replay.value && lab.compare(current.peek(), mistakes.value, frameAt(replay.value, 0)),
);
const asRead = computed(() => (comparison.value ? viewOf(comparison.value.asRead) : view.value));

const picture = computed<Picture>(() => {
  const run = comparison.value?.replay;
  const keepsApples = entriesOf(mistakes.value).some(({ id }) => id === "apple-stays");
  return {
    view: asRead.value,
    replay: run,
    time: Math.min(clock.value, run ? lastStep(run) : 0),
    showsRoute: true,
    keepsApples,
  };
});

export function RivalBoard(): VNode {
  useSignalEffect(() => {
    return lend(
      rival,
      comparison.value && { last: lastStep(comparison.value.replay), difference: comparison.value.difference },
    );
  });
  return (
    <>
      <b class="right">
        ✓ {t.right}: {analysis.value?.answer}
      </b>
      <b class="wrong" data-testid="mistaken-answer">
        ✗ {t.wrong}
        {outcome.value && `: ${describeOutcome(outcome.value)}`}
      </b>
      <BoardCanvas picture={picture} focus={focus} role="img" aria-label={t.board} />
    </>
  );
}

function describeState(run: Replay, wanted: number): string {
  const step = Math.min(wanted, lastStep(run));
  const [{ at, direction, count }, cause] = [frameAt(run, step), causeAt(run, step)];
  if (cause === "stopped" && game.value === "pinball") return t.skipped;
  return (
    t.state(showPoint(at), common.direction[direction], t.count[game.value](count)) +
    (cause && cause !== "loop" ? t.over : "")
  );
}

export function ComparePanel(): VNode {
  const [found, run] = [comparison.value, replay.value];
  const difference = found?.difference;
  const named = entriesOf(found?.culprit ?? mistakes.value).filter(({ bit }) =>
    catalogue.value.entries.some((entry) => entry.bit === bit),
  );
  const go = (): void => {
    if (difference !== undefined) seek(difference);
    else if (canSolve.value) {
      const { launch, step } = lab.atDifference(current.value, mistakes.value);
      look({ launch, step });
    }
  };
  return (
    <section class="card leading" aria-labelledby="compare-title" data-testid="comparison">
      <div class="heading">
        <h2 id="compare-title">{t.title}</h2>
        <button type="button" class="quiet" onClick={go}>
          {t.go}
        </button>
        <IconButton icon="close" label={common.close} onClick={() => change({ mistakes: 0 })} />
      </div>
      {found && run && difference !== undefined ? (
        <div>
          <p>
            <b>{t.unit[game.value](difference)}</b>
            {t.differs}
          </p>
          <p class="right">✓ {describeState(run, difference)}</p>
          <p class="wrong">✗ {describeState(found.replay, difference)}</p>
        </div>
      ) : (
        <p class="muted">{t.same}</p>
      )}
      {named.map((entry) => (
        <p key={entry.bit}>
          <b>{textsOf(entry).title}.</b> {textsOf(entry).explanation}
        </p>
      ))}
      {found && causeAt(found.replay, Math.min(position.value, lastStep(found.replay))) === "loop" && (
        <p class="warning">{t.loops}</p>
      )}
    </section>
  );
}
