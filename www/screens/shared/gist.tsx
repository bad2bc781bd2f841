// A problem's rules in a sentence or two, with a link to all of them.

import type { VNode } from "preact";
import { messages } from "../../ui/language";
import type { BoardViewModel } from "./view-model";

const t = messages({ rules: "Full rules" }, { rules: "규칙 전체 보기" });

export function Gist({ model: { app, game } }: { model: BoardViewModel }): VNode {
  return (
    <p class="gist muted">
      {game.value.words.gist}{" "}
      <button type="button" class="quiet in-text" onClick={() => app.show({ kind: "problem" })}>
        {t.rules}
      </button>
    </p>
  );
}
