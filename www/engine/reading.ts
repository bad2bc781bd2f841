// Text in the judge's layout is read by the first module. The reader of any other text is a sixth of its size, and so in the lab.

import { runner } from "./core";
import type { Outcome } from "./jobs";
import { labIfLoaded, loadLab } from "./on-demand";
import type { Reading, ReadOptions, Refusal } from "./types";
import { LIGHT_TEXT } from "./weight";

const NOT_LOADED: Refusal = {
  problem: { code: "not-loaded" },
  sentence: {
    en: "The reader for this text could not be loaded. Check the connection and reload the page; the text is kept.",
    ko: "입력을 읽는 모듈을 불러오지 못했습니다. 연결을 확인하고 새로고침해 주세요. 입력은 그대로 남습니다.",
  },
  place: undefined,
  case: undefined,
  cell: undefined,
};

/** More than the judge's largest board. A longer text is shown first and its board later, so neither holds the page. */
const QUICK_TEXT = LIGHT_TEXT / 3;

/** Calls `done` once: before returning, unless the text is long or the lab has yet to load. */
export function readText(text: string, options: ReadOptions, done: (outcome: Outcome<Reading>) => void): void {
  const isHeavy = text.length > QUICK_TEXT;
  const readAny = (): void => labIfLoaded.peek()?.labRunner.run("read", [text, options], isHeavy, done);
  runner.run("readClean", [text, options.game], isHeavy, ({ value }) => {
    if (value) done({ value });
    else if (labIfLoaded.peek()) readAny();
    else loadLab().then(readAny, () => done({ error: NOT_LOADED }));
  });
}
