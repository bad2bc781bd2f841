// A board with its palette and player. A screen adds what stands beside it, and says what the board is used for.

import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Point } from "../../engine/types";
import { Palette } from "../../parts/board/palette";
import type { Picture } from "../../parts/board/picture";
import { lazy, Shield } from "../../ui/lazy";
import { isWide } from "../../ui/media";
import type { Desk } from "./desk";
import { Scores } from "./scores";
import { useShortcuts } from "./shortcuts";
import { Stage } from "./stage";
import { Aids } from "./toolbar";

export const ComparePanel = lazy(async () => (await import("./compare")).ComparePanel);

interface Props {
  desk: Desk;
  /** A class for the screen's own arrangement. */
  kind: string;
  /** What the screen is about. On a phone it comes before the board, and the children after. */
  head: ComponentChildren;
  children: ComponentChildren;
  /** Cells to draw a padlock on. */
  locks?: ReadonlySignal<Picture["locks"]>;
  /** A click on the board picks a cell rather than using the tool. */
  onPick?: (at: Point) => void;
  /** What PageDown and PageUp do in place of stepping. */
  onClicker?: (by: 1 | -1) => void;
}

export function Workbench({ desk, kind, head, children, locks, onPick, onClicker }: Props): VNode {
  const { store, lens, hand, player } = desk;
  const picture = useComputed(() => (locks ? { ...desk.picture.value, locks: locks.value } : desk.picture.value));
  const easel = { lens, hand, pick: onPick ?? (desk.asksCell.value ? desk.guessCell : undefined) };
  useShortcuts(desk, easel, onClicker);
  useLayoutEffect(() => player.pause, [player]);
  return (
    <main class={`bench ${kind}`}>
      <div class="head">
        <Shield>{head}</Shield>
      </div>
      <Stage desk={desk} picture={picture} easel={easel} />
      <Palette hand={hand} store={store}>
        {!isWide.value && <Aids desk={desk} />}
      </Palette>
      {!isWide.value && <Scores desk={desk} />}
      <div class="side">
        <Shield>{children}</Shield>
      </div>
    </main>
  );
}
