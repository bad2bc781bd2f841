// The screen for creating a puzzle from the current board. The solver checks it before it is tried, shared or added.

import { computed } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { catalogueOf } from "../../engine/mistakes";
import { teaching } from "../../engine/teaching";
import type { Doc, Goal, Puzzle } from "../../engine/types";
import type { Picture } from "../../parts/board/picture";
import { Checkbox } from "../../ui/fields";
import { localize, messages } from "../../ui/language";
import { TextField } from "../../ui/text-field";
import { puzzleDoc } from "../../work/activity";
import { Answer } from "../shared/answer";
import type { App } from "../shared/app";
import { BoardScreen } from "../shared/board-screen";
import { changeMarks } from "../shared/picture";
import { Busy, SEARCH_MILLISECONDS, useSolver } from "../shared/solver";
import { Tabs } from "../shared/tabs";
import type { BoardViewModel } from "../shared/view-model";
import { viewModelAt } from "../shared/view-model";
import { AddToLesson } from "./add-to-lesson";
import { OwnSolution } from "./own-solution";
import { PuzzleForm, startTrial } from "./puzzle-form";
import "./puzzles.css";

/** The count of each kind of block is one digit, which fits its narrow field. */
const MAX_BLOCK_COUNT = 9;
/** A typed target is capped so that it always fits the core's integer type. */
const MAX_TARGET = 1e7;

const t = messages(
  {
    heading: "Make a puzzle from this board",
    how: "Draw the board, choose what players must do, and share it.",
    tab: "Puzzle",
    goal: "What players must do",
    title: "Title",
    note: "A note for players (optional)",
    blocks: "Blocks to place",
    block: (block: number) => `How many of block ${block}`,
    lock: "Click empty cells to lock or unlock them",
    target: "Target (leave it empty for the best result found)",
    mostChanges: "Changes allowed (leave it empty for as many as you made)",
    mistake: "Mistake",
    solvable: "✓ It can be solved.",
    impossible: "✗ It cannot be solved. gridstep tried every possibility.",
    "not-found": "✗ No solution was found in time.",
    trivial: "✗ The board is already a solution, so there is nothing to do.",
    "too-large": "✗ This board is too large for this goal.",
    unplayable: "✗ This board cannot be played yet.",
    share: "Share the puzzle",
    play: "Try it",
  },
  {
    heading: "이 보드로 퍼즐 만들기",
    how: "보드를 그리고, 푸는 사람이 할 일을 고른 뒤 공유하세요.",
    tab: "퍼즐",
    goal: "푸는 사람이 할 일",
    title: "제목",
    note: "푸는 사람에게 남길 말 (선택)",
    blocks: "놓을 블록",
    block: (block) => `${block}번 블록 개수`,
    lock: "빈칸을 눌러 잠그거나 풀기",
    target: "목표치 (비우면 찾아낸 최고 기록)",
    mostChanges: "바꿀 수 있는 칸 수 (비우면 내 풀이만큼)",
    mistake: "실수",
    solvable: "✓ 풀 수 있습니다.",
    impossible: "✗ 풀 수 없습니다. 모든 경우를 확인했습니다.",
    "not-found": "✗ 제한 시간 안에 풀이를 찾지 못했습니다.",
    trivial: "✗ 지금 보드 그대로 이미 풀려 있습니다.",
    "too-large": "✗ 이 목표에 쓰기에는 보드가 너무 큽니다.",
    unplayable: "✗ 아직 실행할 수 없는 보드입니다.",
    share: "퍼즐 공유",
    play: "풀어 보기",
  },
);

