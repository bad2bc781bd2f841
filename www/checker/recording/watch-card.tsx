// The card for watching any program: its input, the box for printed boards, and what came of the run.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { core } from "../../engine/core";
import type { BoardViewModel } from "../../screens/shared/view-model";
import { localize, messages } from "../../ui/language";
import type { Checker } from "../checker";
import { ExampleOffer, pythonListing } from "../example";
import { HelperSetup } from "../java/setup";
import { RunStatus } from "../status";
import type { Watching } from "./watching";

const t = messages(
  {
    title: "Watch the arrays of any program",
    about:
      "Paste a program for any grid problem, as it is, and give it an input. Its two-dimensional arrays appear here, step by step.",
    input: "Input for your program",
    useBoard: (game: string) => `Use the ${game} board`,
    printed: "Or paste boards that it has printed",
    printedExample: "day 1\n0 1 0\n1 1 0",
    java: "Without the helper: copy the test file, run it in your IDE, and paste back what it prints.",
    shared: "This recording was shared without its program.",
    output: "Your program printed:",
    example: "Watch our solution",
    log: "Lines such as “@ 1 2” name single cells. Compare them with the rules instead",
  },
  {
    title: "어떤 코드든 배열이 바뀌는 과정 보기",
    about: "격자 문제의 코드를 그대로 붙여넣고 입력을 넣으세요. 2차원 배열이 바뀌는 과정이 여기에 나옵니다.",
    input: "내 코드에 넣을 입력",
    useBoard: (game) => `${game} 보드 넣기`,
    printed: "또는 코드가 출력한 보드 붙여넣기",
    printedExample: "1일째\n0 1 0\n1 1 0",
    java: "도우미 없이 하려면 검사 코드를 복사해 IDE에서 실행하고, 출력을 붙여넣으세요.",
    shared: "코드 없이 공유된 실행 기록입니다.",
    output: "내 코드의 출력:",
    example: "예시 코드로 해 보기",
    log: "“@ 1 2” 같은 줄은 칸 하나를 가리킵니다. 이런 로그는 규칙과 비교해 보세요",
  },
);

interface Props {
  model: BoardViewModel;
  checker: Checker;
  watching: Watching;
}

export function WatchCard({ model, checker, watching }: Props): VNode {
  const { app, store, game } = model;
  const [outcome, kit, status] = [watching.outcome.value, watching.kit.value, checker.runner.status.value];
  // On a phone the recording comes after the fields, so it has to be brought into view.
  useLayoutEffect(() => {
    if (outcome?.origin !== "printed")
      document.querySelector("[data-testid=recording]")?.scrollIntoView({ block: "nearest" });
  }, [outcome]);
  const useBoard = (): void => {
    watching.input.value = core.write({
      ...store.doc.peek(),
      cases: [store.current.peek()],
      selected: 0,
      expected: [],
    }).text;
  };
  const watchExample = async (): Promise<void> => {
    const source = await pythonListing(game.value);
    if (!source) return;
    checker.write(source, `${store.game.peek()}.py`);
    useBoard();
    watching.start();
  };
  const isLog =
    outcome?.origin === "printed" && outcome.error && game.value.words.logging && /^\s*@/m.test(watching.printed.value);
  const field = { class: "code", rows: outcome?.viewer ? 2 : 6, wrap: "off", spellcheck: false } as const;
  return (
    <div class="card watch-card">
      {!outcome?.viewer && (
        <>
          <h2>{t.title}</h2>
          <p class="muted">{t.about}</p>
        </>
      )}
      <div class="watch-fields small">
        <div class="row">
          <label class="grow muted" for="watch-input">
            {t.input}
          </label>
          <button type="button" class="link" onClick={useBoard}>
            {t.useBoard(app.gameNames.value[store.game.value])}
          </button>
        </div>
        <textarea
          {...field}
          id="watch-input"
          data-testid="watch-input"
          value={watching.input.value}
          onInput={(event) => (watching.input.value = event.currentTarget.value)}
        />
        <label class="muted" for="printed-boards">
          {t.printed}
        </label>
        <textarea
          {...field}
          id="printed-boards"
          data-testid="printed-boards"
          placeholder={t.printedExample}
          value={watching.printed.value}
          onInput={(event) => watching.showPrinted(event.currentTarget.value)}
        />
      </div>
      {kit && !outcome?.viewer && <HelperSetup hasTitle={false} />}
      {kit && !outcome?.viewer && <p class="muted small">{t.java}</p>}
      <div class="stack" role="status" data-testid="watch-result">
        {status && !kit && <RunStatus model={model} status={status} />}
        {outcome?.origin === "link" && outcome.viewer && <p class="muted small">{t.shared}</p>}
        {outcome?.error && <p class="wrong">{localize(outcome.error)}</p>}
        {isLog && (
          <button type="button" class="link" onClick={() => (model.tab.value = "log")}>
            {t.log}
          </button>
        )}
        {outcome?.viewer?.summary.cautions.map((caution) => (
          <p key={caution.en} class="warning small">
            {localize(caution)}
          </p>
        ))}
        {outcome?.messages?.text.trim() && <pre class="output">{outcome.messages.text.trimEnd()}</pre>}
        {!outcome?.viewer && outcome?.output?.trim() && (
          <pre class="output">
            {t.output}
            {"\n"}
            {outcome.output.trimEnd()}
          </pre>
        )}
      </div>
      {!checker.source.value.trim() && !outcome && <ExampleOffer label={t.example} start={watchExample} />}
    </div>
  );
}
