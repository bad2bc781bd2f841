// The core's schedule as turns.

import type { Schedule, Turn } from "../../engine/types";

export const turnAt = ({ steps, values }: Schedule, index: number): Turn => ({
  second: steps[index] ?? 0,
  side: values[index] === 1 ? "right" : "left",
});
