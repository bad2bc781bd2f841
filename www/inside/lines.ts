// A step's events as the lines that a listing runs for them. Listings name these lines in `@marks`.
import { cellIndex, DIRECTIONS, eventsAt, findEvent, frameAt, isOnBoard } from "../engine/replay";
import type { CaseView, GameEvent, Replay } from "../generated/core";

export type Variables = Record<string, number | undefined>;

/** A line, with the variables once it has run. */
export interface Line {
  mark: string;
  variables: Variables;
}

/** The ring round the board holds square blocks. */
export const WALL = 5;

export function linesOf(view: CaseView, replay: Replay, step: number): Line[] {
  const [before, after, events] = [
    frameAt(replay, Math.max(step - 1, 0)),
    frameAt(replay, step),
    eventsAt(replay, step),
  ];
  const has = (type: GameEvent["type"]): boolean => findEvent(events, type) !== undefined;
  const place = { r: before.at.row, c: before.at.column, d: DIRECTIONS.indexOf(before.direction) };
  let variables: Variables =
    view.game === "pinball"
      ? { ...place, cell: undefined, score: before.count }
      : { time: Math.max(step - 1, 0), ...place, "len(body)": before.count };
  const lines: Line[] = [];
  const run = (mark: string, changes: Variables = {}): void => {
    variables = { ...variables, ...changes };
    lines.push({ mark, variables });
  };
  if (step === 0) return [{ mark: "start", variables }];

  const turned = { d: DIRECTIONS.indexOf(after.direction) };
  if (view.game === "snake") run("tick", { time: step });
  run("move", { r: after.entered.row, c: after.entered.column });
  if (view.game === "pinball")
    run("read", { cell: isOnBoard(after.entered, view.size) ? view.cells[cellIndex(after.entered, view.size)] : WALL });
  run("if-end");
  if (has("ended")) run("end");
  else if (view.game === "pinball") {
    run("if-block");
    run(has("bounced") ? "turn" : "if-wormhole", turned);
    if (has("bounced")) run("score", { score: after.count });
    if (has("teleported")) run("teleport", { r: after.at.row, c: after.at.column });
  } else {
    run("push", { "len(body)": before.count + 1 });
    run("if-apple");
    if (has("tail-freed")) for (const mark of ["pop", "free"]) run(mark, { "len(body)": after.count });
    run("occupy");
    run("if-turn");
    if (has("turned")) run("turn", turned);
  }
  return lines;
}

/** The line that says most about a whole step, with the variables at its end. */
export function tellingLine(lines: Line[]): Line | undefined {
  const mark = ["start", "end", "turn", "teleport", "pop", "push", "move"].find((telling) =>
    lines.some((line) => line.mark === telling),
  );
  return mark ? { mark, variables: lines.at(-1)?.variables ?? {} } : undefined;
}
