// The page: a header, and the screen of the section that it is in.

import { type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { withLab } from "../engine/on-demand";
import { NotLoaded } from "../ui/lazy";
import { NoticeBar } from "../ui/notices";
import type { Desk, Section } from "./desk/desk";
import { type Screen, Workbench } from "./desk/workbench";
import { Header } from "./header";
import { simulatorScreen } from "./simulator/screen";

/** A screen is made when it is first needed, and then keeps its state. */
const SCREENS: Record<Section, (desk: Desk) => Promise<Screen>> = {
  explore: async () => simulatorScreen,
  lessons: async (desk) => (await import("./lessons/screen")).lessonsScreen(desk),
  puzzles: async (desk) => (await withLab(import("./puzzles/screen"))).puzzlesScreen(desk),
  check: async (desk) => (await withLab(import("./check/screen"))).checkScreen(desk),
};

/** The screen of whichever section the desk is in. Each stays until the next has loaded. */
export async function followSections(desk: Desk): Promise<ReadonlySignal<Screen>> {
  const made: Partial<Record<Section, Promise<Screen>>> = {};
  const failed: Screen = () => ({ top: <NotLoaded /> });
  const screenOf = (section: Section): Promise<Screen> => {
    made[section] ??= SCREENS[section](desk).catch(() => failed);
    return made[section];
  };
  const shown = signal(await screenOf(desk.section.peek()));
  desk.section.subscribe(async (section) => {
    const screen = await screenOf(section);
    if (section === desk.section.peek()) shown.value = screen;
  });
  return shown;
}

export function App({ desk, screen }: { desk: Desk; screen: ReadonlySignal<Screen> }): VNode {
  return (
    <>
      <Header desk={desk} />
      <NoticeBar />
      <Workbench desk={desk} screen={screen} />
    </>
  );
}
