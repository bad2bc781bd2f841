// Writing a lesson of one's own.

import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lastStep } from "../../engine/replay";
import type { Caption, Doc, Question } from "../../engine/types";
import { common } from "../../ui/common";
import { Check } from "../../ui/fields";
import { IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import { TextField } from "../../ui/text-field";
import { NO_CAPTION, puzzleOf, studyOf, withStudy } from "../../work/activity";
import { lessonDoc, ownLessons } from "../../work/lessons";
import { Answer } from "../desk/answer";
import type { Desk } from "../desk/desk";
import { deskAt } from "../desk/desk";
import { questionNames } from "../desk/predict";
import type { Room } from "../desk/room";
import { Tabs } from "../desk/tabs";
import { Workbench } from "../desk/workbench";
import { titleOf } from "./course";
import { Drafting, spoilers } from "./drafting";
import "./lessons.css";

const t = messages(
  {
    heading: "Your own lesson",
    tab: "Lesson",
    how: "Set up a board, a launch and a step, then add it as a scene.",
    lessonTitle: "Lesson title",
    add: "Add this board as a scene",
    addPuzzle: "Add a puzzle…",
    puzzle: "puzzle",
    following: (number: number) => `Changes to this board go into scene ${number}.`,
    apart: (number: number) => `This is not the board of scene ${number}.`,
    added: (number: number) => `Scene ${number} is added. Set up the next board.`,
    change: "Change its board",
    done: "Done",
    over: "The game is over there, so students are asked at its start.",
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
    how: "보드, 발사 위치, 재생 위치를 맞춘 뒤 장면으로 추가하세요.",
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
  desk: Desk;
  drafting: Drafting;
}

function Fields({ desk, drafting, scene }: Props & { scene: Doc }): VNode {
  const [caption, study, step] = [scene.caption ?? NO_CAPTION, studyOf(scene), desk.showing.step.value];
  const names: (keyof Caption)[] = study ? ["title", "text", "question", "explanation"] : ["title", "text"];
  const replay = drafting.isShown.value ? desk.showing.replay.value : undefined;
  const isOver = study?.question && replay && scene.step > 0 && scene.step >= lastStep(replay);
  const ask = (kind: string): void => drafting.set(withStudy(scene, { question: (kind as Question) || undefined }));
  return (
    <>
      {names.map((name) => (
        <TextField
          key={name}
          label={t.fields[name]}
          isLong={name === "text" || name === "explanation"}
          value={caption[name]}
          onInput={(value) => drafting.set({ ...scene, caption: { ...caption, [name]: value } })}
        />
      ))}
      {study && (
        <>
          <label class="row small">
            {t.asks}
            <select value={study.question ?? ""} onChange={(event) => ask(event.currentTarget.value)}>
              {Object.entries({ "": t.nothing, ...questionNames(desk.room.games[scene.game]) }).map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <p class="row small">
            {t.startsAt(scene.step)} {isOver && <span class="warning">{t.over}</span>}
            {drafting.isShown.value && step !== scene.step && (
              <button type="button" class="link" onClick={() => drafting.set({ ...scene, step })}>
                {t.startHere(step)}
              </button>
            )}
          </p>
        </>
      )}
    </>
  );
}

function SceneRow({ desk, drafting, scene, index }: Props & { scene: Doc; index: number }): VNode {
  const [{ lesson }, isOpen] = [ownLessons.chosen.value, ownLessons.editing.value === index];
  const isLast = index === lesson.scenes.length - 1;
  return (
    <li class="stack own-scene">
      <div class="row">
        <button
          type="button"
          class="grow quiet"
          aria-expanded={isOpen}
          onClick={() => drafting.select(isOpen ? -1 : index)}
        >
          {index + 1}. {titleOf(lesson, index)} {puzzleOf(scene) && <span class="muted small">{t.puzzle}</span>}
        </button>
        <IconButton icon="up" label={t.up} disabled={index === 0} onClick={() => drafting.move(index, index - 1)} />
        <IconButton icon="down" label={t.down} disabled={isLast} onClick={() => drafting.move(index, index + 1)} />
        <IconButton icon="close" label={t.remove} removesRow onClick={() => drafting.remove(index)} />
      </div>
      {isOpen && <Fields desk={desk} drafting={drafting} scene={scene} />}
    </li>
  );
}

function Author({ desk, drafting }: Props): VNode {
  const { lesson, isUnsaved } = ownLessons.chosen.value;
  const spoilt = lesson.isHomework && spoilers(lesson.scenes);
  const start = (): void => {
    const doc = lessonDoc(lesson);
    if (doc) desk.session.open({ doc });
  };
  return (
    <section class="stack" aria-labelledby="author-title" data-testid="author">
      <div class="heading">
        <h2 id="author-title">{t.heading}</h2>
        {drafting.canUndo.value && (
          <button type="button" class="quiet" onClick={drafting.undo}>
            {common.undo}
          </button>
        )}
      </div>
      {lesson.scenes.length > 0 && (
        <TextField label={t.lessonTitle} value={lesson.title} onInput={(title) => ownLessons.change({ title })} />
      )}
      <ol class="stack">
        {lesson.scenes.map((scene, index) => (
          <SceneRow key={index} {...{ desk, drafting, scene, index }} />
        ))}
      </ol>
      <div class="row">
        <button type="button" class="grow" onClick={drafting.add}>
          {t.add}
        </button>
        <button type="button" onClick={() => desk.session.goTo("setting")}>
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
          <Check checked={lesson.isHomework} onChange={(isHomework) => ownLessons.change({ isHomework })}>
            {t.homework}
          </Check>
          {spoilt && <p class="warning small">{t.spoils(...spoilt)}</p>}
          <Check checked={lesson.hidesListing} onChange={(hidesListing) => ownLessons.change({ hidesListing })}>
            {t.hidesListing}
          </Check>
          <div class="row">
            <button type="button" onClick={start}>
              {t.start}
            </button>
            <button
              type="button"
              class="primary"
              onClick={() => desk.room.show({ kind: "share", doc: lessonDoc(lesson) })}
            >
              {t.share}
            </button>
          </div>
        </>
      )}
    </section>
  );
}

/** Whether drawing on the board changes a scene. It is in sight whichever tab is open. */
function Tie({ drafting }: { drafting: Drafting }): VNode | null {
  const [scene, number] = [drafting.open.value, ownLessons.editing.value + 1];
  if (ownLessons.chosen.value.lesson.scenes.length === 0) return <p class="small">{t.how}</p>;
  if (!scene || puzzleOf(scene)) return null;
  const button = (label: string, act: () => void): VNode => (
    <button type="button" class="link" onClick={act}>
      {label}
    </button>
  );
  return (
    <p class={drafting.isShown.value ? "tie small" : "tie small warning"} role="status" data-testid="tie">
      {drafting.isShown.value && !drafting.isTied.value ? (
        <>
          {t.added(number)} {button(t.change, () => drafting.select(number - 1))}
        </>
      ) : drafting.isShown.value ? (
        <>
          {t.following(number)} {button(t.done, () => drafting.select(-1))}
        </>
      ) : (
        <>
          {t.apart(number)} {button(t.show, () => drafting.select(number - 1))} {button(t.replace, drafting.useShown)}
        </>
      )}
    </p>
  );
}

export function writingScreen(room: Room): FunctionComponent {
  const desk = deskAt(room, "writing");
  const drafting = new Drafting(desk);
  return () => {
    useLayoutEffect(() => {
      desk.tab.value = "lesson";
      // A puzzle's board may be a stripped one, and cannot be edited here anyway.
      const open = drafting.open.peek();
      if (open && !puzzleOf(open) && drafting.isTied.peek()) drafting.show();
    }, []);
    const head = (
      <div class="card">
        <Answer desk={desk} />
        <Tie drafting={drafting} />
      </div>
    );
    return (
      <Workbench desk={desk} kind="writing" head={head}>
        <Tabs
          desk={desk}
          own={{ lesson: [t.tab, <Author desk={desk} drafting={drafting} />] }}
          offered={["schedule"]}
        />
      </Workbench>
    );
  };
}
