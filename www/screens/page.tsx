// The whole page: the header, the screen for the current place, and any open dialog.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { withTeaching } from "../engine/with-teaching";
import { presenterText } from "../parts/player/presenter";
import { common } from "../ui/common";
import { ErrorBoundary, lazy, NotLoaded } from "../ui/lazy";
import { NoticeBar } from "../ui/notices";
import type { Place } from "../work/places";
import { Header } from "./header";
import type { App } from "./shared/app";
import { simulatorScreen } from "./simulator/screen";

/** Each screen is loaded and created on first use, and then keeps its state. */
const SCREENS: Record<Place, (app: App) => Promise<FunctionComponent>> = {
  simulator: async (app) => simulatorScreen(app),
  problems: async (app) => (await import("./problems/screen")).problemsScreen(app),
  lessons: async (app) => (await withTeaching(import("./lessons/list"))).lessonsScreen(app),
  scene: async (app) => (await withTeaching(import("./lessons/screen"))).sceneScreen(app),
  writing: async (app) => (await withTeaching(import("./lessons/author"))).writingScreen(app),
  marking: async (app) => (await withTeaching(import("./lessons/marking"))).markingScreen(app),
  puzzles: async (app) => (await withTeaching(import("./puzzles/starters"))).puzzlesScreen(app),
  trying: async (app) => (await withTeaching(import("./puzzles/attempt"))).tryingScreen(app),
  setting: async (app) => (await withTeaching(import("./puzzles/setter"))).settingScreen(app),
  check: async (app) => (await withTeaching(import("../checker/screen"))).checkScreen(app),
  class: async (app) => (await withTeaching(import("../checker/class/screen"))).classScreen(app),
};

const DIALOGS = {
  boards: lazy(async () => (await import("./dialogs/boards")).BoardsDialog),
  problem: lazy(async () => (await import("./dialogs/problem")).ProblemDialog),
  help: lazy(async () => (await import("./dialogs/help")).HelpDialog),
  share: lazy(async () => (await import("./dialogs/share")).Sharing),
};

/**
 * Returns a signal with the screen for the current place. It is undefined while that screen loads, so that the user
 * cannot keep editing the board they have just left.
 */
export async function followPlace(app: App): Promise<ReadonlySignal<FunctionComponent | undefined>> {
  const made = signal<Partial<Record<Place, FunctionComponent>>>({});
  const making: Partial<Record<Place, Promise<unknown>>> = {};
  const { place } = app.session;
  place.subscribe((now) => {
    making[now] ??= SCREENS[now](app)
      .catch(() => NotLoaded)
      .then((screen) => (made.value = { ...made.peek(), [now]: screen }));
    scrollTo(0, 0);
  });
  await making[place.peek()];
  return computed(() => made.value[place.value]);
}

interface Props {
  app: App;
  screen: ReadonlySignal<FunctionComponent | undefined>;
}

/** Everything below the header. */
export function PageBody({ app, screen }: Props): VNode {
  const [Screen, dialog, { presenter }] = [screen.value, app.dialog.value, app];
  const Dialog = dialog && DIALOGS[dialog.kind];
  return (
    <>
      <NoticeBar />
      {presenter.isOn.value && (
        <button type="button" class="quiet leave-presenter" onClick={presenter.toggle}>
          {presenterText.leave}
        </button>
      )}
      <ErrorBoundary key={Screen}>
        {Screen ? <Screen /> : <main class="loading muted">{common.loading}</main>}
      </ErrorBoundary>
      {Dialog && Screen && <Dialog app={app} />}
    </>
  );
}

export function Page(props: Props): VNode {
  return (
    <>
      <Header app={props.app} />
      <PageBody {...props} />
    </>
  );
}
