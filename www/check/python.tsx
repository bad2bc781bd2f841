// Paste a Python program, and hunt for an input that it fails on.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { openAnother } from "../document/session";
import { load, store } from "../document/storage";
import { game } from "../document/store";
import type { Finding } from "../generated/lab";
import { common } from "../messages/common";
import { counted, messages } from "../messages/language";
import { CopyButton } from "../ui/fields";
import { cancelHunt, startHunt, status } from "./hunter";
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
    fault: {
      "wrong-number": "Wrong answer",
      "no-answer": "Wrong answer: not every answer was printed",
      timeout: "Timeout: an endless loop, or too slow",
      crash: "Crash",
      "too-much-output": "Too much output: printing in an endless loop?",
      "debug-prints": "Extra output: the numbers are right so far, but remove the debug prints",
      "wrong-format": "Wrong output format: the numbers are right so far",
    },
    input: "Input",
    expected: "Expected",
    got: "Got",
    clue: {
      "earlier-case": "It takes more than one case: something may be left over from the case before.",
      "one-too-small": "Every answer is 1 too small: is the last move counted?",
      "one-too-large": "Every answer is 1 too large: where does the count start?",
      "every-input":
        "It fails on every input. Does it read standard input, not input.txt, and allow a space at the end of a row?",
      "after-last-turn": "The game goes on after its last turn: does the program look past the end of the list?",
    },
    open: "Open this input",
  },
  {
    program: (game) => `내 ${game} 풀이 (Python)`,
    placeholder: "제출할 코드 그대로 붙여 넣으세요. 이 브라우저 안에서만 실행되고 어디로도 전송되지 않습니다.",
    start: "반례 찾기",
    loading: "Python을 불러오는 중입니다. 처음에는 13 MB쯤 받습니다…",
    searching: (cases) => `찾는 중: 케이스 ${cases}개 확인`,
    shrinking: "반례를 찾았습니다. 더 작게 줄이는 중…",
    unavailable: "Python을 불러오지 못했습니다. 처음 한 번은 인터넷 연결이 필요합니다.",
    hostedOnly:
      "Python 실행은 웹에 올린 페이지에서만 됩니다. 파일 하나에 담기에는 너무 큽니다. 다른 확인 방법은 여기서도 됩니다.",
    passed: (cases) =>
      `케이스 ${cases}개에서 차이가 없었습니다. 맞다는 증명은 아닙니다. 다시 실행하면 다른 케이스로 확인합니다.`,
    fault: {
      "wrong-number": "틀렸습니다",
      "no-answer": "틀렸습니다: 출력되지 않은 답이 있습니다",
      timeout: "시간 초과: 무한 루프이거나 너무 느립니다",
      crash: "런타임 에러",
      "too-much-output": "출력 초과: 무한 루프 안에서 출력하고 있나요?",
      "debug-prints": "불필요한 출력: 지금까지 답은 맞지만 디버그 출력을 지워야 합니다",
      "wrong-format": "출력 형식 오류: 지금까지 숫자는 맞습니다",
    },
    input: "입력",
    expected: "정답",
    got: "내 출력",
    clue: {
      "earlier-case": "케이스가 둘 이상일 때만 틀립니다. 앞 케이스의 값이 남아 있지 않은지 보세요.",
      "one-too-small": "답이 항상 1 작습니다. 마지막 이동도 세었나요?",
      "one-too-large": "답이 항상 1 큽니다. 어디서부터 세고 있나요?",
      "every-input":
        "모든 입력에서 실패합니다. input.txt를 여는 줄이 남아 있지 않은지, 줄 끝의 공백을 처리하는지 보세요.",
      "after-last-turn": "마지막 방향 전환 뒤에도 게임은 계속됩니다. 목록의 끝을 넘어 읽고 있지 않나요?",
    },
    open: "이 입력 열기",
  },
);

const source = signal(load("session", "program") ?? "");

function Found({ finding }: { finding: Finding }): VNode {
  const { fault, input, expected, got, errors, document } = finding;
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
        <b>{t.fault[fault.kind]}</b>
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
      {finding.clue && <p>{t.clue[finding.clue]}</p>}
      <Suspects suspects={finding.suspects} failing={document.mistakes ? document.cases[0] : undefined} />
      <button type="button" onClick={() => openAnother({ doc: { ...document, mistakes: 0, step: 0 } })}>
        {t.open}
      </button>
    </>
  );
}

export function PythonCheck(): VNode {
  if (import.meta.env.MODE === "single")
    return (
      <p class="warning" data-testid="check-result">
        {t.hostedOnly}
      </p>
    );
  const now = status.value;
  const type = (text: string): void => {
    source.value = text;
    store("session", "program", text);
  };
  return (
    <>
      <label class="field">
        <span class="small muted">{t.program(common.game[game.value])}</span>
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
          <button type="button" onClick={cancelHunt}>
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
          onClick={() => startHunt(game.value, source.value)}
        >
          {t.start}
        </button>
      )}
      <div class="stack" role="status" data-testid="check-result">
        {now?.state === "unavailable" && <p class="wrong">{t.unavailable}</p>}
        {now?.state === "done" && (now.finding ? <Found finding={now.finding} /> : <p>{t.passed(now.cases)}</p>)}
      </div>
    </>
  );
}
