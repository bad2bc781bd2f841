// The puzzle being tried, or else the choice of puzzles and the way to set one.

import { computed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Desk } from "../desk/desk";
import { Workbench } from "../desk/workbench";
import { Attempt } from "./attempt";
import { StarterSet } from "./progress";
import { Setter } from "./setter";
import { Setting } from "./setting";
import { Starters } from "./starters";
import "./puzzles.css";

export async function puzzlesScreen(desk: Desk): Promise<FunctionComponent> {
  const { store } = desk;
  const loading = desk.ids.map(async (game) => [game, await desk.games[game].starters()]);
  const starters = new StarterSet(Object.fromEntries(await Promise.all(loading)));
  const setting = new Setting(store);
  const locks = computed(() => (store.puzzle.value ? undefined : setting.puzzle.value?.terms.locked));
  return () => {
    const puzzle = store.puzzle.value;
    return (
      <Workbench desk={desk} locks={locks} onPick={!puzzle && setting.isLocking.value ? setting.toggleLock : undefined}>
        {puzzle ? (
          <Attempt key={store.opening.value} desk={desk} puzzle={puzzle} starters={starters} />
        ) : (
          <>
            <Starters desk={desk} starters={starters} />
            {setting.goal.value && <Setter desk={desk} setting={setting} goal={setting.goal.value} />}
          </>
        )}
      </Workbench>
    );
  };
}
