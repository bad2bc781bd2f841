// Checks a program in any language. The user runs it on our inputs and enters what happened for each.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { GameId } from "../engine/types";
import type { BoardViewModel } from "../screens/shared/view-model";
import { CopyButton } from "../ui/fields";
import { messages } from "../ui/language";
import { readStoredJson, writeStorage } from "../ui/storage";
import { showReport } from "./failure";
import { VerdictCard } from "./verdict";
import type { ManualRun } from "./wasm";
import { wasm } from "./wasm";

/** A longer input gets a taller box, so that more of it is visible. */
const LONG_INPUT_LENGTH = 500;

const t = messages(
  {
    title: "Check a program in any language",
    how: "Run your program on each input, and paste what it prints. Each of the common mistakes gives a wrong answer on at least one of them.",
    input: (number: number) => `Input ${number}`,
    output: (number: number) => `Your output for input ${number}`,
    ending: (number: number) => `What happens on input ${number}`,
    endings: { printed: "It ends", silent: "It prints nothing", "timed-out": "It never ends", crashed: "It crashes" },
    diagnose: "Check these outputs",
    short: (read: number, count: number) =>
      `These answers are right, but they are only ${read} of the ${count} cases. Give the whole output of each input, or say that it never ends.`,
    more: (number: number) => `To narrow this down, run input ${number} too, and check the outputs again.`,
  },
  {
    title: "어떤 언어의 코드든 검사할 수 있습니다",
    how: "입력마다 내 코드를 실행하고 출력을 붙여넣으세요. 자주 하는 실수는 모두 이 입력들 중 하나에서 오답을 냅니다.",
    input: (number) => `입력 ${number}`,
    output: (number) => `입력 ${number}의 내 출력`,
    ending: (number) => `입력 ${number}의 실행 결과`,
    endings: { printed: "정상 종료", silent: "출력 없음", "timed-out": "끝나지 않음", crashed: "런타임 에러" },
    diagnose: "출력 검사하기",
    short: (read, count) =>
      `지금까지는 맞지만 케이스 ${count}개 중 ${read}개뿐입니다. 입력마다 출력을 모두 붙여넣거나 “끝나지 않음”을 골라 주세요.`,
    more: (number) => `범위를 좁히려면 입력 ${number}도 실행한 뒤 다시 검사해 주세요.`,
  },
);

interface Row {
  input: string;
  ending: keyof typeof t.endings;
  output: string;
}

/** The rows for each game, and whether they have been diagnosed since the last edit. */
type RowsByGame = Partial<Record<GameId, { rows: Row[]; isDiagnosed: boolean }>>;

function manualRunOf({ ending, output }: Row): ManualRun | undefined {
  if (ending === "printed") return output.trim() ? { ending: "finished", output } : undefined;
  return ending === "silent" ? { ending: "finished", output: "" } : { ending, output };
}

const boxHeightFor = (input: string): number => (input.length > LONG_INPUT_LENGTH ? 9 : 4);

/** Builds a row for each input, reusing what was typed only if the input is exactly the same. */
const rowsFor = (inputs: string[], typed: Row[] = []): Row[] =>
  inputs.map((input) => typed.find((row) => row.input === input) ?? { input, ending: "printed", output: "" });

interface ByHand {
  Form: FunctionComponent;
  Result: FunctionComponent;
  hasFailure: ReadonlySignal<boolean>;
}

export function byHandTab(model: BoardViewModel): ByHand {
  const { game } = model.store;
  const rowsByGame = signal(readStoredJson<RowsByGame>("by-hand"));
  effect(() => void writeStorage("session", "by-hand", JSON.stringify(rowsByGame.value)));
  const first = computed(() => wasm.byHand({ game: game.value, runs: [] }).requested.inputs);
  const rows = computed(() => {
    const typed = rowsByGame.value[game.value]?.rows ?? [];
    return [...rowsFor(first.value, typed), ...typed.slice(first.value.length)];
  });
  const checkState = computed(() =>
    rowsByGame.value[game.value]?.isDiagnosed
      ? wasm.byHand({ game: game.value, runs: rows.value.map(manualRunOf) })
      : undefined,
  );
  const set = (next: Row[], isDiagnosed: boolean): void => {
    rowsByGame.value = { ...rowsByGame.peek(), [game.peek()]: { rows: next, isDiagnosed } };
  };
  // Follow-up inputs were chosen from the earlier results, so editing a row discards the follow-ups after it.
  const change = (index: number, parts: Partial<Row>): void => {
    const changed = rows.peek().map((row, at) => (at === index ? { ...row, ...parts } : row));
    set(changed.slice(0, Math.max(index + 1, first.peek().length)), false);
  };
  const diagnose = (): void => {
    const { requested, report } = wasm.byHand({ game: game.peek(), runs: rows.peek().map(manualRunOf) });
    set(rowsFor(requested.inputs, rows.peek()), true);
    if (report) showReport(model, report);
  };

  const Form: FunctionComponent = () => (
    <>
      {rows.value.map(({ input, ending, output }, index) => (
        <div key={input} class="manual-run">
          <div class="row small">
            <b class="grow">{t.input(index + 1)}</b>
            <CopyButton text={() => input} />
          </div>
          <select
            aria-label={t.ending(index + 1)}
            value={ending}
            onChange={(event) => change(index, { ending: event.currentTarget.value as Row["ending"] })}
          >
            {Object.entries(t.endings).map(([id, name]) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
          <textarea
            readOnly
            rows={boxHeightFor(input)}
            class="code"
            aria-label={t.input(index + 1)}
            data-testid="manual-input"
            value={input}
          />
          <textarea
            class="code"
            aria-label={t.output(index + 1)}
            placeholder={t.output(index + 1)}
            value={output}
            onInput={(event) => change(index, { output: event.currentTarget.value })}
          />
        </div>
      ))}
      <button type="button" class="primary diagnose" disabled={!rows.value.some(manualRunOf)} onClick={diagnose}>
        {t.diagnose}
      </button>
    </>
  );

  const Result: FunctionComponent = () => {
    const { requested, report } = checkState.value ?? {};
    const waiting = rows.value.findIndex((row) => !manualRunOf(row));
    return (
      <VerdictCard model={model} report={report} hasNewContent={requested !== undefined}>
        {!report && <h2>{t.title}</h2>}
        {!report &&
          (requested ? (
            <p class="warning">{t.short(requested.read, requested.cases)}</p>
          ) : (
            <p class="muted">{t.how}</p>
          ))}
        {report?.finding && waiting >= 0 && <p class="warning small">{t.more(waiting + 1)}</p>}
      </VerdictCard>
    );
  };
  return { Form, Result, hasFailure: computed(() => Boolean(checkState.value?.report?.link)) };
}