function Setter({ model, puzzleForm, goal }: { model: BoardViewModel; puzzleForm: PuzzleForm; goal: Goal }): VNode {
  const solver = useSolver();
  useEffect(() => () => (puzzleForm.wantsLocks.value = false), []);
  const { checked } = puzzleForm;
  const [{ counts, target }, caption, draftPuzzle] = [
    puzzleForm.form.value,
    puzzleForm.caption.value,
    puzzleForm.puzzle.value,
  ];
  const game = model.store.game.value;
  const symbols = [...goal.blocks];
  /** Returns the puzzle with the solver's best result in it, or undefined if it cannot be solved. */
  const verify = async (): Promise<Puzzle | undefined> => {
    checked.value = undefined;
    const verified = draftPuzzle && (await solver.run("verifyPuzzle", draftPuzzle, !target, SEARCH_MILLISECONDS));
    if (!verified || draftPuzzle !== puzzleForm.puzzle.peek()) return undefined;
    checked.value = { on: draftPuzzle, verified };
    return verified.solvability === "solvable" ? verified.puzzle : undefined;
  };
  const shown = checked.value?.on === draftPuzzle ? checked.value?.verified : undefined;
  const par = shown && shown.solvability !== "unplayable" ? teaching.describePuzzle(shown.puzzle)?.par : undefined;
  const docOf = (puzzle: Puzzle): Doc => ({
    ...puzzleDoc(game, puzzle),
    caption: caption.title || caption.text ? caption : undefined,
  });
  const tryOut = async (): Promise<void> => {
    const puzzle = await verify();
    if (!puzzle) return;
    puzzleForm.markUsed();
    startTrial(puzzle);
    model.session.open({ doc: docOf(puzzle) });
  };
  const takeScene = async (): Promise<Doc | undefined> => {
    const puzzle = await verify();
    if (puzzle) puzzleForm.startAnother();
    return puzzle && docOf(puzzle);
  };
  const share = async (): Promise<void> => {
    const puzzle = await verify();
    if (!puzzle) return;
    puzzleForm.markUsed();
    model.app.show({ kind: "share", doc: docOf(puzzle) });
  };
  const isDisabled = solver.isBusy.value || !draftPuzzle;
  const setCount = (index: number, count: number): void =>
    puzzleForm.set({ counts: symbols.map((_, other) => (other === index ? count : (counts[other] ?? 0))) });
  const whole = (input: HTMLInputElement, most: number): number =>
    Math.max(0, Math.min(Math.floor(input.valueAsNumber) || 0, most));

  return (
    <section class="stack" aria-labelledby="setter-title" data-testid="setter">
      <label class="field">
        <span class="small muted">{t.goal}</span>
        <select value={goal.id} onChange={(event) => puzzleForm.set({ goal: event.currentTarget.value, target: "" })}>
          {puzzleForm.goals.value.map(({ id, name }) => (
            <option key={id} value={id}>
              {localize(name)}
            </option>
          ))}
        </select>
      </label>
      {symbols.length > 0 && (
        <>
          <fieldset class="counts" aria-label={t.blocks}>
            {symbols.map((symbol, index) => (
              <label key={symbol}>
                {symbol}
                <input
                  type="number"
                  min={0}
                  max={MAX_BLOCK_COUNT}
                  aria-label={t.block(index + 1)}
                  value={counts[index] ?? 0}
                  onChange={(event) => setCount(index, whole(event.currentTarget, MAX_BLOCK_COUNT))}
                />
              </label>
            ))}
          </fieldset>
          <Checkbox checked={puzzleForm.wantsLocks.value} onChange={(on) => (puzzleForm.wantsLocks.value = on)}>
            {t.lock}
          </Checkbox>
        </>
      )}
      {goal.kind === "expose" && (
        <select
          aria-label={t.mistake}
          value={draftPuzzle?.terms.mistakes[0]}
          onChange={(event) => puzzleForm.set({ mistake: { game, index: Number(event.currentTarget.value) } })}
        >
          {catalogueOf(game).entries.map(
            // Leave out mistakes that carry state between cases, because a puzzle has only one board.
            ({ title, isCarried }, index) =>
              !isCarried && (
                <option key={title.en} value={index}>
                  {localize(title)}
                </option>
              ),
          )}
        </select>
      )}
      {goal.kind === "change" && <OwnSolution puzzleForm={puzzleForm} board={model.store.current.value} />}
      {(goal.kind === "target" || puzzleForm.start.value) && (
        <label class="row small">
          {goal.kind === "target" ? t.target : t.mostChanges}
          <input
            type="number"
            min={0}
            value={target}
            onInput={({ currentTarget }) =>
              puzzleForm.set({ target: currentTarget.value && String(whole(currentTarget, MAX_TARGET)) })
            }
          />
        </label>
      )}
      <TextField
        label={t.title}
        value={caption.title}
        onInput={(title) => (puzzleForm.caption.value = { ...caption, title })}
      />
      <TextField
        label={t.note}
        isLong
        value={caption.text}
        onInput={(text) => (puzzleForm.caption.value = { ...caption, text })}
      />
      <div class="stack share-puzzle">
        <Busy solver={solver} />
        <p role="status" class={shown?.solvability === "solvable" ? "right" : "wrong"}>
          {shown && `${t[shown.solvability]} ${par ? `${localize(par)}.` : ""}`}
        </p>
        <div class="row">
          <button type="button" class="primary" disabled={isDisabled} onClick={share}>
            {t.share}
          </button>
          <button type="button" disabled={isDisabled} onClick={tryOut}>
            {t.play}
          </button>
          <AddToLesson session={model.session} sceneOf={takeScene} disabled={isDisabled} />
        </div>
      </div>
    </section>
  );
}

export function settingScreen(app: App): FunctionComponent {
  const model = viewModelAt(app, "setting");
  const puzzleForm = new PuzzleForm(model.store);
  const changed = computed(() => {
    const start = puzzleForm.start.value;
    return start ? changeMarks(start, model.store.current.value) : [];
  });
  const additions = computed(
    (): Partial<Picture> => ({
      locks: puzzleForm.puzzle.value?.terms.locked,
      marks: [...changed.value, ...(model.picture.value.marks ?? [])],
    }),
  );
  model.tab.value = "puzzle";
  return () => {
    const goal = puzzleForm.goal.value;
    return (
      <BoardScreen
        model={model}
        kind="setting"
        head={
          <div class="card">
            <h2 id="setter-title" class="headline">
              {t.heading}
            </h2>
            <p class="gist muted">{t.how}</p>
            <Answer model={model} />
          </div>
        }
        additions={additions}
        onPick={puzzleForm.isLocking.value ? puzzleForm.toggleLock : undefined}
      >
        <Tabs
          model={model}
          own={goal && { puzzle: [t.tab, <Setter model={model} puzzleForm={puzzleForm} goal={goal} />] }}
          offered={["schedule"]}
        />
      </BoardScreen>
    );
  };
}
