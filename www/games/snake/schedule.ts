// Reads an entry of the core's generic schedule as one of the snake's turns.

import type { Schedule, Turn } from "../../engine/types";

export const turnAt = ({ steps, values }: Schedule, index: number): Turn => ({
  second: steps[index] ?? 0,
  side: values[index] === 1 ? "right" : "left",
});
