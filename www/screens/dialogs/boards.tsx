// The dialog for choosing a board: a new or random one, a saved one, or an example.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { core, limits } from "../../engine/core";
import { square } from "../../engine/grid";
import { Dialog } from "../../ui/dialog";
import { SizeField } from "../../ui/fields";
import { localize, messages } from "../../ui/language";
import { newDoc } from "../../work/activity";
import type { BoardToOpen } from "../../work/state";
import type { App } from "../shared/app";
import { exampleToOpen } from "../shared/content";
import { Thumbnail } from "../shared/thumbnail";
import { MyBoards } from "./my-boards";
import "./dialogs.css";

const t = messages(
  { title: "Boards", examples: "Examples", empty: "New board", random: "Random board", density: "Filled cells" },
  { title: "보드 목록", examples: "예제", empty: "새 보드", random: "랜덤 보드", density: "채울 칸 비율" },
);

/** The size and density last used. They are remembered until the page is closed. */
const [size, density] = [signal(10), signal(20)];

export function BoardsDialog({ app }: { app: App }): VNode {
  const game = app.session.game.value;
  const { look, examples } = app.games[game];
  const exampleBoards = useMemo(() => examples.map((example) => exampleToOpen(game, example)), [game]);
  const choose = (toOpen: BoardToOpen): void => {
    app.closeDialog();
    app.session.open(toOpen);
  };
  const create = (event: SubmitEvent): void => {
    event.preventDefault();
    const percent = event.submitter?.dataset.random ? density.peek() : 0;
    const made = core.newCase(game, square(size.peek()), percent, Math.random() * 2 ** 32);
    choose({ doc: newDoc(game, [made]), isOwn: true });
  };
  return (
    <Dialog title={t.title} onClose={app.closeDialog}>
      <form class="row new-board" onSubmit={create}>
        <SizeField value={size.value} max={limits().size} onCommit={(value) => (size.value = value)} />
        <button type="submit" class="primary">
          {t.empty}
        </button>
        <label class="row grow muted">
          {t.density}
          <input
            class="grow"
            type="range"
            min={1}
            max={100}
            value={density.value}
            onInput={(event) => (density.value = event.currentTarget.valueAsNumber)}
          />
          {density.value}%
        </label>
        <button type="submit" data-random="yes">
          {t.random}
        </button>
      </form>
      <MyBoards app={app} />
      <h3>{t.examples}</h3>
      <div class="gallery" data-testid="examples">
        {exampleBoards.map((toOpen) => (
          <button key={toOpen} type="button" class="tile" onClick={() => choose(toOpen)}>
            <Thumbnail look={look} doc={toOpen.doc} step={Infinity} />
            {localize(toOpen.name)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
