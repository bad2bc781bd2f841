// Writing a lesson of one's own.

import type { FunctionComponent, VNode } from "preact";
import type { Caption, Doc, Question } from "../../engine/types";
import { common } from "../../ui/common";
import { download } from "../../ui/files";
import { IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import { TextField } from "../../ui/text-field";
import { studyOf, withStudy } from "../../work/activity";
import { Answer } from "../desk/answer";
import type { Desk } from "../desk/desk";
import { questionNames } from "../desk/predict";
import type { Room } from "../desk/room";
import { Tabs } from "../desk/tabs";
import { Workbench } from "../desk/workbench";
import { type OwnLesson, ownLesson } from "./own";
import "./lessons.css";

const t = messages(
  {
    heading: "Your own lesson",
    tab: "Lesson",
    how: "Set up a board, a launch and a step, then add it as a scene.",
    lessonTitle: "Lesson title",
    add: "Add this board as a scene",
    scene: (number: number) => `Scene ${number}`,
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
    damaged: "The saved lesson is damaged.",
  },
  {
    heading: "내 수업",
    tab: "수업",
    how: "보드, 발사 위치, 재생 위치를 맞춘 뒤 장면으로 추가하세요.",
    lessonTitle: "수업 제목",
    add: "지금 보드를 장면으로 추가",
    scene: (number) => `장면 ${number}`,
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
    damaged: "저장된 수업이 손상되었습니다.",
  },
);

const NO_CAPTION: Caption = { title: "", text: "", question: "", explanation: "" };

interface Props {
  desk: Desk;
  own: OwnLesson;
  onOpen: (doc: Doc | undefined) => void;
}

function SceneEditor({ desk, own, onOpen, scene, index }: Props & { scene: Doc; index: number }): VNode {
  const [{ scenes }, { editing }] = [own.kept.value.lesson, own];
  const [caption, question] = [scene.caption ?? NO_CAPTION, studyOf(scene)?.question];
  const set = (next: Doc, isLoss = false): void => own.change({ scenes: scenes.with(index, next) }, isLoss);
  const move = (to: number): void => {
    own.change({ scenes: scenes.toSpliced(index, 1).toSpliced(to, 0, scene) });
    editing.value = editing.value === index ? to : undefined;
  };
  const isOpen = editing.value === index;
  return (
    <li class="stack own-scene">
      <div class="row">
        <button
          type="button"
          class="grow quiet"
          aria-expanded={isOpen}
          onClick={() => (editing.value = isOpen ? undefined : index)}
        >
          {index + 1}. {caption.title || t.scene(index + 1)}
        </button>
        <IconButton icon="up" label={t.up} disabled={index === 0} onClick={() => move(index - 1)} />
        <IconButton icon="down" label={t.down} disabled={index === scenes.length - 1} onClick={() => move(index + 1)} />
        <IconButton
          icon="close"
          label={t.remove}
          onClick={() => own.change({ scenes: scenes.toSpliced(index, 1) }, true)}
        />
      </div>
      {isOpen && (
        <>
          {(Object.keys(NO_CAPTION) as (keyof Caption)[]).map((name) => (
            <TextField
              key={name}
              label={t.fields[name]}
              isLong={name === "text" || name === "explanation"}
              value={caption[name]}
              onInput={(value) => set({ ...scene, caption: { ...caption, [name]: value } })}
            />
          ))}
          <label class="row small">
            {t.asks}
            <select
              value={question ?? ""}
              onChange={(event) =>
                set(withStudy(scene, { question: (event.currentTarget.value || undefined) as Question | undefined }))
              }
            >
              {Object.entries({ "": t.nothing, ...questionNames(desk.room.games[scene.game]) }).map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <div class="row small">
            <button
              type="button"
              onClick={() => onOpen(withStudy({ ...scene, caption: undefined }, { question: undefined }))}
            >
              {t.show}
            </button>
            <button
              type="button"
              onClick={() => set(withStudy({ ...desk.store.snapshot().doc, caption }, { question }), true)}
            >
              {t.replace}
            </button>
          </div>
        </>
      )}
    </li>
  );
}

function Author(props: Props): VNode {
  const { desk, own, onOpen } = props;
  const { lesson, before, damaged, isUnsaved } = own.kept.value;
  const add = (): void => {
    own.editing.value = lesson.scenes.length;
    own.change({ scenes: [...lesson.scenes, desk.store.snapshot().doc] });
  };
  return (
    <section class="stack" aria-labelledby="author-title" data-testid="author">
      <div class="heading">
        <h2 id="author-title">{t.heading}</h2>
        {before && (
          <button type="button" class="quiet" onClick={() => own.change(before)}>
            {common.undo}
          </button>
        )}
      </div>
      {damaged && (
        <p class="wrong">
          {t.damaged}{" "}
          <button type="button" class="link" onClick={() => download("gridstep-damaged.txt", damaged)}>
            {common.download}
          </button>
        </p>
      )}
      {lesson.scenes.length === 0 ? (
        <p class="muted small">{t.how}</p>
      ) : (
        <TextField label={t.lessonTitle} value={lesson.title} onInput={(title) => own.change({ title })} />
      )}
      <ol class="stack">
        {lesson.scenes.map((scene, index) => (
          <SceneEditor key={index} {...props} scene={scene} index={index} />
        ))}
      </ol>
      <button type="button" onClick={add}>
        {t.add}
      </button>
      {isUnsaved && (
        <p class="wrong" role="alert">
          {t.unsaved}
        </p>
      )}
      {lesson.scenes.length > 0 && (
        <div class="row">
          <button type="button" onClick={() => onOpen(own.doc())}>
            {t.start}
          </button>
          <button type="button" class="primary" onClick={() => desk.room.show({ kind: "share", doc: own.doc() })}>
            {t.share}
          </button>
        </div>
      )}
    </section>
  );
}

export function writingScreen(room: Room): FunctionComponent {
  const desk = room.deskAt("writing");
  const open = (doc: Doc | undefined): void => doc && room.session.open({ doc });
  desk.tab.value = "lesson";
  return () => (
    <Workbench
      desk={desk}
      kind="writing"
      head={
        <div class="card">
          <Answer desk={desk} />
        </div>
      }
    >
      <Tabs
        desk={desk}
        own={{ lesson: [t.tab, <Author desk={desk} own={ownLesson} onOpen={open} />] }}
        offered={["schedule"]}
      />
    </Workbench>
  );
}
