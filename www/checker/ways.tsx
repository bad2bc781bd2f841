// The ways to check a program. The page runs it by default, and the others are for when that is not possible.

import type { VNode } from "preact";
import type { BoardViewModel } from "../screens/shared/view-model";
import { Icon } from "../ui/icons";
import { messages } from "../ui/language";
import { isWide } from "../ui/media";
import { Menu, MenuItem } from "../ui/menu";
import type { Checker } from "./checker";
import type { Watching } from "./recording/watching";

const t = messages(
  {
    modes: "What to do with the program",
    check: "Check its answers",
    watch: "Watch its arrays",
    anyProblem: ", for any problem",
    others: "Other ways to check",
    grade: "Grade a whole class",
    back: "Back to my program",
    ways: {
      "by-hand": "Run it yourself, in any language",
      log: "Compare what it prints at each step",
      catalogue: "Look through common mistakes",
      input: "Try an input of your own",
    },
  },
  {
    modes: "코드로 할 일",
    check: "정답인지 검사",
    watch: "배열 보기",
    anyProblem: " (어떤 문제든)",
    others: "다른 방법으로 검사",
    grade: "반 전체 채점",
    back: "내 코드로 돌아가기",
    ways: {
      "by-hand": "어떤 언어든 직접 실행해서 검사",
      log: "이동마다 출력한 로그로 비교",
      catalogue: "자주 하는 실수 살펴보기",
      input: "내가 만든 입력으로 확인",
    },
  },
);

type OtherWay = keyof typeof t.ways;

/** The open way is the model's tab, because an input with an error opens the Input tab by itself. */
export const otherWayOf = ({ tab }: BoardViewModel): OtherWay | undefined =>
  (Object.keys(t.ways) as OtherWay[]).find((way) => way === tab.value);

/** Switches between checking a program for one of our problems, and watching a program for any. */
export function ModeTabs({
  model: { tab },
  checker,
  watching,
}: {
  model: BoardViewModel;
  checker: Checker;
  watching: Watching;
}): VNode {
  const choose = (mode: "program" | "watch"): void => {
    if (mode !== tab.peek()) checker.cancel();
    // After a failure, the input to watch is most likely the failing one.
    if (mode === "watch") watching.input.value ||= checker.report.peek()?.finding?.input ?? "";
    tab.value = mode;
  };
  return (
    <div class="tab-bar">
      <fieldset class="tab-names" aria-label={t.modes}>
        <button type="button" aria-pressed={tab.value !== "watch"} onClick={() => choose("program")}>
          {t.check}
        </button>
        <button
          type="button"
          data-testid="other-problem"
          aria-pressed={tab.value === "watch"}
          onClick={() => choose("watch")}
        >
          {t.watch}
          {isWide.value && t.anyProblem}
        </button>
      </fieldset>
    </div>
  );
}

export function OtherWays({ model: { tab, game, session } }: { model: BoardViewModel }): VNode {
  const offered = (Object.keys(t.ways) as OtherWay[]).filter((way) => way !== "log" || game.value.words.logging);
  return (
    <Menu label={t.others} opensUp>
      {offered.map((way) => (
        <MenuItem key={way} onClick={() => (tab.value = way)}>
          {t.ways[way]}
        </MenuItem>
      ))}
      <MenuItem onClick={() => session.goTo("class")}>{t.grade}</MenuItem>
    </Menu>
  );
}

export function WayHeading({ model: { tab }, way }: { model: BoardViewModel; way: OtherWay }): VNode {
  return (
    <div class="heading way-heading">
      <h2>{t.ways[way]}</h2>
      <button type="button" class="plain" onClick={() => (tab.value = "program")}>
        <Icon name="back" />
        {t.back}
      </button>
    </div>
  );
}
