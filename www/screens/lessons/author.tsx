// The screen for writing a lesson.

import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lastStep } from "../../engine/replay";
import type { Caption, Doc, Question } from "../../engine/types";
import { common } from "../../ui/common";
import { Checkbox } from "../../ui/fields";
import { IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import { TextField } from "../../ui/text-field";
import { NO_CAPTION, puzzleOf, simulationOf, withSimulation } from "../../work/activity";
import { lessonDoc, ownLessons } from "../../work/lessons";
import { Answer } from "../shared/answer";
import type { App } from "../shared/app";
import { BoardScreen } from "../shared/board-screen";
import { questionNames } from "../shared/predict";
import { Tabs } from "../shared/tabs";
import type { BoardViewModel } from "../shared/view-model";
import { viewModelAt } from "../shared/view-model";
import { choosePuzzle } from "./choose-puzzle";
import { LessonEditor, spoilers } from "./lesson-editor";
import { titleOf } from "./open-lesson";
import "./lessons.css";

const t = messages(
  {
    heading: "Your own lesson",
    tab: "Lesson",
    how: "Draw a board, go to the step that the scene should start at, and add it as a scene.",
    lessonTitle: "Lesson title",
    add: "Add this board as a scene",
    addPuzzle: "Add a puzzle…",
    puzzle: "puzzle",
    following: (number: number) => `Changes to this board go into scene ${number}.`,
    apart: (number: number) => `This is not the board of scene ${number}.`,
    added: (number: number) => `Scene ${number} is added. Set up the next board.`,
    change: "Change its board",
    done: "Done",
    over: "The replay has ended at that step, so students get the question at step 0.",
    spoils: (one: number, other: number) =>
      `Scenes ${one} and ${other} have the same board, so one may give away the other’s answer.`,
    startsAt: (step: number) => `Starts at step ${step}.`,
    startHere: (step: number) => `Start at step ${step}`,
    homework: "Homework: students hand in their answers",
    hidesListing: "Hide the solution’s code",
    fields: { title: "Title", text: "Text", question: "Question", explanation: "Explanation, shown after the answer" },
    asks: "Students predict",
    nothing: "Nothing",
    up: "Move up",
    down: "Move down",
    remove: "Remove the scene",
    show: "Show its board",
    replace: "Use the board shown",
    start: "Start the lesson",
    share: "Share the lesson",
    unsaved: "This browser cannot save the lesson. Share it as a file to keep it.",
  },
  {
    heading: "내 수업",
    tab: "수업",
    how: "보드를 그리고 시작할 재생 위치로 옮긴 뒤 장면으로 추가하세요.",
    lessonTitle: "수업 제목",
    add: "지금 보드를 장면으로 추가",
    addPuzzle: "퍼즐 추가…",
    puzzle: "퍼즐",
    following: (number) => `이 보드를 고치면 장면 ${number}에 반영됩니다.`,
    apart: (number) => `장면 ${number}의 보드가 아닙니다.`,
    added: (number) => `장면 ${number} 추가됨. 다음 보드를 준비하세요.`,
    change: "이 장면의 보드 고치기",
    done: "완료",
    over: "그 위치에서는 게임이 이미 끝나서, 학생에게는 처음 위치에서 묻습니다.",
    spoils: (one, other) => `장면 ${one}, ${other}의 보드가 같아서 한쪽이 다른 쪽의 답을 알려 줄 수 있습니다.`,
    startsAt: (step) => `시작 위치: ${step}`,
    startHere: (step) => `지금 위치(${step})에서 시작`,
    homework: "숙제: 학생이 답을 제출합니다",
    hidesListing: "풀이 코드 숨기기",
    fields: { title: "제목", text: "설명", question: "질문", explanation: "답한 뒤에 보여 줄 해설" },
    asks: "학생이 예측할 것",
    nothing: "없음",
    up: "위로",
    down: "아래로",
    remove: "장면 삭제",
    show: "이 장면의 보드 열기",
    replace: "지금 보드로 바꾸기",
    start: "수업 시작",
    share: "수업 공유",
    unsaved: "이 브라우저에는 수업을 저장할 수 없습니다. 파일로 공유해서 보관하세요.",
  },
);

interface Props {
  model: BoardViewModel;
  editor: LessonEditor;
}

function Fields({ model, editor, scene }: Props & { scene: Doc }): VNode {
  const [caption, simulation, step] = [scene.caption ?? NO_CAPTION, simulationOf(scene), model.results.step.value];
  const names: (keyof Caption)[] = simulation ? ["title", "text", "question", "explanation"] : ["title", "text"];
  const replay = editor.isShown.value ? model.results.replay.value : undefined;
  const isOver = simulation?.question && replay && scene.step > 0 && scene.step >= lastStep(replay);
  const ask = (kind: string): void => editor.set(withSimulation(scene, { question: (kind as Question) || undefined }));
  return (
    <>
      {names.map((name) => (
        <TextField
          key={name}
          label={t.fields[name]}
          isLong={name === "text" || name === "explanation"}
          value={caption[name]}
          onInput={(value) => editor.set({ ...scene, caption: { ...caption, [name]: value } })}
        />
      ))}
      {simulation && (
        <>
          <label class="row small">
            {t.asks}
            <select value={simulation.question ?? ""} onChange={(event) => ask(event.currentTarget.value)}>
              {Object.entries({ "": t.nothing, ...questionNames(model.app.games[scene.game]) }).map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <p class="row small">
            {t.startsAt(scene.step)} {isOver && <span class="warning">{t.over}</span>}
            {editor.isShown.value && step !== scene.step && (
              <button type="button" class="link" onClick={() => editor.set({ ...scene, step })}>
                {t.startHere(step)}
              </button>
            )}
          </p>
        </>
      )}
    </>
  );
}

function SceneRow({ model, editor, scene, index }: Props & { scene: Doc; index: number }): VNode {
  const [{ lesson }, isOpen] = [ownLessons.chosen.value, ownLessons.editing.value === index];
  const isLast = index === lesson.scenes.length - 1;
  return (
    <li class="stack own-scene">
      <div class="row">
        <button
          type="button"
          class="grow quiet"
          aria-expanded={isOpen}
          onClick={() => editor.select(isOpen ? -1 : index)}
        >
          {index + 1}. {titleOf(lesson, index)} {puzzleOf(scene) && <span class="muted small">{t.puzzle}</span>}
        </button>
        <IconButton icon="up" label={t.up} disabled={index === 0} onClick={() => editor.move(index, index - 1)} />
        <IconButton icon="down" label={t.down} disabled={isLast} onClick={() => editor.move(index, index + 1)} />
        <IconButton icon="close" label={t.remove} removesRow onClick={() => editor.remove(index)} />
      </div>
      {isOpen && <Fields model={model} editor={editor} scene={scene} />}
    </li>
  );
}

function Author({ model, editor }: Props): VNode {
  const { lesson, isUnsaved } = ownLessons.chosen.value;
  const spoilt = lesson.isHomework && spoilers(lesson.scenes);
  const start = (): void => {
    const doc = lessonDoc(lesson);
    if (doc) model.session.open({ doc });
  };
  return (
    <section class="stack" aria-labelledby="author-title" data-testid="author">
      <div class="heading">
        <h2 id="author-title">{t.heading}</h2>
        {editor.canUndo.value && (
          <button type="button" class="quiet" onClick={editor.undo}>
            {common.undo}
          </button>
        )}
      </div>
      {lesson.scenes.length > 0 && (
        <TextField label={t.lessonTitle} value={lesson.title} onInput={(title) => ownLessons.change({ title })} />
      )}
      <ol class="stack">
        {lesson.scenes.map((scene, index) => (
          <SceneRow key={index} {...{ model, editor, scene, index }} />
        ))}
      </ol>
      <div class="row">
        <button type="button" class="grow" onClick={editor.add}>
          {t.add}
        </button>
        <button type="button" onClick={() => choosePuzzle(model.session)}>
          {t.addPuzzle}
        </button>
      </div>
      {isUnsaved && (
        <p class="wrong" role="alert">
          {t.unsaved}
        </p>
      )}
      {lesson.scenes.length > 0 && (
        <>
          <Checkbox checked={lesson.isHomework} onChange={(isHomework) => ownLessons.change({ isHomework })}>
            {t.homework}
          </Checkbox>
          {spoilt && <p class="warning small">{t.spoils(...spoilt)}</p>}
          <Checkbox checked={lesson.hidesListing} onChange={(hidesListing) => ownLessons.change({ hidesListing })}>
            {t.hidesListing}
          </Checkbox>
          <div class="row">
            <button type="button" onClick={start}>
              {t.start}
            </button>
            <button
              type="button"
              class="primary"
              onClick={() => model.app.show({ kind: "share", doc: lessonDoc(lesson) })}
            >
              {t.share}
            </button>
          </div>
        </>
      )}
    </section>
  );
}

/** Tells the author whether edits to the board go into a scene. It is visible whichever tab is open. */
function SceneLinkStatus({ editor }: { editor: LessonEditor }): VNode | null {
  const [scene, number] = [editor.open.value, ownLessons.editing.value + 1];
  if (ownLessons.chosen.value.lesson.scenes.length === 0) return <p class="small">{t.how}</p>;
  if (!scene || puzzleOf(scene)) return null;
  const button = (label: string, act: () => void): VNode => (
    <button type="button" class="link" onClick={act}>
      {label}
    </button>
  );
  return (
    <p
      class={editor.isShown.value ? "scene-link-status small" : "scene-link-status small warning"}
      role="status"
      data-testid="scene-link-status"
    >
      {editor.isShown.value && !editor.isLinked.value ? (
        <>
          {t.added(number)} {button(t.change, () => editor.select(number - 1))}
        </>
      ) : editor.isShown.value ? (
        <>
          {t.following(number)} {button(t.done, () => editor.select(-1))}
        </>
      ) : (
        <>
          {t.apart(number)} {button(t.show, () => editor.select(number - 1))} {button(t.replace, editor.useShown)}
        </>
      )}
    </p>
  );
}

export function writingScreen(app: App): FunctionComponent {
  const model = viewModelAt(app, "writing");
  const editor = new LessonEditor(model);
  return () => {
    useLayoutEffect(() => {
      model.tab.value = "lesson";
      // Skip puzzle scenes: their board may have had pieces removed, and cannot be edited here anyway.
      const open = editor.open.peek();
      if (open && !puzzleOf(open) && editor.isLinked.peek()) editor.show();
    }, []);
    const head = (
      <div class="card">
        <Answer model={model} />
        <SceneLinkStatus editor={editor} />
      </div>
    );
    return (
      <BoardScreen model={model} kind="writing" head={head}>
        <Tabs
          model={model}
          own={{ lesson: [t.tab, <Author model={model} editor={editor} />] }}
          offered={["schedule"]}
        />
      </BoardScreen>
    );
  };
}
