// The tab that shows a search's queue.

import type { FunctionComponent } from "preact";
import { queueAt, queuedCell, valuesAt } from "../../engine/frames";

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
    const [queue, values] = [queueAt(replay, step), valuesAt(view, replay, step, layers.length)];
    const { length } = queue;
    return (
      <>
        <h3>{t.title(length)}</h3>
        <ol class="chips" data-testid="queue">
          {Array.from(queue.subarray(0, MAX_SHOWN), (entry, position) => {
            const { layer, at } = queuedCell(entry, view.size);
            const { name, cells } = layers[layer] as Layer;

            const tag = layers.length > 1 ? localize(name) : undefined;
            return (
              <Chip key={position} {...highlightHandlers(() => [at])} isHighlighted={position === 0} tag={tag}>
                {showPoint(at)} · {cells[0] && localize(cells[0].name)} {values[entry]}
              </Chip>
            );
          })}
        </ol>
        {length > MAX_SHOWN && <p class="small muted">{t.more(length - MAX_SHOWN)}</p>}
      </>
    );
  };
