// Shows a report: what went wrong, the failing input and the likely cause, or what a pass does and does not prove.

import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { entriesOf } from "../engine/mistakes";
import type { Mistakes, Phrase } from "../engine/types";
import type { BoardViewModel } from "../screens/shared/view-model";
import { localize, messages } from "../ui/language";
import { isWide } from "../ui/media";
import { RichText } from "../ui/rich-text";
import { FailingInput } from "./failing-input";
import { failureOf, isShown, showFailure } from "./failure";
import type { Finding, LinkedReport } from "./wasm";
import "./verdict.css";

/** Longer outputs scroll inside their box, so that the report stays short. */
const MAX_TEXT_ROWS = 7;

/** The headline of any other fault, such as extra output, already says what to change. */
const NEEDS_CAUSE = ["wrong-number", "no-answer", "timeout", "crash"];

const t = messages(
  {
    show: "Show this input on the board",
    line: (line: number) => `Go to line ${line}`,
    likely: "Likely cause:",
    guess: "Only a guess:",
    or: "Or:",
    explains: (compared: number) => `A program with this mistake gives the same ${compared} results as yours.`,
    unknown: "No cause was found among the common mistakes that gridstep knows.",
    rules: "Show the correct steps",
    own: "Show my program’s run",
    advice: "Play the steps below, and compare them with what you expected.",
    why: "Explain",
    beside: "Show side by side",
    texts: "Compare the whole output",
    expected: "Correct output",
    got: "Your output",
  },
  {
    show: "보드에서 보기",
    line: (line) => `${line}번째 줄로 가기`,
    likely: "의심되는 원인:",
    guess: "추측:",
    or: "또는:",
    explains: (compared) => `이 실수를 한 코드와 결과 ${compared}개가 모두 같습니다.`,
    unknown: "gridstep이 아는 흔한 실수 중에서는 원인을 찾지 못했습니다.",
    rules: "정답의 진행 보기",
    own: "내 코드의 실행 보기",
    advice: "아래에서 진행을 재생하며 내 생각과 비교해 보세요.",
    why: "설명 보기",
    beside: "나란히 보기",
    texts: "출력 전체 비교",
    expected: "정답",
    got: "내 출력",
  },
);

/** Joins phrases without duplicates, because variants of one mistake share their text. */
const joinUnique = (phrases: Phrase[]): string => [...new Set(phrases.map(localize))].join(" ");

/** Lists the likely causes. The explanation is folded behind a hint, for users who want to find the bug themselves. */
function Causes({
  model,
  report,
  finding,
  isEarly,
  showsOwnRun,
}: Props & { report: LinkedReport; finding: Finding }): VNode {
  const { guess, compared } = finding.diagnosis;
  const { suspects } = guess ?? finding.diagnosis;
  const { sentence, evidence } = report.compared ?? {};
  const isExplained = report.followed ?? sentence;
  const showSuspect = (set: Mistakes): void => {
    showFailure(model, report, set);
    if (showsOwnRun) showsOwnRun.value = false;
  };
  return (
    <div class="causes" data-testid="suspects">
      {sentence && evidence && (
        <p data-testid="value-difference">
          <RichText text={localize(sentence)} />{" "}
          <span class="muted small">
            <RichText text={localize(evidence)} />
          </span>
        </p>
      )}
      {suspects.length === 0 && !finding.clue && NEEDS_CAUSE.includes(finding.fault.kind) && (
        <>
          {report.followed && (
            <p>
              <RichText text={localize(report.followed.sentence)} />
            </p>
          )}
          <p class={isExplained && "muted"}>
            {t.unknown} {!isExplained && t.advice}
          </p>
        </>
      )}
      {suspects.map((set, index) => {
        const entries = entriesOf(model.store.game.value, set);
        return (
          <div key={set.join()}>
            <p>
              {index > 0 ? t.or : guess ? t.guess : t.likely}{" "}
              <b>{entries.map(({ title }) => localize(title)).join(" + ")}.</b>{" "}
              {index === 0 && <span class="muted">{guess ? localize(guess.doubt) : t.explains(compared)} </span>}
              {(index > 0 || guess) && !isEarly && (
                <button type="button" class="link" onClick={() => showSuspect(set)}>
                  {t.beside}
                </button>
              )}
            </p>
            {index === 0 && (
              <details>
                <summary>
                  {joinUnique(entries.map(({ hint }) => hint))} <span class="link">{t.why}</span>
                </summary>
                <p>{joinUnique(entries.map(({ explanation }) => explanation))}</p>
              </details>
            )}
          </div>
        );
      })}
    </div>
  );
}

