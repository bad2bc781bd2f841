// Paste a Python program, and hunt for an input that it fails on.

import { type Signal, signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import type { Finding } from "../../engine/types";
import { common } from "../../ui/common";
import { CopyButton } from "../../ui/fields";
import { counted, messages, say } from "../../ui/language";
import { keep, load } from "../../ui/storage";
import { SIMULATING, studyOf } from "../../work/activity";
import type { Session } from "../../work/session";
import type { Desk } from "../desk/desk";
import { Hunter } from "./hunter";
import { Suspects } from "./suspects";

const t = messages(
  {
    program: (game: string) => `Your ${game} program in Python`,
    placeholder: "Paste it as you would submit it. It runs in this browser and is sent nowhere.",
    start: "Find a failing case",
    loading: "Loading Python, about 13 MB the first time…",
    searching: (cases: number) => `Searching: ${counted(cases, "case")} so far`,
    shrinking: "Found one. Making it smaller…",
    unavailable: "Python could not be loaded. It needs a connection the first time.",
    hostedOnly:
      "Running Python needs the hosted page; it is too large for this single file. The other ways to check work here.",
    passed: (cases: number) =>
      `No difference in ${counted(cases, "case")}. That is no proof; run it again to try others.`,
    input: "Input",
    expected: "Expected",
    got: "Got",
    open: "Open this input",
  },
  {
    program: (game) => `내 ${game} 코드 (Python)`,
    placeholder: "제출할 코드 그대로 붙여넣으세요. 이 브라우저 안에서만 실행되고 어디로도 전송되지 않습니다.",
    start: "반례 찾기",
    loading: "Python을 불러오는 중입니다. 처음에는 약 13 MB를 다운로드합니다…",
    searching: (cases) => `찾는 중: 케이스 ${cases}개 확인`,
    shrinking: "반례를 찾았습니다. 더 작게 줄이는 중…",
    unavailable: "Python을 불러오지 못했습니다. 처음 한 번은 인터넷 연결이 필요합니다.",
    hostedOnly:
      "Python 실행은 웹 버전에서만 됩니다. 파일 하나에 담기에는 너무 큽니다. 다른 검사 방법은 여기서도 됩니다.",
    passed: (cases) =>
      `케이스 ${cases}개에서 반례를 찾지 못했습니다. 정답이라는 보장은 아닙니다. 다시 실행하면 다른 케이스로 확인합니다.`,
    input: "입력",
    expected: "정답",
    got: "내 출력",
    open: "이 입력 열기",
  },
);

function Found({ finding, session }: { finding: Finding; session: Session }): VNode {
  const { headline, input, expected, got, errors, document } = finding;
  const box = (label: string, text: string): VNode => (
    <textarea
      readOnly
      class="code"
      rows={Math.min(text.split("\n").length, 7)}
      wrap="off"
      aria-label={label}
      value={text}
    />
  );
  return (
    <>
      <p class="wrong">
        <b>{say(headline)}</b>
      </p>
      <div class="verdict small">
        <span>
          {t.input} <CopyButton text={() => input} />
        </span>
        <span>{t.expected}</span>
        <span>{t.got}</span>
        {box(t.input, input)}
        {box(t.expected, expected)}
        {box(t.got, got)}
      </div>
      {errors && <pre class="output">{errors}</pre>}
      {finding.clue && <p>{say(finding.clue)}</p>}
      <Suspects
        session={session}
        game={document.game}
        suspects={finding.suspects}
        failing={studyOf(document)?.mistakes.length ? document.cases[0] : undefined}
      />
      <button type="button" onClick={() => session.open({ doc: { ...document, activity: SIMULATING, step: 0 } })}>
        {t.open}
      </button>
    </>
  );
}

export function pythonWay(desk: Desk): FunctionComponent {
  const [source, hunter] = [signal(load("session", "program") ?? ""), new Hunter()];
  return () => <PythonCheck desk={desk} source={source} hunter={hunter} />;
}

function PythonCheck({ desk, source, hunter }: { desk: Desk; source: Signal<string>; hunter: Hunter }): VNode {
  if (import.meta.env.MODE === "single")
    return (
      <p class="warning" data-testid="check-result">
        {t.hostedOnly}
      </p>
    );
  const [now, game] = [hunter.status.value, desk.store.game.value];
  const type = (text: string): void => {
    source.value = text;
    keep("session", "program", text);
  };
  return (
    <>
      <label class="field program">
        <span class="small muted">{t.program(desk.room.gameNames.value[game])}</span>
        <textarea
          class="code"
          rows={now?.state === "done" ? 4 : 9}
          wrap={source.value ? "off" : "soft"}
          spellcheck={false}
          autocapitalize="off"
          data-testid="program"
          placeholder={t.placeholder}
          value={source.value}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      {now?.state === "loading" || now?.state === "running" ? (
        <div class="row">
          <progress
            class="grow"
            aria-label={t.start}
            key={now.state}
            {...(now.state === "running" && { value: now.part })}
          />
          <button type="button" onClick={hunter.cancel}>
            {common.cancel}
          </button>
          <p class="small muted">
            {now.state !== "running" ? t.loading : now.phase === "search" ? t.searching(now.cases) : t.shrinking}
          </p>
        </div>
      ) : (
        <button
          type="button"
          class="primary"
          disabled={!source.value.trim()}
          onClick={() => hunter.start(game, source.value)}
        >
          {t.start}
        </button>
      )}
      <div class="stack" role="status" data-testid="check-result">
        {now?.state === "unavailable" && <p class="wrong">{t.unavailable}</p>}
        {now?.state === "done" &&
          (now.finding ? <Found session={desk.session} finding={now.finding} /> : <p>{t.passed(now.cases)}</p>)}
      </div>
    </>
  );
}
