// Shows the source of a solution, with the running line highlighted and the values of its variables.

import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { common } from "../../ui/common";
import { countsFrom } from "../../ui/counting";
import { Choice, CopyButton } from "../../ui/fields";
import { IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import type { RunLine } from "./lines";
import { type CodeLanguage, LANGUAGES, type SourceLine } from "./listings";
import { chooseCodeLanguage, codeLanguage, type ListingStepper } from "./stepper";
import "./code.css";

const t = messages(
  {
    listing: "Solution",
    variables: "Variables",
    ring: "This program keeps a wall at index 0, so its r and c are one more than the board’s numbers.",
    fromZero: "This program counts from 0, so its r and c are one less than the board’s numbers.",
  },
  {
    listing: "풀이 코드",
    variables: "변수",
    ring: "이 코드는 인덱스 0에 벽을 두므로 r, c가 보드의 번호보다 1씩 큽니다.",
    fromZero: "이 코드는 0부터 세므로 r, c가 보드의 번호보다 1씩 작습니다.",
  },
);

function Listing({ source, running }: { source: SourceLine[]; running: ReadonlySignal<RunLine> }): VNode {
  const box = useRef<HTMLPreElement>(null);
  const mark = useComputed(() => running.value.mark).value;
  useLayoutEffect(() => {
    // Scroll only if the highlighted line is out of view, and then show as much of the loop as fits.
    const [pre, line, start] = [
      box.current,
      ...["[aria-current]", "[data-start]"].map((which) => box.current?.querySelector<HTMLElement>(which)),
    ];
    if (!pre || !line || !start) return;
    const least = line.offsetTop + 2 * line.offsetHeight - pre.clientHeight;
    if (mark === "start" || pre.scrollTop < least || pre.scrollTop > line.offsetTop)
      pre.scrollTop = Math.max(start.offsetTop - 2, least);
  }, [mark, source]);
  return (
    // biome-ignore lint/a11y: a region that scrolls must be reachable by keyboard
    <pre ref={box} class="listing" tabIndex={0} role="region" aria-label={t.listing}>
      {source.map((line, number) => {
        const isHighlighted = line.mark !== undefined && line.mark === mark;
        return (
          <div
            key={number}
            aria-current={isHighlighted ? "step" : undefined}
            data-start={line.mark === "start" ? "" : undefined}
          >
            {line.parts.map((part, at) => (at % 2 ? <b key={at}>{part}</b> : part))}
          </div>
        );
      })}
    </pre>
  );
}

export function Variables({ running, language }: { running: ReadonlySignal<RunLine>; language: CodeLanguage }): VNode {
  return (
    <dl class="variables" aria-label={t.variables} data-testid="variables">
      {Object.entries(running.value.variables).map(([name, value]) => (
        <div key={name}>
          <dt>{language === "py" ? name : name.replace(/^len\((.*)\)$/, "$1.size()")}</dt>
          <dd>{value ?? "?"}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  stepper: ListingStepper;
  /** This is false while the replay is locked by an unanswered question. */
  canStep: boolean;
  /** The index that the listings give the board's first row, if they have the variables r and c. */
  firstIndex?: number;
}

export function Code({ stepper, canStep, firstIndex = countsFrom.value }: Props): VNode {
  const [{ source, running }, language] = [stepper, codeLanguage.value];
  return (
    <div class="stack code-view">
      <div class="row code-bar">
        <Choice label={common.codeLanguage} options={LANGUAGES} value={language} onChange={chooseCodeLanguage} />
        <CopyButton text={() => (source.value ?? []).map((line) => line.parts.join("")).join("\n")} />
        <IconButton icon="up" label={common.previousLine} disabled={!canStep} onClick={() => stepper.stepLine(-1)} />
        <button type="button" class="slim" disabled={!canStep} onClick={() => stepper.stepLine(1)}>
          {common.nextLine}
        </button>
      </div>
      {source.value ? <Listing source={source.value} running={running} /> : <p class="wrong">{common.notLoaded}</p>}
      <Variables running={running} language={language} />
      {countsFrom.value !== firstIndex && <p class="small muted">{firstIndex === 1 ? t.ring : t.fromZero}</p>}
    </div>
  );
}
