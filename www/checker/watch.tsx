// Shown under a verdict: a button to see the program's path on the current board, or the reason why that is impossible.

import type { VNode } from "preact";
import type { BoardViewModel } from "../screens/shared/view-model";
import { localize, messages } from "../ui/language";
import type { Checker } from "./checker";
import type { Watcher } from "./watcher";

const t = messages(
  { watch: "Watch my program move on a board", back: "Back to checking", log: "Compare what it prints instead" },
  { watch: "보드에서 내 코드의 경로 보기", back: "검사로 돌아가기", log: "로그로 비교하기" },
);

export function WatchOffer({
  model,
  checker,
  watcher,
}: {
  model: BoardViewModel;
  checker: Checker;
  watcher: Watcher;
}): VNode | null {
  const [report, isBusy] = [checker.report.value, checker.runner.status.value !== undefined];
  if (!checker.program.value || isBusy || watcher.followed.value || report?.verdict === "compile-error") return null;
  if (!model.game.value.words.logging || !(report || checker.hasBoard.value)) return null;
  const why = watcher.notFollowed.value ?? report?.notFollowed;
  return (
    <>
      {why && (
        <p class="muted small">
          {localize(why)}{" "}
          <button type="button" class="link" onClick={() => (model.tab.value = "log")}>
            {t.log}
          </button>
        </p>
      )}
      {!watcher.notFollowed.value && (
        <p>
          <button type="button" class="link" onClick={watcher.kit.value ? watcher.dropKit : watcher.start}>
            {watcher.kit.value ? t.back : t.watch}
          </button>
        </p>
      )}
    </>
  );
}
