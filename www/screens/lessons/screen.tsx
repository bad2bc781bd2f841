// The scene being followed.

import { computed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Doc, Lesson } from "../../engine/types";
import { Answer } from "../desk/answer";
import { reveal } from "../desk/predict";
import type { Room } from "../desk/room";
import { Tabs } from "../desk/tabs";
import { ComparePanel, Workbench } from "../desk/workbench";
import { follow, lessonName } from "./course";
import { ownLesson } from "./own";
import { SceneCard } from "./scene";
import "./lessons.css";

export async function sceneScreen(room: Room): Promise<FunctionComponent> {
  const ready = await room.loadAll((game) => game.lesson());
  const [desk, { session, presenter, gameNames }] = [room.deskAt("scene"), room];
  const { store, showing, player } = desk;
  const followed = computed(() => store.course.value && follow(ready, store.game.value, store.course.value));
  const open = (doc: Doc | undefined): void => doc && session.open({ doc });

  // A ready scene comes with the tab that it speaks of.
  store.opening.subscribe(
    () => (desk.tab.value = (!store.error.peek() && followed.peek()?.ready?.shows?.[0]) || "input"),
  );

  /** A clicker has two buttons, so forward first answers an open question, and a scene without one plays itself. */
  const click = (by: 1 | -1): void => {
    const [now, isPresenting] = [followed.peek(), presenter.isOn.peek()];
    if (by > 0 && isPresenting && !player.canSeek.peek()) return void reveal(desk);
    open(now?.sceneAt(now.index + by));
    if (isPresenting) player.play();
  };
  const takeOver = (lesson: Lesson): void => {
    ownLesson.change({ ...lesson, current: 0 }, true);
    session.goTo("writing");
  };

  return () => {
    const now = followed.value;
    if (!now) return null;
    const name = now.own?.title ?? lessonName(gameNames.value[store.game.value]);
    const head = (
      <div class="card">
        <SceneCard desk={desk} followed={now} name={name} onOpen={open} onEdit={takeOver} />
        {showing.isComparing.value && <ComparePanel desk={desk} />}
        <Answer desk={desk} />
      </div>
    );
    return (
      <Workbench desk={desk} kind="following" head={head} onClicker={click}>
        <Tabs desk={desk} />
      </Workbench>
    );
  };
}
