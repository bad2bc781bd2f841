import "./data.css";
import type { VNode } from "preact";
import { replay, view } from "../../document/analysis";
import { PinballData } from "./pinball";
import { SnakeData } from "./snake";

export function Data(): VNode | null {
  const run = replay.value;
  return run ? (
    <div class="stack data">{view.value.game === "pinball" ? <PinballData run={run} /> : <SnakeData run={run} />}</div>
  ) : null;
}
