// Works out which listing lines run in a step, as named by the core, and the values of their variables.
import { ARROWS, DIRECTIONS } from "../../engine/grid";
import { frameAt, moveAt, variablesAt } from "../../engine/replay";
import type { ListingLine, Replay, VariableSource } from "../../engine/types";

type Variables = Record<string, number | string | undefined>;

/** A line that runs, with the values of the variables after it. */
export interface RunLine {
  mark?: string;
  variables: Variables;
}

function valuesOf({ sets }: ListingLine, replay: Replay, step: number): Variables {
  const { at, entered, direction, count } = frameAt(replay, step);
  const values: Record<Extract<VariableSource, string>, Variables[string]> = {
    unset: undefined,
    step,
    row: at.row,
    column: at.column,
    "entered-row": entered.row,
    "entered-column": entered.column,
    direction: `${DIRECTIONS.indexOf(direction)}${ARROWS[direction]}`,
    "row-from-zero": at.row - 1,
    "column-from-zero": at.column - 1,
    count,
    "count-plus-one": count + 1,
  };
  const valueOfSource = (source: VariableSource, name: string): Variables[string] =>
    typeof source === "string" ? values[source] : "fixed" in source ? source.fixed : variablesAt(replay, step)[name];
  return Object.fromEntries(sets.map(([name, source]) => [name, valueOfSource(source, name)]));
}

export function linesOf(replay: Replay, step: number): RunLine[] {
  const [start] = moveAt(replay, 0)?.lines ?? [];
  let variables = start ? valuesOf(start, replay, Math.max(step - 1, 0)) : {};
  return (moveAt(replay, step)?.lines ?? []).map((line) => {
    variables = { ...variables, ...valuesOf(line, replay, step) };
    return { mark: line.mark, variables };
  });
}
