// What goes with a frame: the variables, the output so far, and the history of the selected cell.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messages } from "../../ui/language";
import { Variables } from "../variables";
import type { HistoryEntry } from "../wasm";
import type { RecordingViewer } from "./viewer";

const t = messages(
  {
    history: "History of",
    hint: "Click a cell to see each of its values, with the line that wrote it.",
    lineHint: "Click a line of your program to get a frame each time that it runs.",
    boardHint: "Click a cell to see each of its values.",
    part: (shown: number, count: number) => `${shown} of ${count.toLocaleString("en")} entries, around this frame`,
    line: (line: number) => (line > 0 ? `line ${line}` : "line unknown"),
    board: (step: number) => `board ${step + 1}`,
    starts: (value: string) => `starts as ${value}`,
    removed: "is removed",
    none: "This cell never exists.",
    output: "Output so far",
    nothing: "Nothing yet",
  },
  {
    history: "변경 내역:",
    hint: "칸을 누르면 그 칸의 값이 어느 줄에서 어떻게 바뀌었는지 나옵니다.",
    lineHint: "코드의 줄을 누르면 그 줄을 실행할 때마다 멈춥니다.",
    boardHint: "칸을 누르면 그 칸의 값이 어떻게 바뀌었는지 나옵니다.",
    part: (shown, count) => `${count.toLocaleString("en")}개 중 이 화면 앞뒤의 ${shown}개`,
    line: (line) => (line > 0 ? `${line}번째 줄` : "알 수 없는 줄"),
    board: (step) => `${step + 1}번째 보드`,
    starts: (value) => `처음 값 ${value}`,
    removed: "없어짐",
    none: "한 번도 생기지 않는 칸입니다.",
    output: "지금까지의 출력",
    nothing: "아직 없음",
  },
);

const changeOf = ({ before, after }: HistoryEntry): string =>
  !after ? t.removed : before ? `${before} → ${after}` : t.starts(after);

/** Keeps a part of a scrolling box in view, without scrolling the page. */
function useScrolled<Box extends HTMLElement>(offsetIn: (box: Box) => number, key: unknown) {
  const box = useRef<Box>(null);
  useLayoutEffect(() => void box.current?.scrollTo({ top: offsetIn(box.current) }), [key]);
  return box;
}

function History({ viewer, hasSource }: Props): VNode {
  const [history, { step: now }, { isPrinted }] = [viewer.history.value, viewer.frame.value, viewer.summary];
  const current = history?.entries.findLastIndex(({ step }) => step <= now);
  const list = useScrolled<HTMLUListElement>(
    (box) => (box.querySelector<HTMLElement>("[aria-current]")?.offsetTop ?? 0) - box.clientHeight / 2,
    `${history?.element} ${history?.entries[current ?? 0]?.step}`,
  );
  if (!history)
    return <p class="muted small">{isPrinted ? t.boardHint : `${t.hint} ${hasSource ? t.lineHint : ""}`}</p>;
  return (
    <section data-testid="cell-history">
      <h3 aria-live="polite">
        {t.history} <code>{history.element}</code>{" "}
        {history.count > history.entries.length && (
          <span class="muted">{t.part(history.entries.length, history.count)}</span>
        )}
      </h3>
      {history.count === 0 && <p class="muted small">{t.none}</p>}
      <ul ref={list}>
        {history.entries.map((entry, index) => (
          <li key={index}>
            <button
              type="button"
              class={entry.step > now ? "muted" : undefined}
              aria-current={index === current ? "step" : undefined}
              onClick={() => viewer.goToChange(entry.step)}
            >
              <span>{isPrinted ? t.board(entry.step) : t.line(entry.line)}</span> <span>{changeOf(entry)}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface Props {
  viewer: RecordingViewer;
  /** Whether the editor holds the program that was recorded. */
  hasSource: boolean;
}

export function RecordingDetails({ viewer, hasSource }: Props): VNode {
  const { variables, output } = viewer.frame.value;
  const printed = useScrolled<HTMLPreElement>((box) => box.scrollHeight, output);
  const hasVariables = useRef(false);
  // The row stays once it has appeared, so that the editor does not change its height from frame to frame.
  hasVariables.current ||= variables.length > 0;
  return (
    <div class="recording-details">
      {hasVariables.current && <Variables variables={variables} />}
      <History viewer={viewer} hasSource={hasSource} />
      {!viewer.summary.isPrinted && (
        <section>
          <h3>{t.output}</h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
          <pre ref={printed} tabIndex={0} data-testid="output-so-far">
            {output || <span class="muted">{t.nothing}</span>}
          </pre>
        </section>
      )}
    </div>
  );
}

/** The line that has just run. On a phone the editor is out of view. */
export function SourceLine({ source, viewer }: { source: string; viewer: RecordingViewer }): VNode {
  const line = viewer.highlighted.value?.line;
  return <code class="running muted">{line && `${line} | ${source.split("\n")[line - 1]?.trim() ?? ""}`}</code>;
}
