// A recording in place of the board: a tab for each array, its layers, and the playback controls.

import { useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { neighbour } from "../../engine/grid";
import type { Direction, Point } from "../../engine/types";
import { clamp } from "../../parts/board/camera";
import { BoardCanvas } from "../../parts/board/canvas";
import { DIFFERENCE, filled, Legend, outlined } from "../../parts/board/legend";
import { Pointers } from "../../parts/board/pointer";
import { Controls } from "../../parts/player/controls";
import { common } from "../../ui/common";
import { IconButton } from "../../ui/icons";
import { localize, messages } from "../../ui/language";
import { notices } from "../../ui/notices";
import type { Stride } from "../wasm";
import { wasm } from "../wasm";
import { lookOf, pictureOf } from "./look";
import type { RecordingViewer } from "./viewer";
import "./recording.css";

/** More layers than this are shown a page at a time. */
const MAX_LAYERS = 4;
const BOX = "M3 3h18v18H3z";
const WRITTEN = outlined("Just changed", "방금 바뀐 칸", BOX, ({ own }) => own);
const READ = outlined("Being read", "읽는 칸", "M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6", ({ text }) => text);
const SELECTED = outlined("Selected", "고른 칸", BOX, ({ accent }) => accent);
const queued = (name: string) =>
  filled(`In ${name}`, `${name}에 든 칸`, "M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0z", ({ accent }) => accent);
const ARROW_KEYS: Record<string, Direction> = {
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowUp: "up",
};

const t = messages(
  {
    title: "Recording",
    arrays: "Arrays",
    board: (name: string, rows: number, columns: number) =>
      `${name}, ${rows} by ${columns}. Press Enter and then the arrow keys to choose a cell and see its history.`,
    cropped: "Only the part in use is shown.",
    stride: "A frame for",
    changes: "each change",
    everyLine: "each line that runs",
    round: (line: number) => `each round of line ${line}`,
    line: (line: number) => `each run of line ${line}`,
    yours: "Your",
    differs: (name: string) => `Here \`${name}\` *first differs* from the rules’ board.`,
  },
  {
    title: "실행 기록",
    arrays: "배열",
    board: (name, rows, columns) =>
      `${name}, ${rows}행 ${columns}열. Enter를 누른 뒤 방향키로 칸을 고르면 그 칸의 변경 내역이 나옵니다.`,
    cropped: "사용한 부분만 보여 줍니다.",
    stride: "진행 단위",
    changes: "값이 바뀔 때마다",
    everyLine: "한 줄씩",
    round: (line) => `${line}번째 줄의 반복마다`,
    line: (line) => `${line}번째 줄을 실행할 때마다`,
    yours: "내 코드의",
    differs: (name) => `여기서 \`${name}\` 배열이 규칙과 *처음으로 달라집니다*.`,
  },
);

function StrideChoice({ viewer }: { viewer: RecordingViewer }): VNode {
  const [{ stride }, { loopLines }] = [viewer.view.value, viewer.summary];
  const lines = [...new Set([...loopLines, ...(stride.kind === "line" ? [stride.line] : [])])];
  const options: [Stride, string][] = [
    [{ kind: "changes" }, t.changes],
    [{ kind: "every-line" }, t.everyLine],
    ...lines.map((line): [Stride, string] => [
      { kind: "line", line },
      (loopLines.includes(line) ? t.round : t.line)(line),
    ]),
  ];
  return (
    <label class="row small stride">
      <span class="muted">{t.stride}</span>
      <select
        value={JSON.stringify(stride)}
        onChange={(event) => viewer.setStride(JSON.parse(event.currentTarget.value))}
      >
        {options.map(([each, name]) => (
          <option key={name} value={JSON.stringify(each)}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function Layer({ viewer, layer, isFirst }: { viewer: RecordingViewer; layer: number; isFirst: boolean }): VNode {
  const { viewState, selected } = viewer;
  const [pointers, look] = useMemo(() => [new Pointers(), lookOf(viewer, layer)] as const, [viewer, layer]);
  const picture = useComputed(() => pictureOf(viewer, look, layer));
  const { name, rows, columns } = viewer.array.value;
  const pick = ({ row, column }: Point): void => {
    selected.value = [layer, clamp(row - 1, 0, rows - 1), clamp(column - 1, 0, columns - 1)];
  };
  /** The arrow keys step through the replay until Enter has chosen a cell. */
  const press = (event: KeyboardEvent): void => {
    const [, row = 0, column = 0] = selected.peek() ?? [];
    const [at, direction] = [{ row: row + 1, column: column + 1 }, ARROW_KEYS[event.code]];
    if (event.code === "Enter" || event.code === "Escape") viewState.point(at, event.code === "Enter");
    else if (!direction) return;
    if (!viewState.usesKeyboard.peek()) return;
    event.preventDefault();
    pick(direction ? neighbour(at, direction) : at);
  };
  return (
    <BoardCanvas
      picture={picture}
      focus={viewState.focus}
      cameraRef={viewState.camera}
      data-testid={isFirst ? "board" : undefined}
      data-tool="pick"
      role="application"
      tabIndex={0}
      aria-label={t.board(name, rows, columns)}
      aria-describedby="sentence"
      onKeyDown={press}
      {...pointers.handlers({ viewState, pick })}
    />
  );
}

interface Props {
  viewer: RecordingViewer;
  /** The rules' board, to show beside the program's. */
  rules?: VNode;
  /** What follows the controls. */
  children?: ComponentChildren;
}

export function RecordingStage({ viewer, rules, children }: Props): VNode {
  const { summary, player } = viewer;
  const [{ array: index }, array, frame] = [viewer.view.value, viewer.array.value, viewer.frame.value];
  const sentence = useComputed(() =>
    viewer.isAtDifference.value ? t.differs(viewer.array.value.name) : localize(viewer.frame.value.sentence),
  );
  const perPage = rules ? Math.min(2, array.layers) : MAX_LAYERS;
  const [page, brief] = [useSignal(0), notices.value.find(({ isBrief }) => isBrief)];
  // Turn to the layers in which something happens.
  const activeLayer = (frame.changed[0] ?? frame.read[0])?.[0];
  useLayoutEffect(() => {
    if (activeLayer !== undefined) page.value = Math.floor(activeLayer / perPage);
  }, [activeLayer, perPage]);
  useLayoutEffect(() => player.pause, [player]);
  const first = Math.min(page.value, Math.ceil(array.layers / perPage) - 1) * perPage;
  const layers = Array.from({ length: Math.min(perPage, array.layers - first) }, (_, offset) => first + offset);
  const legend = [
    viewer.isAtDifference.value ? DIFFERENCE : WRITTEN,
    !summary.isPrinted && READ,
    viewer.selected.value && SELECTED,
    frame.queue && queued(frame.queue[0]),
  ];
  return (
    <section class={`card stage recording${rules ? " with-rules" : ""}`} aria-label={t.title} data-testid="recording">
      <div class="tab-bar" hidden={summary.isPrinted}>
        <fieldset class="tab-names array-names" aria-label={t.arrays}>
          {summary.arrays.map(({ name }, each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === index}
              data-changed={frame.changedArrays.includes(each)}
              onClick={() => viewer.showArray(each)}
            >
              {name}
            </button>
          ))}
        </fieldset>
        <StrideChoice viewer={viewer} />
      </div>
      <div class="boards">
        {rules}
        {layers.map((layer) => (
          <div class="pane" key={`${index} ${layer}`}>
            {(rules || array.layers > 1) && (
              <b>
                {rules && t.yours} <code>{wasm.layerName(viewer.replay, layer)}</code>
              </b>
            )}
            <Layer viewer={viewer} layer={layer} isFirst={layer === first} />
          </div>
        ))}
        <p class="board-note" role="status">
          {brief?.text()}
        </p>
      </div>
      <div class="beside-board">
        {array.layers > perPage && (
          <span class="row small muted">
            <IconButton
              icon="back"
              label={common.earlier}
              disabled={first === 0}
              onClick={() => (page.value = first / perPage - 1)}
            />
            {first}–{layers.at(-1)} / {array.layers}
            <IconButton
              icon="forward"
              label={common.later}
              disabled={first + perPage >= array.layers}
              onClick={() => (page.value = first / perPage + 1)}
            />
          </span>
        )}
        <Legend entries={legend.flatMap((entry) => entry || [])} />
        {array.isCropped && <span class="muted cropped">{t.cropped}</span>}
      </div>
      <Controls player={player} sentence={sentence} isPlainText={summary.isPrinted} />
      {children}
    </section>
  );
}
