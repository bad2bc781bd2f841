// A real solution with its running line lit and its variables shown.

import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ARROWS, DIRECTIONS } from "../../engine/grid";
import { lastStep, moveAt } from "../../engine/replay";
import type { Replay } from "../../engine/types";
import { common } from "../../ui/common";
import { Choice, CopyButton } from "../../ui/fields";
import { IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import { keep, load } from "../../ui/storage";
import { linesOf, type RunLine } from "./lines";
import { type CodeLanguage, LANGUAGES, type Listings, parseListing, type SourceLine } from "./listings";

const t = messages(
  {
    language: "Programming language",
    listing: "Solution",
    back: "Previous line",
    forward: "Next line",
    variables: "Variables",
  },
  { language: "프로그래밍 언어", listing: "풀이 코드", back: "이전 줄", forward: "다음 줄", variables: "변수" },
);

function Listing({ source, running }: { source: SourceLine[]; running: ReadonlySignal<RunLine> }): VNode {
  const box = useRef<HTMLPreElement>(null);
  const mark = useComputed(() => running.value.mark).value;
  useLayoutEffect(() => {
    // Holds still while the lit line is in view, and otherwise shows as much of the loop as fits.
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
        const isLit = line.mark !== undefined && line.mark === mark;
        return (
          <div
            key={number}
            aria-current={isLit ? "step" : undefined}
            data-testid={isLit ? "code-line" : undefined}
            data-start={line.mark === "start" ? "" : undefined}
          >
            {line.parts.map((part, at) => (at % 2 ? <b key={at}>{part}</b> : part))}
          </div>
        );
      })}
    </pre>
  );
}

function Variables({ running, language }: { running: ReadonlySignal<RunLine>; language: CodeLanguage }): VNode {
  return (
    <dl class="variables" aria-label={t.variables} data-testid="variables">
      {Object.entries(running.value.variables).map(([name, value]) => (
        <div key={name}>
          <dt>{language === "py" ? name : name.replace(/^len\((.*)\)$/, "$1.size()")}</dt>
          <dd>
            {value ?? "?"}
            {name === "d" && ARROWS[DIRECTIONS[value ?? 0] ?? "right"]}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  listings: Listings;
  replay: ReadonlySignal<Replay | undefined>;
  step: ReadonlySignal<number>;
  /** Absent while the replay stands still. */
  onSeek?: (step: number) => void;
}

export function Code({ listings, replay, step, onSeek }: Props): VNode {
  const [language, setLanguage] = useState<CodeLanguage>(() => {
    const stored = load("local", "code-language");
    return stored === "cpp" || stored === "java" ? stored : "py";
  });
  const source = useSignal<SourceLine[] | undefined>([]);
  useLayoutEffect(() => {
    let isWanted = true;
    listings[language]()
      .then(
        (file) => parseListing(file.default),
        () => undefined,
      )
      .then((loaded) => {
        if (isWanted) source.value = loaded;
      });
    return () => (isWanted = false);
  }, [listings, language]);

  const lines = useComputed(() => (replay.value ? linesOf(replay.value, step.value) : []));
  /** Set while stepping by line. It lapses as soon as the replay moves by other means. */
  const within = useSignal<{ lines: unknown; index: number }>();
  const index = useComputed(() => (within.value?.lines === lines.value ? within.value.index : undefined));
  const running = useComputed<RunLine>(() => {
    const mark = replay.value && moveAt(replay.value, step.value)?.telling;
    return lines.value[index.value ?? -1] ?? { mark, variables: lines.value.at(-1)?.variables ?? {} };
  });
  const stepLine = (by: 1 | -1): void => {
    let next = (index.peek() ?? lines.peek().length - 1) + by;
    if (next < 0 || next >= lines.peek().length) {
      const run = replay.peek();
      if (!run || step.peek() === (by > 0 ? lastStep(run) : 0)) return;
      onSeek?.(step.peek() + by);
      next = by > 0 ? 0 : lines.peek().length - 1;
    }
    within.value = { lines: lines.peek(), index: next };
  };
  const choose = (chosen: CodeLanguage): void => {
    setLanguage(chosen);
    keep("local", "code-language", chosen);
  };
  return (
    <div class="stack">
      <div class="row code-bar">
        <Choice label={t.language} options={LANGUAGES} value={language} onChange={choose} />
        <CopyButton text={() => (source.value ?? []).map((line) => line.parts.join("")).join("\n")} />
        <IconButton icon="up" label={t.back} disabled={!onSeek} onClick={() => stepLine(-1)} />
        <button type="button" class="slim" disabled={!onSeek} onClick={() => stepLine(1)}>
          {t.forward}
        </button>
      </div>
      {source.value ? <Listing source={source.value} running={running} /> : <p class="wrong">{common.notLoaded}</p>}
      <Variables running={running} language={language} />
    </div>
  );
}
