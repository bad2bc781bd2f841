import type { VNode } from "preact";
import { causeAt, lastStep } from "../../engine/replay";
import type { Cause } from "../../engine/types";
import type { PanelProps } from "../../screens/desk/game";
import { messages } from "../../ui/language";

const causes = messages<Partial<Record<Cause, string>>>(
  { wall: "Hits the wall", body: "Hits its body", tail: "Hits its tail" },
  { wall: "벽에 충돌", body: "몸에 충돌", tail: "꼬리에 충돌" },
);

/** What the snake crashes into. */
export function Summary({ showing: { replay } }: PanelProps): VNode {
  const cause = replay.value && causeAt(replay.value, lastStep(replay.value));
  return <div class="options muted">{cause && causes[cause]}</div>;
}
