// What the core makes of the selected case and of all cases. It follows every change to the document.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Analysed } from "../engine/jobs";
import { isHeavy, newestOnly, run } from "../engine/run";
import { type Case, view as viewOf } from "../generated/core";
import { cases, current, doc, game, newDoc } from "./store";

export const view = computed(() => viewOf(current.value));

const question = computed(() => ({ packed: current.value, launch: launch.value }));
const launch = computed(() => doc.value.launch);
const latest = signal<{ question: unknown; analysis: Analysed }>();

/** Absent while the worker is at it. */
export const analysis = computed(() => (latest.value?.question === question.value ? latest.value.analysis : undefined));
export const replay = computed(() => analysis.value?.replay);

/** The score map. On a large board the one before stays until the next is ready, so that painting does not flicker. */
export const scoreMap = computed(() => {
  const map = latest.value?.analysis.scoreMap;
  return map?.heat.length === view.value.size ** 2 && game.value === "pinball" ? map : undefined;
});

const known = new WeakMap<Case, number>();
const solvedCount = signal(0);

/** The answer to a case, once it is known; -1 if it cannot be played. */
export function answerOf(packed: Case): number | undefined {
  solvedCount.value;
  return packed === current.value && analysis.value ? (analysis.value.answer ?? -1) : known.get(packed);
}

export function followAnalysis(): void {
  const queue = newestOnly();
  effect(() => {
    const asked = question.value;
    const heavy = isHeavy([asked.packed]);
    const task = (finish?: () => void): void =>
      run("analyse", [asked.packed, asked.launch], heavy, ({ value }) => {
        if (value) known.set(asked.packed, value.answer ?? -1);
        if (value && (asked === question.peek() || !analysis.peek()))
          latest.value = { question: asked, analysis: value };
        finish?.();
      });
    untracked(() => (heavy ? queue(task) : task()));
  });

  const listQueue = newestOnly();
  effect(() => {
    const [all, selected] = [cases.value, current.value];
    listQueue((finish) => {
      const missing = all.filter((packed) => packed !== selected && !known.has(packed));
      if (missing.length === 0) return finish();
      run("answers", [newDoc(game.peek(), missing)], isHeavy(missing), ({ value }) => {
        for (const [index, packed] of missing.entries()) known.set(packed, value?.[index] ?? -1);
        solvedCount.value = solvedCount.peek() + 1;
        finish();
      });
    });
  });
}
