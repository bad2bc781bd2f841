// The scene being followed: a slide with only what it is about, or the whole workbench for a puzzle or a "what if".

import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { core } from "../../engine/core";
import { Answer } from "../desk/answer";
import { PuzzleTabs } from "../desk/attempt";
import type { Desk } from "../desk/desk";
import { deskAt } from "../desk/desk";
import { Prediction } from "../desk/predict";
import { ReplayControls } from "../desk/replay";
import type { Room } from "../desk/room";
import { useShortcuts } from "../desk/shortcuts";
import { RunningLine } from "../desk/stage";
import { Tabs } from "../desk/tabs";
import { ComparePanel, Workbench } from "../desk/workbench";
import type { Followed } from "./course";
import { SceneCard, WhatIfCard } from "./scene";
import { Talk } from "./talk";
import { MOST_LINES, Views } from "./views";
import "./slide.css";

function Slide({ desk, talk, followed }: { desk: Desk; talk: Talk; followed: Followed }): VNode {
  const { store, showing, player } = desk;
  useShortcuts(desk, undefined, talk.click);
  useLayoutEffect(() => player.pause, [player]);
  useLayoutEffect(() => void scrollTo(0, 0), [store.opening.value]);
  // What is ordered for later cannot be seen on the board, so a teacher's scene that has any shows its input.
  const needsInput =
    store.cases.value.length === 1 &&
    showing.view.value.schedule.steps.length > 0 &&
    core.explain(store.current.value, MOST_LINES, MOST_LINES + 1).length === 0;
  const names = followed.ready ? (followed.ready.shows ?? []) : needsInput ? ["input"] : [];
  return (
    <main class={names.includes("search") || followed.ready?.clicks === "none" ? "slide is-still" : "slide"}>
      <div class="words">
        <SceneCard desk={desk} talk={talk} followed={followed} />
        <div class="card for-student">
          {showing.isComparing.value && <ComparePanel desk={desk} />}
          <Answer desk={desk} />
        </div>
      </div>
      <Views desk={desk} talk={talk} names={names} />
      <div class="card replay">
        <ReplayControls desk={desk}>
          <RunningLine desk={desk} />
        </ReplayControls>
      </div>
      <Tabs desk={desk} offered={[]} hidesInput />
    </main>
  );
}

function PuzzleScene(props: { desk: Desk; talk: Talk; followed: Followed }): VNode {
  const { desk, talk } = props;
  useLayoutEffect(() => void scrollTo(0, 0), [desk.store.opening.value]);
  return (
    <Workbench desk={desk} kind="trying" head={<SceneCard {...props} />} onClicker={talk.click}>
      <div class="card">
        <Answer desk={desk} />
      </div>
      <PuzzleTabs desk={desk} />
    </Workbench>
  );
}

export async function sceneScreen(room: Room): Promise<FunctionComponent> {
  const ready = await room.loadAll((game) => game.lesson());
  const desk = deskAt(room, "scene");
  const talk = new Talk(desk, ready);
  return () => {
    const followed = talk.followed.value;
    if (!followed) return null;
    if (desk.store.puzzle.value) return <PuzzleScene desk={desk} talk={talk} followed={followed} />;
    if (!talk.isWhatIf.value) return <Slide desk={desk} talk={talk} followed={followed} />;
    const head = (
      <div class="card">
        <WhatIfCard talk={talk} followed={followed} />
        {desk.store.study.value?.question && <Prediction desk={desk} />}
        {desk.showing.isComparing.value && <ComparePanel desk={desk} />}
        <Answer desk={desk} />
      </div>
    );
    return (
      <Workbench desk={desk} kind="following" head={head} onClicker={talk.click}>
        <Tabs desk={desk} />
      </Workbench>
    );
  };
}
