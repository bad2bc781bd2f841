// The screen for creating a puzzle from the current board. The solver must check it before it can be shared.

import { computed } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { catalogueOf } from "../../engine/mistakes";
import { teaching } from "../../engine/teaching";
import type { Doc, Goal, Puzzle } from "../../engine/types";
import type { Picture } from "../../parts/board/picture";
import { Checkbox } from "../../ui/fields";
import { localize, messages } from "../../ui/language";
import { TextField } from "../../ui/text-field";
import { puzzleDoc } from "../../work/activity";
import { ownLessons } from "../../work/lessons";
import { Answer } from "../shared/answer";
import type { App } from "../shared/app";
import { BoardScreen } from "../shared/board-screen";
import { changeMarks } from "../shared/picture";
import { Busy, SEARCH_MILLISECONDS, useSolver } from "../shared/solver";
import { Tabs } from "../shared/tabs";
import type { BoardViewModel } from "../shared/view-model";
import { viewModelAt } from "../shared/view-model";
import { OwnSolution } from "./own-solution";
import { PuzzleForm, startTrial } from "./puzzle-form";
import "./puzzles.css";

/** The count of each kind of block is one digit, which fits its narrow field. */
const MAX_BLOCK_COUNT = 9;
/** A typed target is capped so that it always fits the core's integer type. */
const MAX_TARGET = 1e7;
/** The lesson's title is cut to this length so that it fits on a button. */
const MAX_BUTTON_TITLE_LENGTH = 30;

const t = messages(
  {
    heading: "Set a puzzle on this board",
    tab: "Puzzle",
    goal: "Goal",
    title: "Title",
    note: "Note",
    blocks: "Blocks to place",
    block: (block: number) => `How many of block ${block}`,
    lock: "Click empty cells to lock or unlock them",
    target: "Target (empty: the par)",
    mostChanges: "Changes allowed (empty: as many as mine)",
    mistake: "Mistake",
    check: "Check the puzzle",
    solvable: "✓ It can be solved.",
    impossible: "✗ Impossible: the search tried everything.",
    "not-found": "✗ No solution was found in time.",
    trivial: "✗ The board solves it as it stands.",
    "too-large": "✗ This board is too large for this goal.",
    unplayable: "✗ This board cannot be played yet.",
    share: "Share the puzzle",
    play: "Try it",
    add: (lesson: string) => (lesson ? `Add to “${lesson}”` : "Add to my lesson"),
  },
  {
    heading: "이 보드로 퍼즐 만들기",
    tab: "퍼즐",
    goal: "목표",
    title: "제목",
    note: "메모",
    blocks: "놓을 블록",
    block: (block) => `${block}번 블록 개수`,
    lock: "빈칸을 눌러 잠그거나 풀기",
    target: "목표치 (비우면 기준 기록)",
    mostChanges: "바꿀 수 있는 칸 수 (비우면 내 풀이만큼)",
    mistake: "실수",
    check: "퍼즐 검증",
    solvable: "✓ 풀 수 있습니다.",
    impossible: "✗ 풀 수 없습니다. 모든 경우를 확인했습니다.",
    "not-found": "✗ 제한 시간 안에 풀이를 찾지 못했습니다.",
    trivial: "✗ 지금 보드 그대로 이미 풀려 있습니다.",
    "too-large": "✗ 이 목표에 쓰기에는 보드가 너무 큽니다.",
    unplayable: "✗ 아직 실행할 수 없는 보드입니다.",
    share: "퍼즐 공유",
    play: "풀어 보기",
    add: (lesson) => (lesson ? `“${lesson}” 수업에 추가` : "내 수업에 추가"),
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
  const verify = async (): Promise<void> => {
    checked.value = undefined;
    if (draftPuzzle)
      checked.value = {
        on: draftPuzzle,
        verified: await solver.run("verifyPuzzle", draftPuzzle, !target, SEARCH_MILLISECONDS),
      };
  };
  const shown = checked.value?.on === draftPuzzle ? checked.value?.verified : undefined;
  const panel = useRef<HTMLElement>(null);
  // The result and its buttons are at the end of a form that may be taller than its panel.
  useEffect(() => void (shown && panel.current?.lastElementChild?.scrollIntoView({ block: "nearest" })), [shown]);
  const par = shown && shown.solvability !== "unplayable" ? teaching.describePuzzle(shown.puzzle)?.par : undefined;
  const docOf = (puzzle: Puzzle): Doc => ({
    ...puzzleDoc(game, puzzle),
    caption: caption.title || caption.text ? caption : undefined,
  });
  const tryOut = (puzzle: Puzzle): void => {
    puzzleForm.markUsed();
    startTrial(puzzle);
    model.session.open({ doc: docOf(puzzle) });
  };
  const addToLesson = (puzzle: Puzzle): void => {
    ownLessons.addScene(docOf(puzzle));
    puzzleForm.startAnother();
    model.session.goTo("writing");
  };
  const share = (puzzle: Puzzle): void => {
    puzzleForm.markUsed();
    model.app.show({ kind: "share", doc: docOf(puzzle) });
  };
  const setCount = (index: number, count: number): void =>
    puzzleForm.set({ counts: symbols.map((_, other) => (other === index ? count : (counts[other] ?? 0))) });
  const whole = (input: HTMLInputElement, most: number): number =>
    Math.max(0, Math.min(Math.floor(input.valueAsNumber) || 0, most));

  return (
    <section ref={panel} class="stack" aria-labelledby="setter-title" data-testid="setter">
      <h2 id="setter-title">{t.heading}</h2>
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
      <button type="button" disabled={solver.isBusy.value || !draftPuzzle} onClick={verify}>
        {t.check}
      </button>
      <Busy solver={solver} />
      <p role="status" class={shown?.solvability === "solvable" ? "right" : "wrong"}>
        {shown && `${t[shown.solvability]} ${par ? `${localize(par)}.` : ""}`}
      </p>
      {shown?.solvability === "solvable" && (
        <div class="row">
          <button type="button" onClick={() => tryOut(shown.puzzle)}>
            {t.play}
          </button>
          <button type="button" onClick={() => addToLesson(shown.puzzle)}>
            {t.add(ownLessons.chosen.value.lesson.title.slice(0, MAX_BUTTON_TITLE_LENGTH))}
          </button>
          <button type="button" class="primary" onClick={() => share(shown.puzzle)}>
            {t.share}
          </button>
        </div>
      )}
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
