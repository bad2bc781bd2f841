// Works out which listing lines run in a step, as named by the core, and the values of their variables.
import { DIRECTIONS } from "../../engine/grid";
import { frameAt, moveAt } from "../../engine/replay";
import type { ListingLine, Replay, VariableSource } from "../../engine/types";

type Variables = Record<string, number | undefined>;

/** A line that runs, with the values of the variables after it. */
export interface RunLine {
  mark?: string;
  variables: Variables;
}

function valuesOf({ sets }: ListingLine, replay: Replay, step: number): Variables {
  const { at, entered, direction, count } = frameAt(replay, step);
  const values: Record<Extract<VariableSource, string>, number | undefined> = {
    unset: undefined,
    step,
    row: at.row,
    column: at.column,
    "entered-row": entered.row,
    "entered-column": entered.column,
    direction: DIRECTIONS.indexOf(direction),
    count,
    "count-plus-one": count + 1,
  };
  return Object.fromEntries(
    sets.map(([name, value]) => [name, typeof value === "string" ? values[value] : value.fixed]),
  );
}

export function linesOf(replay: Replay, step: number): RunLine[] {
  const [start] = moveAt(replay, 0)?.lines ?? [];
  let variables = start ? valuesOf(start, replay, Math.max(step - 1, 0)) : {};
  return (moveAt(replay, step)?.lines ?? []).map((line) => {
    variables = { ...variables, ...valuesOf(line, replay, step) };
    return { mark: line.mark, variables };
  });
}
