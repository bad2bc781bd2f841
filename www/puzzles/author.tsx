// Setting a puzzle on the board shown. The solver checks it before it can be shared.

import { signal, useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { overlay, pickCell } from "../board/state";
import { catalogue, textsOf } from "../check/mistakes";
import { view } from "../document/analysis";
import { openAnother } from "../document/session";
import { current, game, newDoc } from "../document/store";
import { lab } from "../engine/lab";
import { cellIndex, isOnBoard, samePoint } from "../engine/replay";
import { type Doc, edit, type Goal, type Point, type Puzzle } from "../generated/core";
import { SHAPES } from "../messages/common";
import { messages } from "../messages/language";
import { share } from "../share/state";
import { Check } from "../ui/fields";
import { lend } from "../ui/lend";
import { TextField } from "../ui/text-field";
import { drawLocks } from "./locks";
import { BUDGET, Busy, useSolver } from "./solver";
import { describePar, goalNames, hasTarget, isSolved } from "./words";

const t = messages(
  {
    heading: "Set a puzzle on this board",
    goal: "Goal",
    title: "Title",
    note: "Note",
    blocks: "Blocks to place",
    block: (block: number) => `How many of block ${block}`,
    lock: "Click empty cells to lock or unlock them",
    target: "Target (empty: the par)",
    mistake: "Mistake",
    check: "Check the puzzle",
    solvable: "✓ It can be solved.",
    par: (par: string) => `Par: ${par}.`,
    impossible: "✗ Impossible: the search tried everything.",
    notFound: "✗ No solution was found in time.",
    trivial: "✗ The board solves it as it stands.",
    unplayable: "✗ This board cannot be played yet.",
    share: "Share the puzzle",
    play: "Try it",
  },
  {
    heading: "이 보드로 퍼즐 내기",
    goal: "목표",
    title: "제목",
    note: "메모",
    blocks: "놓을 블록",
    block: (block) => `${block}번 블록 개수`,
    lock: "빈칸을 눌러 잠그거나 풀기",
    target: "목표치 (비우면 기준 기록)",
    mistake: "실수",
    check: "퍼즐 검증",
    solvable: "✓ 풀 수 있습니다.",
    par: (par) => `기준 기록: ${par}`,
    impossible: "✗ 풀 수 없습니다. 모든 경우를 확인했습니다.",
    notFound: "✗ 제한 시간 안에 풀이를 찾지 못했습니다.",
    trivial: "✗ 지금 보드 그대로 이미 풀려 있습니다.",
    unplayable: "✗ 아직 실행할 수 없는 보드입니다.",
    share: "퍼즐 공유",
    play: "풀어 보기",
  },
);

const settings = signal({
  goal: "" as Goal | "",
  title: "",
  text: "",
  counts: [1, 0, 1, 0, 0],
  locked: [] as Point[],
  target: "",
  mistake: 0,
});
const set = (parts: Partial<typeof settings.value>): void => {
  settings.value = { ...settings.peek(), ...parts };
};

const goals = (): Goal[] => (Object.keys(goalNames) as Goal[]).filter((goal) => lab.suits(goal, game.value));

function draft(): Puzzle {
  const { counts, locked, target, mistake } = settings.value;
  const goal = goals().find((known) => known === settings.value.goal) ?? (goals()[0] as Goal);
  // Steering from the very start drops every turn, which the player is to find.
  const start =
    (goal.startsWith("eat-") && edit(current.value, { steer: { second: 0, direction: "right" } })) || current.value;
  const puzzle = { ...lab.newPuzzle(goal, start), target: Number(target) };
  const [{ entries }, { cells, size }] = [catalogue.value, view.value];
  if (goal === "expose")
    return { ...puzzle, mistakes: (entries.find(({ bit }) => bit === mistake) ?? entries[0])?.bit ?? 0 };
  if (goal !== "place-blocks") return puzzle;
  return {
    ...puzzle,
    blocks: counts.flatMap((count, index) => Array(count).fill(index + 1)),
    locked: locked.filter((at) => isOnBoard(at, size) && cells[cellIndex(at, size)] === 0),
  };
}

const docOf = (puzzle: Puzzle): Doc => {
  const { title, text } = settings.peek();
  return {
    ...newDoc(game.peek(), [puzzle.start]),
    puzzle,
    caption: title || text ? { title, text, question: "", explanation: "" } : undefined,
  };
};

export function Author(): VNode {
  const solver = useSolver();
  const isLocking = useSignal(false);
  const result = useSignal<{
    state: "solvable" | "impossible" | "notFound" | "trivial" | "unplayable";
    puzzle: Puzzle;
  }>();
  const { title, text, counts, target } = settings.value;
  const drafted = draft();
  const { goal } = drafted;
  const key = JSON.stringify({ ...drafted, start: undefined });

  useSignalEffect(() => {
    const { locked, goal } = draft();
    const toggle = (at: Point): void =>
      set({
        locked: locked.some((other) => samePoint(at, other))
          ? locked.filter((other) => !samePoint(at, other))
          : [...locked, at],
      });
    const returns = [
      lend(overlay, drawLocks(locked)),
      lend(pickCell, isLocking.value && goal === "place-blocks" ? toggle : undefined),
    ];
    return () => {
      for (const giveBack of returns) giveBack();
    };
  });
  const checked = useSignal<[string, unknown]>();
  const verify = async (): Promise<void> => {
    checked.value = [key, current.peek()];
    result.value = undefined;
    const found = await solver.run("solvePuzzle", drafted, BUDGET);
    if (!found) {
      if (lab.verdict(docOf(drafted))?.code === "unplayable") result.value = { state: "unplayable", puzzle: drafted };
      return;
    }
    const par = hasTarget(goal)
      ? { par: found.value, isParOptimal: found.isOptimal, target: target ? drafted.target : found.value }
      : {};
    const puzzle = { ...drafted, ...par };
    const isSolvable = target && hasTarget(goal) ? found.isSolved : found.isSolved || hasTarget(goal);
    const failure = found.isOptimal ? "impossible" : "notFound";
    result.value = {
      puzzle,
      state: !isSolvable ? failure : isSolved(lab.verdict(docOf(puzzle))) ? "trivial" : "solvable",
    };
  };
  const shown = checked.value?.[0] === key && checked.value[1] === current.value ? result.value : undefined;
  const whole = (input: HTMLInputElement, most: number): number =>
    Math.max(0, Math.min(Math.floor(input.valueAsNumber) || 0, most));

  return (
    <section class="card" aria-labelledby="setter-title" data-testid="setter">
      <h2 id="setter-title">{t.heading}</h2>
      <label class="field">
        <span class="small muted">{t.goal}</span>
        <select value={goal} onChange={(event) => set({ goal: event.currentTarget.value as Goal, target: "" })}>
          {goals().map((each) => (
            <option key={each} value={each}>
              {goalNames[each]}
            </option>
          ))}
        </select>
      </label>
      {goal === "place-blocks" && (
        <>
          <fieldset class="counts" aria-label={t.blocks}>
            {counts.map((count, index) => (
              <label key={SHAPES[index + 1]}>
                {SHAPES[index + 1]}
                <input
                  type="number"
                  min={0}
                  max={9}
                  aria-label={t.block(index + 1)}
                  value={count}
                  onChange={(event) => set({ counts: counts.with(index, whole(event.currentTarget, 9)) })}
                />
              </label>
            ))}
          </fieldset>
          <Check checked={isLocking.value} onChange={(on) => (isLocking.value = on)}>
            {t.lock}
          </Check>
        </>
      )}
      {goal === "expose" && (
        <select
          aria-label={t.mistake}
          value={drafted.mistakes}
          onChange={(event) => set({ mistake: Number(event.currentTarget.value) })}
        >
          {catalogue.value.entries.map((entry) => (
            <option key={entry.bit} value={entry.bit}>
              {textsOf(entry).title}
            </option>
          ))}
        </select>
      )}
      {hasTarget(goal) && (
        <label class="row small">
          {t.target}
          <input
            type="number"
            min={0}
            value={target}
            onInput={({ currentTarget }) => set({ target: currentTarget.value && String(whole(currentTarget, 1e7)) })}
          />
        </label>
      )}
      <TextField label={t.title} value={title} onInput={(value) => set({ title: value })} />
      <TextField label={t.note} isLong value={text} onInput={(value) => set({ text: value })} />
      <button type="button" disabled={solver.isBusy.value} onClick={verify}>
        {t.check}
      </button>
      <Busy solver={solver} />
      <p role="status" class={shown?.state === "solvable" ? "right" : "wrong"}>
        {shown &&
          `${t[shown.state]} ${hasTarget(goal) && shown.state !== "unplayable" ? t.par(describePar(shown.puzzle)) : ""}`}
      </p>
      {shown?.state === "solvable" && (
        <div class="row">
          <button type="button" onClick={() => openAnother({ doc: docOf(shown.puzzle) })}>
            {t.play}
          </button>
          <button type="button" class="primary" onClick={() => share(docOf(shown.puzzle))}>
            {t.share}
          </button>
        </div>
      )}
    </section>
  );
}
