// The scene being followed, or else the choice of lessons.

import { computed } from "@preact/signals";
import type { Doc, Lesson } from "../../engine/types";
import { messages, say } from "../../ui/language";
import { sceneDoc } from "../desk/content";
import type { Desk } from "../desk/desk";
import { reveal } from "../desk/predict";
import type { Screen } from "../desk/workbench";
import { Author } from "./author";
import { follow } from "./course";
import { OwnLesson } from "./own";
import { SceneCard } from "./scene";
import "./lessons.css";

const t = messages(
  { title: "Lessons", lesson: (game: string) => `${game} lesson`, scenes: (count: number) => `${count} scenes` },
  { title: "수업", lesson: (game) => `${game} 수업`, scenes: (count) => `장면 ${count}개` },
);

export async function lessonsScreen(desk: Desk): Promise<Screen> {
  const { store, session, player, presenter, gameNames } = desk;
  const ready = await desk.loadAll((game) => game.lesson());
  const own = new OwnLesson();
  const followed = computed(() => store.course.value && follow(ready, store.game.value, store.course.value));
  const open = (doc: Doc | undefined): void => doc && session.open({ doc });

  // A ready scene comes with the parts that it speaks of.
  store.opening.subscribe(() => {
    const scene = followed.peek()?.ready;
    if (scene) desk.openParts.value = scene.shows ?? [];
  });

  /** A clicker has two buttons, so forward first answers an open question, and a scene without one plays itself. */
  const click = (by: 1 | -1): void => {
    const [now, isPresenting] = [followed.peek(), presenter.isOn.peek()];
    if (by > 0 && isPresenting && !player.canSeek.peek()) return void reveal(desk);
    open(now?.sceneAt(now.index + by));
    if (isPresenting) player.play();
  };
  const takeOver = (lesson: Lesson): void => {
    own.change({ ...lesson, current: 0 }, true);
    desk.goTo("lessons");
  };

  return () => {
    const now = followed.value;
    if (now) {
      const name = now.own?.title ?? t.lesson(gameNames.value[store.game.value]);
      return {
        top: <SceneCard desk={desk} followed={now} name={name} onOpen={open} onEdit={takeOver} />,
        onClicker: click,
      };
    }
    const top = (
      <>
        <section class="card leading" aria-labelledby="lessons-title">
          <h2 id="lessons-title">{t.title}</h2>
          {desk.ids
            .filter((game) => ready[game].scenes.length > 0)
            .map((game) => (
              <button key={game} type="button" class="offer" onClick={() => open(sceneDoc(game, ready[game], 0))}>
                <b>{t.lesson(gameNames.value[game])}</b>{" "}
                <span class="muted small">{t.scenes(ready[game].scenes.length)}</span>
                <p class="small">{say(ready[game].about)}</p>
              </button>
            ))}
        </section>
        <Author desk={desk} own={own} onOpen={open} />
      </>
    );
    return { top };
  };
}
