// The ways to check a program. The page runs it by default, and the others are for when that is not possible.

import type { VNode } from "preact";
import type { BoardViewModel } from "../screens/shared/view-model";
import { Icon } from "../ui/icons";
import { messages } from "../ui/language";
import { Menu, MenuItem } from "../ui/menu";

const t = messages(
  {
    others: "Other ways to check",
    back: "Back to my program",
    ways: {
      "by-hand": "Run it yourself, in any language",
      log: "Compare what it prints at each step",
      catalogue: "Look through common mistakes",
      input: "Try an input of your own",
    },
  },
  {
    others: "다른 방법으로 검사",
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

export function OtherWays({ model: { tab, game } }: { model: BoardViewModel }): VNode {
  const offered = (Object.keys(t.ways) as OtherWay[]).filter((way) => way !== "log" || game.value.words.logging);
  return (
    <Menu label={t.others} opensUp>
      {offered.map((way) => (
        <MenuItem key={way} onClick={() => (tab.value = way)}>
          {t.ways[way]}
        </MenuItem>
      ))}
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
