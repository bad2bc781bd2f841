// The choice of lessons.

import type { FunctionComponent } from "preact";
import type { Doc } from "../../engine/types";
import { counted, messages, say } from "../../ui/language";
import { sceneDoc } from "../desk/content";
import type { Room } from "../desk/room";
import { Thumbnail } from "../desk/thumbnail";
import { lessonName } from "./course";
import { forgetMarks } from "./marks";
import { ownLesson } from "./own";
import "./lessons.css";

const t = messages(
  {
    title: "Lessons",
    about: "Each takes one class. Predict what happens, then watch it.",
    scenes: (count: number) => counted(count, "scene"),
    own: "Your own lesson",
    how: "Turn your boards into scenes with questions, and share them as one link.",
    write: "Write a lesson",
    edit: "Edit the lesson",
  },
  {
    title: "수업",
    about: "한 차시 분량입니다. 먼저 결과를 예측하고, 재생해서 확인합니다.",
    scenes: (count) => `장면 ${count}개`,
    own: "내 수업",
    how: "보드에 설명과 질문을 붙여 장면을 만들고, 링크 하나로 공유합니다.",
    write: "수업 만들기",
    edit: "수업 편집",
  },
);

export async function lessonsScreen(room: Room): Promise<FunctionComponent> {
  const { session, games, gameNames } = room;
  const ready = await room.loadAll((game) => game.lesson());
  const firsts = room.ids.flatMap((game) => sceneDoc(game, ready[game], 0) ?? []);
  const isChosen = ({ game }: Doc): number => Number(game === session.game.value);
  const start = (doc: Doc): void => {
    forgetMarks(doc.game);
    session.open({ doc });
  };
  return () => {
    const { title, scenes } = ownLesson.kept.value.lesson;
    return (
      <main class="list">
        <h2>{t.title}</h2>
        <p class="muted">{t.about}</p>
        <div class="lessons">
          {firsts
            .toSorted((a, b) => isChosen(b) - isChosen(a))
            .map((doc) => (
              <button key={doc.game} type="button" class="card" onClick={() => start(doc)}>
                <Thumbnail look={games[doc.game].look} doc={doc} step={Infinity} />
                <span class="stack">
                  <b>{lessonName(gameNames.value[doc.game])}</b>
                  <span>{say(ready[doc.game].about)}</span>
                  <span class="muted small">
                    {games[doc.game].words.judge} · {t.scenes(ready[doc.game].scenes.length)}
                  </span>
                </span>
              </button>
            ))}
        </div>
        <section class="card offer">
          <div class="grow">
            <h3>{t.own}</h3>
            <p class="muted prose">
              {scenes.length > 0 ? [title, t.scenes(scenes.length)].filter(Boolean).join(" · ") : t.how}
            </p>
          </div>
          <button type="button" onClick={() => session.goTo("writing")}>
            {scenes.length > 0 ? t.edit : t.write}
          </button>
        </section>
      </main>
    );
  };
}
