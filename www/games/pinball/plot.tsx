// Plots the number of steps against the board size N for both solvers. The core counts them when the plot is drawn.

import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { teaching } from "../../engine/teaching";
import type { SolverMethod } from "../../engine/types";
import { Choice } from "../../ui/fields";
import { messages } from "../../ui/language";

export const METHODS: SolverMethod[] = ["plain", "fast"];
export const methodNames = messages(
  { plain: "Every launch", fast: "Orbits" },
  { plain: "완전 탐색", fast: "사이클 분해" },
);

const t = messages(
  { title: "Steps against N", boards: { winding: "Winding", scattered: "30% blocks" } },
  { title: "N에 따른 이동 횟수", boards: { winding: "지그재그", scattered: "블록 30%" } },
);

const SIZES = [2, 4, 6, 8, 10, 12, 16, 20, 24];
const PLOT = { left: 44, right: 344, top: 8, bottom: 112 };
/** The vertical axis is logarithmic, from 10 to this power of 10. */
const TOP_POWER = 6.5;

const x = (size: number): number => PLOT.left + ((PLOT.right - PLOT.left) * size) / (SIZES.at(-1) ?? 1);
const y = (steps: number): number =>
  PLOT.bottom - ((PLOT.bottom - PLOT.top) * (Math.log10(Math.max(steps, 10)) - 1)) / (TOP_POWER - 1);

export function CostPlot(): VNode {
  const boards = useSignal<keyof typeof t.boards>("winding");
  const costs = useComputed(() =>
    METHODS.map((method) => SIZES.map((size) => teaching.cost("pinball", method, size, boards.value === "winding"))),
  ).value;
  const series = METHODS.map((method, index) => {
    const steps = costs[index] ?? [];
    return { method, steps, label: `${methodNames[method]}: ${steps.at(-1)?.toLocaleString("en")}` };
  });
  return (
    <>
      <div class="heading small">
        <b class="grow">{t.title}</b>
        <Choice label={t.title} options={t.boards} value={boards.value} onChange={(value) => (boards.value = value)} />
      </div>
      <svg
        class="plot"
        viewBox="0 0 360 130"
        role="img"
        aria-label={`${t.title}. N = ${SIZES.at(-1)}: ${series.map(({ label }) => label).join(", ")}`}
      >
        {["100", "10,000", "1,000,000"].map((label, index) => (
          <g key={label}>
            <line x1={PLOT.left + 12} x2={PLOT.right} y1={y(100 ** (index + 1))} y2={y(100 ** (index + 1))} />
            <text x={PLOT.left + 8} y={y(100 ** (index + 1)) + 3}>
              {label}
            </text>
          </g>
        ))}
        {[4, 8, 12, 16, 20, 24].map((size) => (
          <text key={size} x={x(size) + 5} y={PLOT.bottom + 14}>
            {size === 4 ? "N = 4" : size}
          </text>
        ))}
        {series.map(({ method, steps, label }, index) => (
          <g key={method} class={method}>
            <polyline points={steps.map((count, at) => `${x(SIZES[at] ?? 0)},${y(count)}`).join(" ")} />
            <text x={PLOT.right} y={y(steps.at(-1) ?? 0) + (index === 0 ? -6 : 22)}>
              {label}
            </text>
          </g>
        ))}
      </svg>
    </>
  );
}
