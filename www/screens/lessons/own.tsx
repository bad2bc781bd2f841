// Lists the lessons that the user has written.

import type { VNode } from "preact";
import { common } from "../../ui/common";
import { download } from "../../ui/download";
import { IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import { notify } from "../../ui/notices";
import { lessonDoc, ownLessons, type StoredLesson } from "../../work/lessons";
import type { App } from "../shared/app";
import { Thumbnail } from "../shared/thumbnail";
import { nameOf, sceneCount } from "./open-lesson";

const t = messages(
  {
    own: "Your own lessons",
    how: "Turn your boards into scenes with questions and puzzles, for class or as homework.",
    write: "Write a lesson",
    mark: "Mark homework",
    grade: "Grade programs",
    homework: "homework",
    start: "Start",
    edit: "Edit the lesson",
    remove: "Delete the lesson",
    removed: "The lesson is deleted.",
    damaged: "This saved lesson is damaged.",
  },
  {
    own: "내 수업",
    how: "보드에 설명, 질문, 퍼즐을 붙여 수업이나 숙제를 만듭니다.",
    write: "수업 만들기",
    mark: "숙제 채점",
    grade: "코드 채점",
    homework: "숙제",
    start: "시작",
    edit: "수업 편집",
    remove: "수업 삭제",
    removed: "수업을 삭제했습니다.",
    damaged: "저장된 수업이 손상되었습니다.",
  },
);

export function OwnLessons({ app: { session, games } }: { app: App }): VNode {
  const write = (key?: string): void => {
    ownLessons.choose(key);
    session.goTo("writing");
  };
  const remove = (kept: StoredLesson): void => {
    ownLessons.remove(kept.key);
    notify({
      text: () => t.removed,
      stays: true,
      action: { label: () => common.undo, run: () => ownLessons.put(kept) },
    });
  };
  const row = (kept: StoredLesson): VNode => {
    const { key, lesson, damaged = "" } = kept;
    const [first] = lesson.scenes;
    const start = (): void => {
      const doc = lessonDoc(lesson);
      if (doc) session.open({ doc });
    };
    return (
      <li key={key} class="card offer own-lesson" data-testid="own-lesson">
        {first && <Thumbnail look={games[first.game].look} doc={first} step={0} />}
        <div class="grow">
          <b class="prose">{first ? nameOf(lesson) : t.damaged}</b>
          <p class="muted small">
            {first && sceneCount(lesson.scenes.length)} {lesson.isHomework && `· ${t.homework}`}
          </p>
        </div>
        <div class="row">
          <button type="button" onClick={first ? start : () => download("gridstep-damaged.txt", damaged)}>
            {first ? t.start : common.download}
          </button>
          {first && (
            <button type="button" onClick={() => write(key)}>
              {t.edit}
            </button>
          )}
          <IconButton icon="close" label={t.remove} removesRow onClick={() => remove(kept)} />
        </div>
      </li>
    );
  };
  return (
    <>
      <section class="card offer">
        <div class="grow">
          <h3>{t.own}</h3>
          <p class="muted">{t.how}</p>
        </div>
        <div class="row">
          <button type="button" onClick={() => write()}>
            {t.write}
          </button>
          <button type="button" onClick={() => session.goTo("marking")}>
            {t.mark}
          </button>
          <button type="button" onClick={() => session.goTo("class")}>
            {t.grade}
          </button>
        </div>
      </section>
      <ul class="stack">{ownLessons.all.value.map(row)}</ul>
    </>
  );
}
