// Compares a program's own log with the true game on the board shown.

import { signal, useSignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { lab } from "../../engine/lab";
import type { Case, LogCheck } from "../../engine/types";
import { type CodeLanguage, LANGUAGES } from "../../parts/code/listings";
import { showPoint } from "../../ui/counting";
import { Choice, CopyButton } from "../../ui/fields";
import { counted, messages } from "../../ui/language";
import { TextField } from "../../ui/text-field";
import type { Desk } from "../desk/desk";
import { catalogueOf } from "../desk/mistakes";

const t = messages(
  {
    language: "Language of the print line",
    log: "Your program’s log (counting from 0 or 1)",
    compare: "Find the first difference",
    empty: "No line of the log has the shape of that print line.",
    same: (count: number) => `No difference in ${counted(count, "step")}.`,
    differs: (step: number) => `Step ${step} differs; the board now shows it.`,
    theirs: "Your program",
    right: "Right",
    over: "the game is over",
    score: (score: number) => ` with score ${score} so far`,
  },
  {
    language: "출력문의 언어",
    log: "내 코드의 로그 (좌표는 0부터든 1부터든 괜찮습니다)",
    compare: "처음 달라지는 곳 찾기",
    empty: "위 출력문과 같은 형식의 줄이 로그에 없습니다.",
    same: (count) => `${count}번 이동하는 동안 차이가 없습니다.`,
    differs: (step) => `${step}번째 이동에서 처음 달라집니다. 보드에 그 시점을 표시했습니다.`,
    theirs: "내 코드",
    right: "정답 코드",
    over: "이미 끝남",
    score: (score) => `, 그때까지 ${score}점`,
  },
);

const PRINTS: Record<CodeLanguage, (names: string[]) => string> = {
  py: (names) => `print("@", ${names.join(", ")})`,
  cpp: (names) => `printf("@${" %d".repeat(names.length)}\\n", ${names.join(", ")});`,
  java: (names) => `System.out.printf("@${" %d".repeat(names.length)}%n", ${names.join(", ")});`,
};

function describe(values?: number[]): string {
  const [row = 0, column = 0, score] = values ?? [];
  return values ? showPoint({ row, column }) + (score === undefined ? "" : t.score(score)) : t.over;
}

export function logWay({ store, game }: Desk): FunctionComponent {
  const log = signal("");
  const chosen = signal<CodeLanguage>("py");
  return function Log() {
    const result = useSignal<{ log: string; on: Case; checked: LogCheck | "empty" }>();
    const line = PRINTS[chosen.value](catalogueOf(store.game.value).logged);
    const compare = (): void => {
      const checked = lab.checkLog(store.current.value, log.value);
      result.value = { log: log.value, on: store.current.value, checked: checked ?? "empty" };
      if (checked?.difference) store.look({ launch: checked.difference.launch, step: checked.difference.step });
    };
    const kept = result.value;
    const found = kept?.log === log.value && kept.on === store.current.value ? kept.checked : undefined;
    return (
      <>
        <p class="muted small">{game.value.words.logging}</p>
        <div class="row small">
          <Choice
            label={t.language}
            options={LANGUAGES}
            value={chosen.value}
            onChange={(language) => (chosen.value = language)}
          />
          <CopyButton text={() => line} />
        </div>
        <code class="output">{line}</code>
        <TextField label={t.log} isLong value={log.value} onInput={(text) => (log.value = text)} />
        <button type="button" class="primary" onClick={compare}>
          {t.compare}
        </button>
        <div role="status" data-testid="check-result">
          {found === "empty" ? (
            <p class="wrong">{t.empty}</p>
          ) : found?.difference ? (
            <>
              <p>
                <b>{t.differs(found.difference.step)}</b>
              </p>
              <p class="right">
                ✓ {t.right}: {describe(found.difference.right)}
              </p>
              <p class="wrong">
                ✗ {t.theirs}: {describe(found.difference.theirs)}
              </p>
            </>
          ) : (
            found && <p>{t.same(found.agreed)}</p>
          )}
        </div>
      </>
    );
  };
}