function Texts({ finding }: { finding: Finding }): VNode {
  const box = (name: "expected" | "got"): VNode => (
    <label key={name} class="field">
      <span class="muted">{t[name]}</span>
      <textarea
        readOnly
        class="code"
        rows={Math.min(finding[name].trimEnd().split("\n").length, MAX_TEXT_ROWS)}
        wrap="off"
        value={finding[name]}
      />
    </label>
  );
  return (
    // Start expanded if the output is missing or badly formatted, because then the output is what the user needs to
    // see.
    <details class="small" open={["no-answer", "debug-prints", "wrong-format"].includes(finding.fault.kind)}>
      <summary>{t.texts}</summary>
      <div class="texts">{(["expected", "got"] as const).map(box)}</div>
    </details>
  );
}

interface Props {
  model: BoardViewModel;
  report?: LinkedReport;
  /** Whether the report is still incomplete, and its failing input is not on the board yet. */
  isEarly?: boolean;
  onLine?: (line: number) => void;
  /** If the program’s run was recorded, this chooses between that and the rules’ replay. */
  showsOwnRun?: Signal<boolean>;
  /** Content shown under the report, or instead of it if there is none. */
  children?: ComponentChildren;
  /** Whether `children` show something new, so that the card should scroll into view. */
  hasNewContent?: boolean;
}

export function VerdictCard({ model, report, isEarly, onLine, showsOwnRun, children, hasNewContent }: Props): VNode {
  const card = useRef<HTMLDivElement>(null);
  const failure = useMemo(() => report && failureOf(report), [report]);
  useLayoutEffect(() => {
    // On a phone a failure goes to the top of the screen, so that its boards can follow it.
    const block = report?.finding && !isWide.peek() ? "start" : "nearest";
    if (report || hasNewContent) card.current?.scrollIntoView({ block });
  }, [report, hasNewContent]);
  const { finding, line } = report ?? {};
  const toLine = (number?: number): VNode | undefined =>
    number && onLine ? (
      <button type="button" class="link" onClick={() => onLine(number)}>
        {t.line(number)}
      </button>
    ) : undefined;
  return (
    <div
      ref={card}
      class={report ? "card result has-report" : "card result"}
      role="status"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      data-testid="check-result"
      data-verdict={isEarly ? undefined : report?.verdict}
    >
      {report && (
        <>
          <div class="result-head">
            <h2 class={report.verdict === "pass" ? "right" : "wrong"}>
              {report.verdict === "pass" ? "✓" : "✗"} {localize(report.headline)}
            </h2>
            {toLine(line)}
            {failure && !isEarly && !isShown(model, failure) && (
              <button type="button" class="link" onClick={() => showFailure(model, report)}>
                {t.show}
              </button>
            )}
          </div>
          {finding && <FailingInput input={finding.input} />}
          {finding?.clue && <p>{localize(finding.clue)}</p>}
          {finding && (
            <Causes model={model} report={report} finding={finding} isEarly={isEarly} showsOwnRun={showsOwnRun} />
          )}
          {report.messages.trim() && <pre class="output">{report.messages.trimEnd()}</pre>}
          {report.cautions.map(({ text, line }) => (
            <p key={text.en} class="warning small">
              {localize(text)} {toLine(line)}
            </p>
          ))}
          {report.scope.length > 0 && (
            <ul class="muted small">
              {report.scope.map((note) => (
                <li key={note.en}>{localize(note)}</li>
              ))}
            </ul>
          )}
          <div class="result-foot">
            {finding && <Texts finding={finding} />}
            {showsOwnRun && failure && isShown(model, failure) && (
              <button type="button" class="link small" onClick={() => (showsOwnRun.value = !showsOwnRun.value)}>
                {showsOwnRun.value ? t.rules : t.own}
              </button>
            )}
          </div>
        </>
      )}
      {children}
    </div>
  );
}
