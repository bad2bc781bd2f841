// The line that tells a new visitor what gridstep is and where to go. It is shown until they close it, or come back
// on another day.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import { readStorage, writeStorage } from "../../ui/storage";
import type { App } from "../shared/app";
import "./welcome.css";

const t = messages(
  {
    what: "See the grid problems of coding tests run, step by step.",
    how: "Draw a board or paste an input, then press Play.",
    check: "Why is my program wrong?",
    problems: (count: number) => `All ${count} problems`,
    close: "Hide this introduction",
  },
  {
    what: "코딩 테스트의 격자 문제가 풀리는 과정을 눈으로 확인하세요.",
    how: "보드를 그리거나 입력을 붙여넣고 재생을 누르세요.",
    check: "내 코드는 왜 틀릴까?",
    problems: (count) => `${count}문제 모두 보기`,
    close: "소개 닫기",
  },
);

/** Holds the day on which the line was first shown, or "closed". */
const KEY = "welcome";
const today = new Date().toDateString();
const isShown = signal((readStorage("local", KEY) ?? today) === today);

function close(): void {
  writeStorage("local", KEY, "closed");
  isShown.value = false;
}

export function Welcome({ app: { session, ids } }: { app: App }): VNode | null {
  useLayoutEffect(() => void (readStorage("local", KEY) ?? writeStorage("local", KEY, today)), []);
  if (!isShown.value) return null;
  return (
    <aside class="welcome" data-testid="welcome">
      <p>
        <b>{t.what}</b> <span class="wide-only">{t.how}</span>
      </p>
      <button type="button" class="link wide-only" onClick={() => session.goTo("check")}>
        {t.check}
      </button>
      <button type="button" class="link" onClick={() => session.goTo("problems")}>
        {t.problems(ids.length)}
      </button>
      <IconButton icon="close" label={t.close} onClick={close} />
    </aside>
  );
}
