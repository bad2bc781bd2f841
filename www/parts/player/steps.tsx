// The Steps tab: a list of what happens in the replay. Clicking a row goes to its step.

import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { eventSteps, lastStep } from "../../engine/replay";
import type { Replay } from "../../engine/types";
import { Checkbox, Paged } from "../../ui/fields";
import { messages } from "../../ui/language";
import { RichText } from "../../ui/rich-text";
import type { Player } from "./player";
import { describeStep } from "./sentence";
import "./steps.css";

const t = messages(
  {
    about: "These are the main steps.",
    all: "List every step",
    difference: "First difference",
  },
  {
    about: "주요 이동만 모았습니다.",
    all: "모든 이동 보기",
    difference: "처음 달라지는 곳",
  },
);

/** A replay can have a million steps, so only this many rows are rendered at a time. */
const ROWS_PER_PAGE = 100;

/** Returns the index of the last step in a sorted list that is not after `now`. */
function rowAt(steps: number[], now: number): number {
  let [low, high] = [0, steps.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((steps[middle] as number) <= now) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Scrolls only the list, so that the page does not move away from the board while the replay plays. */
function keepInView(list: Element, row: Element): void {
  const [outer, inner] = [list.getBoundingClientRect(), row.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) list.scrollTop += inner.top - outer.top - outer.height / 3;
}

interface Props {
  player: Player;
  replay: ReadonlySignal<Replay | undefined>;
}

export function Steps({ player, replay }: Props): VNode | null {
  const [showsAll, box] = [useSignal(false), useRef<HTMLDivElement>(null)];
  const steps = useComputed(() => {
    const [run, difference] = [replay.value, player.difference.value];
    if (!run) return [];
    if (showsAll.value) return Array.from(run.kinds.keys());
    const events = eventSteps(run);
    if (difference === undefined || difference > lastStep(run) || events.includes(difference)) return events;
    return events.toSpliced(rowAt(events, difference) + 1, 0, difference);
  });
  const current = useComputed(() => rowAt(steps.value, player.position.value)).value;
  useLayoutEffect(() => {
    const row = box.current?.querySelector("[aria-current=step]");
    if (row) keepInView(row.closest("ul") as Element, row);
  }, [current, steps.value]);

  const run = replay.value;
  if (!run) return null;
  const row = (index: number): VNode => {
    const step = steps.value[index] as number;
    return (
      <li key={step}>
        <button
          type="button"
          class={index > current ? "muted" : undefined}
          aria-current={index === current ? "step" : undefined}
          onClick={() => player.seek(step)}
        >
          <b>{step}</b>
          <span>
            {step === player.difference.value && <b class="wrong">{t.difference}. </b>}
            <RichText text={describeStep(run, step)} />
          </span>
        </button>
      </li>
    );
  };
  return (
    <div ref={box} class="stack step-list" data-testid="steps">
      <Paged count={steps.value.length} size={ROWS_PER_PAGE} focus={current} kind="step-rows">
        {row}
      </Paged>
      <div class="row small muted">
        <span class="grow">{!showsAll.value && t.about}</span>
        <Checkbox checked={showsAll.value} onChange={(isOn) => (showsAll.value = isOn)}>
          {t.all}
        </Checkbox>
      </div>
    </div>
  );
}
