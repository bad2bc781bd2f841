import type { Desk } from "../desk/desk";
import type { Screen } from "../desk/workbench";
import { Attempt } from "./attempt";
import { StarterSet } from "./progress";
import { Setter } from "./setter";
import { Setting } from "./setting";
import { Starters } from "./starters";
import "./puzzles.css";

export async function puzzlesScreen(desk: Desk): Promise<Screen> {
  const { store } = desk;
  const starters = new StarterSet(await desk.loadAll((game) => game.starters()));
  const setting = new Setting(store);
  return () => {
    const puzzle = store.puzzle.value;
    if (puzzle) return { top: <Attempt key={store.opening.value} desk={desk} puzzle={puzzle} starters={starters} /> };
    return {
      top: (
        <>
          <Starters desk={desk} starters={starters} />
          {setting.goal.value && <Setter desk={desk} setting={setting} goal={setting.goal.value} />}
        </>
      ),
      locks: setting.puzzle.value?.terms.locked,
      onPick: setting.isLocking.value ? setting.toggleLock : undefined,
    };
  };
}
