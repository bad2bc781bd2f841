// Under a verdict: the way to see the program's own path on the board shown, or why that cannot be.

import type { VNode } from "preact";
import type { Desk } from "../screens/desk/desk";
import { messages, say } from "../ui/language";
import type { Checker } from "./checker";
import type { Watcher } from "./watcher";

const t = messages(
  { watch: "Watch it on the board shown", back: "Back to checking", log: "Use its log instead" },
  { watch: "지금 보이는 보드에서 내 코드의 경로 보기", back: "검사로 돌아가기", log: "로그로 비교하기" },
);

export function WatchOffer({
  desk,
  checker,
  watcher,
}: {
  desk: Desk;
  checker: Checker;
  watcher: Watcher;
}): VNode | null {
  const [report, isBusy] = [checker.report.value, checker.hunter.status.value !== undefined];
  if (!checker.program.value || isBusy || watcher.pursuit.value || report?.verdict === "compile-error") return null;
  const why = watcher.lost.value ?? report?.lost;
  return (
    <>
      {why && (
        <p class="muted small">
          {say(why)}{" "}
          <button type="button" class="link" onClick={() => (desk.tab.value = "log")}>
            {t.log}
          </button>
        </p>
      )}
      {!watcher.lost.value && (
        <p>
          <button type="button" class="link" onClick={watcher.kit.value ? watcher.dropKit : watcher.start}>
            {watcher.kit.value ? t.back : t.watch}
          </button>
        </p>
      )}
    </>
  );
}
