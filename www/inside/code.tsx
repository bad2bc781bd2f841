// A real solution with its running line lit and its variables shown.
import { computed, signal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { replay, view } from "../document/analysis";
import { load, store } from "../document/storage";
import { game } from "../document/store";
import { ARROWS, DIRECTIONS } from "../engine/replay";
import { common } from "../messages/common";
import { messages } from "../messages/language";
import { canSeek, last, seek, step } from "../player/player";
import { Choice, CopyButton } from "../ui/fields";
import { IconButton } from "../ui/icons";
import { linesOf, tellingLine } from "./lines";
import { type CodeLanguage, LANGUAGES, loadListing, type SourceLine } from "./listings";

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

const stored = load("local", "code-language");
const chosen = signal<CodeLanguage>(stored === "cpp" || stored === "java" ? stored : "py");

const lines = computed(() => (replay.value ? linesOf(view.value, replay.value, step.value) : []));
/** Set while stepping by line. It lapses as soon as the replay moves by other means. */
const within = signal<{ lines: unknown; index: number }>();
const index = computed(() => (within.value?.lines === lines.value ? within.value.index : undefined));
const running = computed(() => (index.value === undefined ? tellingLine(lines.value) : lines.value[index.value]));

function stepLine(by: 1 | -1): void {
  let next = (index.peek() ?? lines.peek().length - 1) + by;
  if (next < 0 || next >= lines.peek().length) {
    if (step.peek() === (by > 0 ? last.peek() : 0)) return;
    seek(step.peek() + by);
    next = by > 0 ? 0 : lines.peek().length - 1;
  }
  within.value = { lines: lines.peek(), index: next };
}

function Listing({ source }: { source: SourceLine[] }): VNode {
  const box = useRef<HTMLPreElement>(null);
  const mark = useComputed(() => running.value?.mark).value;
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

function Variables(): VNode {
  return (
    <dl class="variables" aria-label={t.variables} data-testid="variables">
      {Object.entries(running.value?.variables ?? {}).map(([name, value]) => (
        <div key={name}>
          <dt>{chosen.value === "py" ? name : name.replace("len(body)", "body.size()")}</dt>
          <dd>
            {value ?? "?"}
            {name === "d" && ARROWS[DIRECTIONS[value ?? 0] ?? "right"]}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Code(): VNode {
  const source = useSignal<SourceLine[] | undefined>([]);
  useSignalEffect(() => {
    let isWanted = true;
    loadListing(game.value, chosen.value)
      .catch(() => undefined)
      .then((loaded) => {
        if (isWanted) source.value = loaded;
      });
    return () => (isWanted = false);
  });
  const choose = (language: CodeLanguage): void => {
    chosen.value = language;
    store("local", "code-language", language);
  };
  return (
    <div class="stack">
      <div class="row code-bar">
        <Choice label={t.language} options={LANGUAGES} value={chosen.value} onChange={choose} />
        <CopyButton text={() => (source.value ?? []).map((line) => line.parts.join("")).join("\n")} />
        <IconButton icon="up" label={t.back} disabled={!canSeek.value} onClick={() => stepLine(-1)} />
        <button type="button" class="slim" disabled={!canSeek.value} onClick={() => stepLine(1)}>
          {t.forward}
        </button>
      </div>
      {source.value ? <Listing source={source.value} /> : <p class="wrong">{common.notLoaded}</p>}
      <Variables />
    </div>
  );
}
