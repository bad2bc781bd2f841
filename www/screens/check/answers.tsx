// A diagnosis for a program in any language, from its answers to the trap cases.

import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { lab } from "../../engine/lab";
import type { Diagnosis, GameId } from "../../engine/types";
import { Check, CopyButton } from "../../ui/fields";
import { counted, messages } from "../../ui/language";
import { TextField } from "../../ui/text-field";
import type { Desk } from "../desk/desk";
import { catalogueOf } from "../desk/mistakes";
import { Suspects } from "./suspects";

const t = messages(
  {
    how: {
      numbered: "Run your program on this input and paste what it prints.",
      single: "Run your program on each input and type its answer. Leave it empty if there is none.",
    },
    input: (number: number) => `Input ${number}`,
    output: (number: number) => `Your output for input ${number}`,
    hangs: "It hangs after printing this",
    diagnose: "Diagnose",
    passed: (count: number) =>
      `No difference in ${counted(count, "case")}. That is no proof: the command-line hunt tries thousands.`,
    short: (read: number, count: number) =>
      `Found answers to ${read} of the ${count} cases. Paste the whole output, or tick the box if the program hangs.`,
    wrong: (number: number) => `Case ${number} is the first to go wrong.`,
  },
  {
    how: {
      numbered: "이 입력으로 코드를 실행하고 출력을 붙여넣으세요.",
      single: "입력마다 코드를 실행하고 출력을 적으세요. 출력이 없으면 비워 두세요.",
    },
    input: (number) => `입력 ${number}`,
    output: (number) => `입력 ${number}의 내 출력`,
    hangs: "여기까지 출력하고 끝나지 않음",
    diagnose: "진단하기",
    passed: (count) =>
      `케이스 ${count}개에서는 차이가 없습니다. 정답이라는 보장은 아닙니다. 명령줄의 hunt는 수천 개를 돌려 봅니다.`,
    short: (read, count) =>
      `케이스 ${count}개 중 ${read}개의 답만 찾았습니다. 출력을 모두 붙여넣거나, 끝나지 않는다면 체크해 주세요.`,
    wrong: (number) => `${number}번 케이스에서 처음 틀립니다.`,
  },
);

export function answersWay({ store, session }: Desk): FunctionComponent {
  const outputs = signal<Partial<Record<GameId, string[]>>>({});
  const hangs = signal(false);
  const result = signal<Diagnosis & { game: GameId }>();
  return () => {
    const game = store.game.value;
    const { traps: inputs, isNumbered } = catalogueOf(game);
    const typed = inputs.map((_, index) => outputs.value[game]?.[index] ?? "");
    const found = result.value?.game === game ? result.value : undefined;
    const type = (index: number, text: string): void => {
      outputs.value = { ...outputs.value, [game]: typed.with(index, text) };
      result.value = undefined;
    };
    const diagnose = (): void => {
      result.value = { ...lab.diagnoseOutputs(game, typed, hangs.value), game };
    };
    return (
      <>
        <p class="muted small">{t.how[isNumbered ? "numbered" : "single"]}</p>
        {inputs.map((input, index) => (
          <div key={input} class="trap">
            <textarea
              readOnly
              rows={isNumbered ? 5 : 2}
              class="code"
              aria-label={t.input(index + 1)}
              data-testid="trap"
              value={input}
            />
            <CopyButton text={() => input} />
            <TextField
              label={t.output(index + 1)}
              isLong={isNumbered}
              value={typed[index] ?? ""}
              onInput={(text) => type(index, text)}
            />
          </div>
        ))}
        {isNumbered && (
          <Check checked={hangs.value} onChange={(checked) => (hangs.value = checked)}>
            {t.hangs}
          </Check>
        )}
        <button
          type="button"
          class="primary"
          disabled={!hangs.value && !typed.some((text) => text.trim())}
          onClick={diagnose}
        >
          {t.diagnose}
        </button>
        <div class="stack" role="status" data-testid="check-result">
          {found && found.wrong === undefined && (
            <p>{found.read < found.cases ? t.short(found.read, found.cases) : t.passed(found.read)}</p>
          )}
          {found?.wrong !== undefined && (
            <>
              <p class="wrong">{t.wrong(found.wrong[0] + 1)}</p>
              <Suspects session={session} game={game} suspects={found.suspects} failing={found.wrong[1]} />
            </>
          )}
        </div>
      </>
    );
  };
}
