// The screen that lists the lessons.

import type { FunctionComponent } from "preact";
import type { Doc, GameId } from "../../engine/types";
import { localize, messages } from "../../ui/language";
import { lessonOf } from "../../work/activity";
import { ownLessons } from "../../work/lessons";
import type { App } from "../shared/app";
import { sceneDoc } from "../shared/content";
import { lessonOfGame } from "../shared/game";
import { Thumbnail } from "../shared/thumbnail";
import { lessonName, nameOf, sceneCount } from "./open-lesson";
import { OwnLessons } from "./own";
import { forgetMarks } from "./score";
import "./lessons.css";

const t = messages(
  {
    title: "Lessons",
    goOn: "Continue",
    about: "Each lesson takes one class. You predict what happens, and then watch it.",
  },
  {
    title: "수업",
    goOn: "이어서 하기",
    about: "한 차시 분량입니다. 먼저 결과를 예측하고, 재생해서 확인합니다.",
  },
);

export async function lessonsScreen(app: App): Promise<FunctionComponent> {
  const { session, games, gameNames } = app;
  const builtInLessons = await app.loadAll(lessonOfGame);
  // A lesson about several games is listed once, under the game of its first scene.
  const firsts = app.ids.flatMap((game) => {
    const first = sceneDoc(game, builtInLessons[game], 0);
    return first?.game === game ? [first] : [];
  });
  const gamesOf = ({ game }: Doc): GameId[] => [
    ...new Set(builtInLessons[game].scenes.map((each) => each.game ?? game)),
  ];
  const isChosen = (first: Doc): number => Number(gamesOf(first).includes(session.game.value));
  const { scene } = session.slots;
  await scene.resume();
  const start = (doc: Doc): void => {
    forgetMarks(doc.game);
    session.open({ doc });
  };
  /** Returns the title of the lesson that this tab was following, if it is someone else's and so is in no list. */
  const received = (): string | undefined => {
    const lesson = lessonOf(scene.store.doc.value);
    return lesson && !ownLessons.find(lesson) ? nameOf(lesson) : undefined;
  };
  return () => (
    <main class="list">
      <h2>{t.title}</h2>
      <p class="muted">{t.about}</p>
      {received() && (
        <section class="card offer">
          <b class="grow prose">{received()}</b>
          <button type="button" class="primary" onClick={() => session.open({ doc: scene.quiz.stateToSave().doc })}>
            {t.goOn}
          </button>
        </section>
      )}
      <div class="lessons">
        {firsts
          .toSorted((a, b) => isChosen(b) - isChosen(a))
          .map((doc) => (
            <button key={doc.game} type="button" class="card" onClick={() => start(doc)}>
              <Thumbnail look={games[doc.game].look} doc={doc} step={Infinity} />
              <span class="stack">
                <b>{lessonName(builtInLessons[doc.game], gameNames.value[doc.game])}</b>
                <span>{localize(builtInLessons[doc.game].about)}</span>
                <span class="muted small">
                  {gamesOf(doc)
                    .map((game) => games[game].words.judge)
                    .join(", ")}{" "}
                  · {sceneCount(builtInLessons[doc.game].scenes.length)}
                </span>
              </span>
            </button>
          ))}
      </div>
      <OwnLessons app={app} />
    </main>
  );
}
