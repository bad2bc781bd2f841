// A diagnosis: the hint first, for those who would rather find the fault themselves.

import type { VNode } from "preact";
import { lab } from "../../engine/lab";
import type { Case, GameId, Mistakes } from "../../engine/types";
import { messages, say } from "../../ui/language";
import type { Session } from "../../work/session";
import { entriesOf, titleOf } from "../desk/mistakes";

const t = messages(
  {
    some: "Consistent with:",
    none: "No catalogued mistake is consistent with this.",
    why: "Explain",
    show: "Show side by side",
  },
  {
    some: "다음 실수가 의심됩니다.",
    none: "실수 목록에는 해당하는 것이 없습니다.",
    why: "설명 보기",
    show: "나란히 보기",
  },
);

interface Props {
  session: Session;
  game: GameId;
  suspects: Mistakes[];
  failing?: Case;
}

export function Suspects({ session, game, suspects, failing }: Props): VNode {
  return (
    <div class="stack" data-testid="suspects">
      <p>{suspects.length > 0 ? t.some : t.none}</p>
      {suspects.map((set) => {
        const entries = entriesOf(game, set);
        return (
          <div key={set.join()} class="prediction small">
            {entries.map((entry) => (
              <p key={titleOf(entry)}>
                <b>{titleOf(entry)}.</b> {say(entry.hint)}
              </p>
            ))}
            <details>
              <summary>{t.why}</summary>
              {entries.map((entry) => (
                <p key={titleOf(entry)}>{say(entry.explanation)}</p>
              ))}
            </details>
            {failing && (
              <button type="button" class="link" onClick={() => session.open({ doc: lab.atDifference(failing, set) })}>
                {t.show}
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}
