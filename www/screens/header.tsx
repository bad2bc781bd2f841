import type { VNode } from "preact";
import type { GameId } from "../engine/types";
import { presenterText } from "../parts/player/presenter";

import { IconButton } from "../ui/icons";
import { language, messages, switchLanguage } from "../ui/language";
import type { Place } from "../work/places";
import type { App } from "./shared/app";

const t = messages(
  {
    sections: { simulator: "Simulator", lessons: "Lessons", puzzles: "Puzzles", check: "Check my program" },
    game: "Game",
    all: "All problems",
    problem: "The problem",
    other: ["한국어", "한"],
    share: "Share",
    help: "Help and settings",
  },
  {
    sections: { simulator: "시뮬레이터", lessons: "수업", puzzles: "퍼즐", check: "내 코드 검사" },
    game: "게임",
    all: "모든 문제",
    problem: "문제 설명",
    other: ["English", "EN"],
    share: "공유",
    help: "도움말과 설정",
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
      <h1>gridstep</h1>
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
        <span class="row wide-only">
          <button type="button" onClick={() => app.show({ kind: "problem" })}>
            {t.problem}
          </button>
          <IconButton icon="present" label={presenterText.enter} onClick={app.presenter.toggle} />
        </span>
        <IconButton icon="help" label={t.help} onClick={() => app.show({ kind: "help" })} />
        <button
          type="button"
          class="language"
          lang={language.value === "en" ? "ko" : "en"}
          aria-label={other}
          onClick={switchLanguage}
        >
          <span class="wide-only">{other}</span>
          <span class="narrow-only">{short}</span>
        </button>
        <button type="button" class="primary" data-testid="share" onClick={() => app.show({ kind: "share" })}>
          {t.share}
        </button>
      </div>
    </header>
  );
}
