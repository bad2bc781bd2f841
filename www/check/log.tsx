// Compares a program's own log with the true game on the board shown.
import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { current, game, look } from "../document/store";
import { lab } from "../engine/lab";
import { showPoint } from "../engine/replay";
import type { GameId, LogCheck } from "../generated/lab";
import { type CodeLanguage, LANGUAGES } from "../inside/listings";
import { counted, messages } from "../messages/language";
import { Choice, CopyButton } from "../ui/fields";
import { TextField } from "../ui/text-field";

const t = messages(
  {
    how: {
      pinball:
        "Add this line right after the ball has moved a cell, before you look at that cell. sr, sc is the launch cell. Run the program on the case shown.",
      snake:
        "Add this line right after working out the head’s next cell, before the collision test. Run the program on the case shown.",
    },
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
    how: {
      pinball:
        "공을 한 칸 옮긴 직후, 그 칸을 확인하기 전에 이 줄을 넣으세요. sr, sc는 출발 칸입니다. 지금 보이는 케이스로 실행하세요.",
      snake: "머리의 다음 칸을 구한 직후, 충돌을 검사하기 전에 이 줄을 넣으세요. 지금 보이는 케이스로 실행하세요.",
    },
    language: "출력문의 언어",
    log: "내 프로그램의 로그 (좌표는 0부터든 1부터든 괜찮습니다)",
    compare: "처음 달라지는 곳 찾기",
    empty: "위 출력문과 같은 모양의 줄이 로그에 없습니다.",
    same: (count) => `${count}단계 동안 차이가 없습니다.`,
    differs: (step) => `${step}단계가 다릅니다. 보드를 그 단계로 옮겼습니다.`,
    theirs: "내 프로그램",
    right: "올바른 풀이",
    over: "이미 끝남",
    score: (score) => `, 그때까지 ${score}점`,
  },
);

const NAMES: Record<GameId, string[]> = { pinball: ["sr", "sc", "r", "c", "score"], snake: ["r", "c"] };
const PRINTS: Record<CodeLanguage, (names: string[]) => string> = {
  py: (names) => `print("@", ${names.join(", ")})`,
  cpp: (names) => `printf("@${" %d".repeat(names.length)}\\n", ${names.join(", ")});`,
  java: (names) => `System.out.printf("@${" %d".repeat(names.length)}%n", ${names.join(", ")});`,
};

const log = signal("");
const chosen = signal<CodeLanguage>("py");

function describe(values?: number[]): string {
  const [row = 0, column = 0, score] = values ?? [];
  return values ? showPoint({ row, column }) + (score === undefined ? "" : t.score(score)) : t.over;
}

export function Log(): VNode {
  const result = useSignal<LogCheck | "empty">();
  const line = PRINTS[chosen.value](NAMES[game.value]);
  const compare = (): void => {
    const checked = lab.checkLog(current.value, log.value);
    result.value = checked ?? "empty";
    if (checked?.difference) look({ launch: checked.difference.launch, step: checked.difference.step });
  };
  const found = result.value;
  return (
    <>
      <p class="muted small">{t.how[game.value]}</p>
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
}
