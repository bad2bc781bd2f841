import type { VNode } from "preact";
import type { GameId } from "../engine/types";
import logo from "../ui/icon.svg";
import { Icon } from "../ui/icons";
import { language, messages, switchLanguage } from "../ui/language";
import { isWide } from "../ui/media";
import type { Place } from "../work/places";
import type { App } from "./shared/app";

const t = messages(
  {
    sections: { simulator: "Board", check: "My program", lessons: "Lessons", puzzles: "Puzzles" },
    game: "Problem",
    all: "All problems",
    other: ["한국어", "한"],
    share: "Share",
    help: "Help and settings",
    shortHelp: "Help",
  },
  {
    sections: { simulator: "보드", check: "내 코드", lessons: "수업", puzzles: "퍼즐" },
    game: "문제",
    all: "모든 문제",
    other: ["English", "EN"],
    share: "공유",
    help: "도움말과 설정",
    shortHelp: "도움말",
  },
);

type Section = keyof typeof t.sections;

const SECTIONS: Record<Place, Section | undefined> = {
  problems: undefined,
  simulator: "simulator",
  lessons: "lessons",
  scene: "lessons",
  writing: "lessons",
  marking: "lessons",
  puzzles: "puzzles",
  trying: "puzzles",
  setting: "puzzles",
  check: "check",
  class: "check",
};

export function Header({ app }: { app: App }): VNode {
  const { session } = app;
  const [other, short] = t.other;
  const isListing = session.place.value === "problems";
  const choose = (game: GameId | ""): Promise<void> => {
    if (!game) return session.goTo("problems");
    return isListing ? session.openLink(`#${game}`) : session.switchGame(game);
  };
  return (
    <header class="top">
      <h1>
        <img src={logo} alt="" />
        <span>gridstep</span>
      </h1>
      <select
        class="game-choice"
        aria-label={t.game}
        value={isListing ? "" : session.game.value}
        onChange={(event) => choose(event.currentTarget.value as GameId | "")}
      >
        <option value="">{t.all}</option>
        {app.ids.map((game) => (
          <option key={game} value={game}>
            {app.gameNames.value[game]}
            {isWide.value && ` · ${app.games[game].words.judge}`}
          </option>
        ))}
      </select>
      <nav class="sections">
        {(Object.keys(t.sections) as Section[]).map((each) => (
          <button
            key={each}
            type="button"
            aria-current={each === SECTIONS[session.place.value]}
            onClick={() => session.goTo(each)}
          >
            {t.sections[each]}
          </button>
        ))}
      </nav>
      <div class="row actions">
        <button type="button" class="plain" aria-label={t.help} onClick={() => app.show({ kind: "help" })}>
          <span class="wide-only">{t.shortHelp}</span>
          <span class="narrow-only">
            <Icon name="help" />
          </span>
        </button>
        <button
          type="button"
          class="plain"
          lang={language.value === "en" ? "ko" : "en"}
          aria-label={other}
          onClick={switchLanguage}
        >
          <span class="wide-only">{other}</span>
          <span class="narrow-only">{short}</span>
        </button>
        <button type="button" data-testid="share" onClick={() => app.show({ kind: "share" })}>
          {t.share}
        </button>
      </div>
    </header>
  );
}
