// The tab that shows a search's queue.

import type { FunctionComponent } from "preact";
import { queuedCell, queueLength, valuesAt } from "../../engine/frames";
import { cellIndex } from "../../engine/grid";
import type { Layer, Look } from "../../engine/types";
import { Chip, type DataProps } from "../../parts/code/data";
import { showPoint } from "../../ui/counting";
import { localize, messages } from "../../ui/language";

const t = messages(
  {
    title: (length: number) => (length === 0 ? "The queue is empty" : `The queue, front first (${length} waiting)`),
    more: (count: number) => `and ${count} more`,
  },
  {
    title: (length) => (length === 0 ? "큐가 비어 있습니다" : `큐, 앞에서부터 (${length}개 대기)`),
    more: (count) => `외 ${count}개`,
  },
);

/** At most this many entries are shown, so that they fit in the panel. */
const MAX_SHOWN = 16;

export const queuePanel =
  ({ layers }: Look): FunctionComponent<DataProps> =>
  ({ view, replay, step, highlightHandlers }) => {
    if (!replay) return null;
    const [length, values] = [queueLength(replay, step), valuesAt(view, replay, step, layers.length)];
    return (
      <>
        <h3>{t.title(length)}</h3>
        <ol class="chips" data-testid="queue">
          {Array.from({ length: Math.min(length, MAX_SHOWN) }, (_, position) => {
            const { layer, at } = queuedCell(replay, view.size, step, position);
            const { name, cells } = layers[layer] as Layer;
            const value = values[(layer + 1) * view.cells.length + cellIndex(at, view.size)];
            const tag = layers.length > 1 ? localize(name) : undefined;
            return (
              <Chip key={position} {...highlightHandlers(() => [at])} isHighlighted={position === 0} tag={tag}>
                {showPoint(at)} · {cells[0] && localize(cells[0].name)} {value}
              </Chip>
            );
          })}
        </ol>
        {length > MAX_SHOWN && <p class="small muted">{t.more(length - MAX_SHOWN)}</p>}
      </>
    );
  };
