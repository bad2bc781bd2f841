// A wrong program to try the checker on: our own Python solution with one line changed.

import type { VNode } from "preact";
import { parseListing } from "../parts/code/listings";
import type { Game } from "../screens/shared/game";
import type { BoardViewModel } from "../screens/shared/view-model";
import { common } from "../ui/common";
import { messages } from "../ui/language";
import { notify } from "../ui/notices";
import type { Checker } from "./checker";

const t = messages(
  { none: "No program at hand?", example: "Try a wrong example" },
  { none: "아직 코드가 없나요?", example: "틀린 예시 코드로 해 보기" },
);

/** Each game's file gives a part of its Python listing, and what to write in its place. */
const CHANGES = import.meta.glob<{ right: string; wrong: string }>("../../crate/games/src/*/listings/wrong.json", {
  eager: true,
  import: "default",
});

/** Returns our Python solution without its marks, or undefined if it could not be loaded. */
export async function pythonListing({ listings }: Game): Promise<string | undefined> {
  const listing = await listings.py().catch(() => notify({ text: () => common.notLoaded, isError: true }));
  return listing
    ? parseListing(listing.default)
        .map(({ parts }) => parts.join(""))
        .join("\n")
    : undefined;
}

export const ExampleOffer = ({ label, start }: { label: string; start: () => void }): VNode => (
  <p class="row">
    <span class="muted">{t.none}</span>
    <button type="button" onClick={start}>
      {label}
    </button>
  </p>
);

export function WrongExample({
  model: { store, game },
  checker,
}: {
  model: BoardViewModel;
  checker: Checker;
}): VNode | null {
  const change = CHANGES[`../../crate/games/src/${store.game.value}/listings/wrong.json`];
  if (!change) return null;
  const check = async (): Promise<void> => {
    const source = await pythonListing(game.value);
    if (!source) return;
    checker.write(source.replace(change.right, change.wrong), `wrong_${store.game.peek()}.py`);
    checker.start();
  };
  return <ExampleOffer label={t.example} start={check} />;
}
