// A diagnosis for a program in any language, from its answers to the trap cases.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { game, newDoc } from "../document/store";
import { lab } from "../engine/lab";
import { type Case, type GameId, write } from "../generated/core";
import type { Diagnosis } from "../generated/lab";
import { counted, messages } from "../messages/language";
import { Check, CopyButton } from "../ui/fields";
import { TextField } from "../ui/text-field";
import { catalogue } from "./mistakes";
import { Suspects } from "./suspects";

const t = messages(
  {
    how: {
      pinball: "Run your program on this input and paste what it prints.",
      snake: "Run your program on each input and type its answer. Leave it empty if there is none.",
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
      pinball: "이 입력으로 프로그램을 실행하고 출력을 붙여 넣으세요.",
      snake: "입력마다 프로그램을 실행하고 답을 적으세요. 답이 나오지 않으면 비워 두세요.",
    },
    input: (number) => `입력 ${number}`,
    output: (number) => `입력 ${number}의 내 출력`,
    hangs: "여기까지 출력하고 끝나지 않음",
    diagnose: "진단하기",
    passed: (count) =>
      `케이스 ${count}개에서는 차이가 없습니다. 맞다는 증명은 아닙니다. 명령줄의 hunt는 수천 개를 돌려 봅니다.`,
    short: (read, count) =>
      `케이스 ${count}개 중 ${read}개의 답만 찾았습니다. 출력을 모두 붙여 넣거나, 끝나지 않는다면 체크해 주세요.`,
    wrong: (number) => `${number}번 케이스에서 처음 틀립니다.`,
  },
);

const outputs = signal<Record<GameId, string[]>>({ pinball: [], snake: [] });
const hangs = signal(false);
const result = signal<Diagnosis & { game: GameId }>();

export function Answers(): VNode {
  const { traps } = catalogue.value;
  const isPinball = game.value === "pinball";
  const inputs = (isPinball ? [traps] : traps.map((trap) => [trap])).map((cases: Case[]) =>
    write(newDoc(game.value, cases)),
  );
  const typed = inputs.map((_, index) => outputs.value[game.value][index] ?? "");
  const found = result.value?.game === game.value ? result.value : undefined;
  const type = (index: number, text: string): void => {
    outputs.value = { ...outputs.value, [game.value]: typed.with(index, text) };
    result.value = undefined;
  };
  const diagnose = (): void => {
    result.value = { ...lab.diagnoseAnswers(game.value, typed, hangs.value), game: game.value };
  };
  return (
    <>
      <p class="muted small">{t.how[game.value]}</p>
      {inputs.map((input, index) => (
        <div key={input} class="trap">
          <textarea
            readOnly
            rows={isPinball ? 5 : 2}
            class="code"
            aria-label={t.input(index + 1)}
            data-testid="trap"
            value={input}
          />
          <CopyButton text={() => input} />
          <TextField
            label={t.output(index + 1)}
            isLong={isPinball}
            value={typed[index] ?? ""}
            onInput={(text) => type(index, text)}
          />
        </div>
      ))}
      {isPinball && (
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
          <p>{found.read < traps.length ? t.short(found.read, traps.length) : t.passed(found.read)}</p>
        )}
        {found?.wrong !== undefined && (
          <>
            <p class="wrong">{t.wrong(found.wrong + 1)}</p>
            <Suspects suspects={found.suspects} failing={traps[found.wrong]} />
          </>
        )}
      </div>
    </>
  );
}
