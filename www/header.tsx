import type { VNode } from "preact";
import { openAnother } from "./document/session";
import { game, type State, snapshot } from "./document/store";
import { firstExample } from "./gallery/examples";
import type { GameId } from "./generated/core";
import { common } from "./messages/common";
import { language, messages, switchLanguage } from "./messages/language";
import { presenterText, togglePresenter } from "./player/presenter";
import { goToSection, type Section, section } from "./sections";
import { share } from "./share/state";
import { openDialog } from "./ui/dialog";
import { Choice } from "./ui/fields";
import { IconButton } from "./ui/icons";

const t = messages(
  {
    sections: { explore: "Explore", lessons: "Lessons", puzzles: "Puzzles", check: "Check my program" },
    game: "Game",
    examples: "Examples",
    other: "한국어",
    share: "Share",
    help: "Keys and gestures",
  },
  {
    sections: { explore: "둘러보기", lessons: "수업", puzzles: "퍼즐", check: "내 코드 검사" },
    game: "게임",
    examples: "예제",
    other: "English",
    share: "공유",
    help: "단축키와 조작법",
  },
);

/** What each game had open when it was left. */
const left: Partial<Record<GameId, State>> = {};

function switchGame(next: GameId): void {
  if (next === game.peek()) return;
  left[game.peek()] = snapshot();
  openAnother(left[next] ?? { doc: firstExample(next) });
}

export function Header(): VNode {
  return (
    <header class="top">
      <h1>gridstep</h1>
      <Choice label={t.game} options={common.game} value={game.value} onChange={switchGame} />
      <nav class="sections">
        {(Object.keys(t.sections) as Section[]).map((each) => (
          <button key={each} type="button" aria-current={each === section.value} onClick={() => goToSection(each)}>
            {t.sections[each]}
          </button>
        ))}
      </nav>
      <div class="row actions">
        <IconButton icon="present" label={presenterText.enter} onClick={togglePresenter} />
        <IconButton icon="help" label={t.help} onClick={() => (openDialog.value = "help")} />
        <button type="button" onClick={() => (openDialog.value = "gallery")}>
          {t.examples}
        </button>
        <button type="button" lang={language.value === "en" ? "ko" : "en"} onClick={switchLanguage}>
          {t.other}
        </button>
        <button type="button" class="primary" data-testid="share" onClick={() => share()}>
          {t.share}
        </button>
      </div>
    </header>
  );
}
