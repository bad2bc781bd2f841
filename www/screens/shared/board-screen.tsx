// The shared layout of a board with its palette and playback controls. Each screen supplies the panels beside it.

import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Point } from "../../engine/types";
import { withTeaching } from "../../engine/with-teaching";
import type { Picture } from "../../parts/board/picture";
import { ErrorBoundary, lazy } from "../../ui/lazy";
import { type Shown, useShortcuts } from "./shortcuts";
import { Stage } from "./stage";
import type { BoardViewModel } from "./view-model";

export const ComparePanel = lazy(async () => (await withTeaching(import("./compare"))).ComparePanel);

interface Props {
  model: BoardViewModel;
  /** A CSS class for the screen's own layout. */
  kind: string;
  /** The screen's main panel. On a phone it comes before the board, and `children` come after. */
  head: ComponentChildren;
  children: ComponentChildren;
  /** Leaves the board out, so that the panels have all the room. */
  hidesBoard?: boolean;
  /** Is shown in place of the board, with the replay that the keys then control. */
  otherStage?: Shown & { element: VNode };
  /** Replaces parts of the board's picture, such as the cells with a padlock. */
  additions?: ReadonlySignal<Partial<Picture>>;
  /** If this is set, a click on the board calls it instead of using the tool. */
  onPick?: (at: Point) => void;
  /** If this is set, PageDown and PageUp call it instead of stepping through the replay. */
  onClicker?: (by: 1 | -1) => void;
}

export function BoardScreen(props: Props): VNode {
  const { model, kind, head, children, hidesBoard, otherStage, additions, onPick, onClicker } = props;
  const { viewState, toolState, player } = model;
  const picture = useComputed(() => ({ ...model.picture.value, ...additions?.value }));
  const editable = { viewState, toolState, pick: onPick ?? (model.asksCell.value ? model.guessCell : undefined) };
  useShortcuts(model, otherStage ?? model, hidesBoard || otherStage ? undefined : editable, onClicker);
  useLayoutEffect(() => player.pause, [player]);
  useLayoutEffect(() => {
    model.isBoardHidden.value = hidesBoard === true;
  }, [model, hidesBoard]);
  return (
    <main class={`board-screen ${kind}${hidesBoard && !otherStage ? " without-board" : ""}`}>
      <div class="head">
        <ErrorBoundary>{head}</ErrorBoundary>
      </div>
      {otherStage?.element ?? (!hidesBoard && <Stage model={model} picture={picture} editable={editable} />)}
      <div class="side">
        <ErrorBoundary>{children}</ErrorBoundary>
      </div>
    </main>
  );
}
