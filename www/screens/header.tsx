import type { VNode } from "preact";
import { presenterText } from "../parts/player/presenter";
import { Choice } from "../ui/fields";
import { IconButton } from "../ui/icons";
import { language, messages, switchLanguage } from "../ui/language";
import type { Desk, Section } from "./desk/desk";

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

export function Header({ desk }: { desk: Desk }): VNode {
  return (
    <header class="top">
      <h1>gridstep</h1>
      <Choice
        label={t.game}
        options={desk.gameNames.value}
        value={desk.store.game.value}
        onChange={(game) => desk.switchGame(game)}
      />
      <nav class="sections">
        {(Object.keys(t.sections) as Section[]).map((each) => (
          <button key={each} type="button" aria-current={each === desk.section.value} onClick={() => desk.goTo(each)}>
            {t.sections[each]}
          </button>
        ))}
      </nav>
      <div class="row actions">
        <IconButton icon="present" label={presenterText.enter} onClick={desk.presenter.toggle} />
        <IconButton icon="help" label={t.help} onClick={() => desk.show({ kind: "help" })} />
        <button type="button" onClick={() => desk.show({ kind: "gallery" })}>
          {t.examples}
        </button>
        <button type="button" lang={language.value === "en" ? "ko" : "en"} onClick={switchLanguage}>
          {t.other}
        </button>
        <button type="button" class="primary" data-testid="share" onClick={() => desk.show({ kind: "share" })}>
          {t.share}
        </button>
      </div>
    </header>
  );
}
