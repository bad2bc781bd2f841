// The slider of the replay, with a mark for each event and a red one for the first difference.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { messages } from "../../ui/language";
import type { Player } from "./player";

const t = messages({ label: "Timeline" }, { label: "타임라인" });

/** The marks are placed on a scale of this length. Two on the same spot are drawn once. */
const SCALE = 1000;
/** More marks than this would run together into a bar, so then none is drawn. */
const MAX_MARKS = 120;

function pathOf(steps: number[], span: number): string {
  const spots = new Set(steps.map((step) => Math.round((SCALE * step) / Math.max(span, 1))));
  return spots.size > MAX_MARKS ? "" : [...spots].map((spot) => `M${spot} 0v1`).join("");
}

export function Timeline({ player }: { player: Player }): VNode {
  const [canSeek, position, difference] = [player.canSeek.value, player.position.value, player.difference.value];
  const end = canSeek ? player.span.value : position;
  const steps = canSeek ? player.events.value : undefined;
  const events = useMemo(() => pathOf(steps?.slice(1) ?? [], end), [steps, end]);
  return (
    <div class="timeline">
      <div class="track">
        <svg viewBox={`0 0 ${SCALE} 1`} preserveAspectRatio="none" aria-hidden="true" data-testid="timeline-marks">
          <path d={events} />
          {difference !== undefined && <path class="difference" d={pathOf([difference], end)} />}
        </svg>
        <input
          type="range"
          data-testid="timeline"
          aria-label={t.label}
          min={0}
          max={end}
          value={position}
          onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="muted" style={{ minWidth: `${2 * String(end).length + 2}ch` }}>
        {position} / {canSeek ? end : "?"}
      </span>
    </div>
  );
}
