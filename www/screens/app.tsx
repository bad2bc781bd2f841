// The page: a header, the screen of the place that the user is in, and a dialog.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { presenterText } from "../parts/player/presenter";
import { common } from "../ui/common";
import { lazy, NotLoaded, Shield } from "../ui/lazy";
import { NoticeBar } from "../ui/notices";
import type { Place } from "../work/places";
import type { Room } from "./desk/room";
import { Header } from "./header";
import { simulatorScreen } from "./simulator/screen";

/** A screen is made when it is first needed, and then keeps its state. */
const SCREENS: Record<Place, (room: Room) => Promise<FunctionComponent>> = {
  simulator: async (room) => simulatorScreen(room),
  lessons: async (room) => (await import("./lessons/list")).lessonsScreen(room),
  scene: async (room) => (await import("./lessons/screen")).sceneScreen(room),
  writing: async (room) => (await import("./lessons/author")).writingScreen(room),
  marking: async (room) => (await import("./lessons/marking")).markingScreen(room),
  puzzles: async (room) => (await import("./puzzles/starters")).puzzlesScreen(room),
  trying: async (room) => (await import("./puzzles/attempt")).tryingScreen(room),
  setting: async (room) => (await import("./puzzles/setter")).settingScreen(room),
  check: async (room) => (await import("../checker/screen")).checkScreen(room),
};

const DIALOGS = {
  boards: lazy(async () => (await import("./dialogs/boards")).BoardsDialog),
  problem: lazy(async () => (await import("./dialogs/problem")).ProblemDialog),
  help: lazy(async () => (await import("./dialogs/help")).HelpDialog),
  share: lazy(async () => (await import("./dialogs/share")).Sharing),
};

/** The screen of wherever the user is. Nothing while it loads, so that nobody works on a board that has been left. */
export async function followPlace(room: Room): Promise<ReadonlySignal<FunctionComponent | undefined>> {
  const made = signal<Partial<Record<Place, FunctionComponent>>>({});
  const making: Partial<Record<Place, Promise<unknown>>> = {};
  const { place } = room.session;
  place.subscribe((now) => {
    making[now] ??= SCREENS[now](room)
      .catch(() => NotLoaded)
      .then((screen) => (made.value = { ...made.peek(), [now]: screen }));
    scrollTo(0, 0);
  });
  await making[place.peek()];
  return computed(() => made.value[place.value]);
}

interface Props {
  room: Room;
  screen: ReadonlySignal<FunctionComponent | undefined>;
}

/** All that is under the header. */
export function Shown({ room, screen }: Props): VNode {
  const [Screen, dialog, { presenter }] = [screen.value, room.dialog.value, room];
  const Dialog = dialog && DIALOGS[dialog.kind];
  return (
    <>
      <NoticeBar />
      {presenter.isOn.value && (
        <button type="button" class="quiet leave-presenter" onClick={presenter.toggle}>
          {presenterText.leave}
        </button>
      )}
      <Shield key={Screen}>{Screen ? <Screen /> : <main class="loading muted">{common.loading}</main>}</Shield>
      {Dialog && Screen && <Dialog room={room} />}
    </>
  );
}

export function App(props: Props): VNode {
  return (
    <>
      <Header room={props.room} />
      <Shown {...props} />
    </>
  );
}
