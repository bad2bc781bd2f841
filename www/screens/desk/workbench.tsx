// The board with its palette, player and panels. A screen adds its own panel, and says what the board is used for.

import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { withLab } from "../../engine/on-demand";
import type { Point } from "../../engine/types";
import { Palette } from "../../parts/board/palette";
import type { Picture } from "../../parts/board/picture";
import { CaseList } from "../../parts/input/case-list";
import { InputPanel } from "../../parts/input/panel";
import { presenterText } from "../../parts/player/presenter";
import { lazy, Shield } from "../../ui/lazy";
import { routeOf } from "../../work/activity";
import { AnswerPanel } from "./answer";
import type { Desk } from "./desk";
import { InsidePanel } from "./inside";
import { usePicture } from "./picture";
import { ReplayControls } from "./replay";
import { useShortcuts } from "./shortcuts";
import { Stage } from "./stage";

const GalleryDialog = lazy(async () => (await withLab(import("./gallery"))).GalleryDialog);
const HelpDialog = lazy(async () => (await import("./help")).HelpDialog);
const ShareDialog = lazy(async () => (await import("../../parts/share/dialog")).ShareDialog);
const ComparePanel = lazy(async () => (await withLab(import("./compare"))).ComparePanel);
const PredictPanel = lazy(async () => (await import("./predict")).PredictPanel);

/** What a screen adds to the workbench. */
interface Additions {
  /** Its own panels, at the top; and those that give way to a comparison. */
  top?: ComponentChildren;
  below?: ComponentChildren;
  /** Cells to draw a padlock on, in place of those of a puzzle being tried. */
  locks?: Point[];
  /** A click on the board picks a cell rather than using the tool. */
  onPick?: (at: Point) => void;
  /** What PageDown and PageUp do in place of stepping. */
  onClicker?: (by: 1 | -1) => void;
}

/** The workbench calls it whenever a signal that it reads has changed. */
export type Screen = () => Additions;

/** There is one for all screens, so that the board and the panels keep their state and the focus. */
export function Workbench({ desk, screen }: { desk: Desk; screen: ReadonlySignal<Screen> }): VNode {
  const additions = useComputed(() => screen.value());
  const { top, below, onPick, onClicker } = additions.value;
  const { store, showing, quiz, lens, hand, presenter } = desk;
  const preview = useSignal<Partial<Picture>>();
  const plain = usePicture(desk);
  const picture = useComputed(() => ({
    ...plain.value,
    locks: additions.value.locks ?? plain.value.locks,
    ...preview.value,
  }));
  const asksCell = useComputed(() => showing.isWithheld.value && store.study.value?.question === "next-cell").value;
  const guessCell = ({ row, column }: Point): void => quiz.type([row, column].map(String));
  const easel = { lens, hand, pick: onPick ?? (asksCell ? guessCell : undefined) };
  useShortcuts(desk, easel, onClicker);

  const isScene = store.course.value !== undefined;
  const { Schedule } = desk.game.value;
  const inside = <InsidePanel desk={desk} onPreview={(parts) => (preview.value = parts)} />;
  return (
    <>
      <main>
        <Palette hand={hand} store={store} />
        <Stage desk={desk} picture={picture} easel={easel} />
        <ReplayControls desk={desk} />
        <div class="side">
          {presenter.isOn.value && !isScene && (
            <button type="button" class="quiet leave-presenter" onClick={presenter.toggle}>
              {presenterText.leave}
            </button>
          )}
          <Shield key={screen.value}>{top}</Shield>
          {showing.isComparing.value && <ComparePanel desk={desk} />}
          {below && <Shield>{below}</Shield>}
          {store.study.value?.question && !isScene && <PredictPanel desk={desk} />}
          {isScene && inside}
          <AnswerPanel desk={desk} />
          <OtherCases desk={desk} />
          {Schedule && <Schedule store={store} showing={showing} lens={lens} />}
          {!isScene && inside}
          <InputPanel store={store} session={desk.session} view={showing.view} gameNames={desk.gameNames.value} />
        </div>
      </main>
      <Dialogs desk={desk} picture={picture} />
    </>
  );
}

function OtherCases({ desk: { store, showing } }: { desk: Desk }): VNode {
  const select = (selected: number): void => store.look({ selected, launch: undefined });
  return <CaseList doc={store.doc.value} answerOf={(packed) => showing.answerOf(packed)} onSelect={select} />;
}

function Dialogs({ desk, picture }: { desk: Desk; picture: ReadonlySignal<Picture> }): VNode | null {
  const [dialog, { store }] = [desk.dialog.value, desk];
  // The step is that of the moment, so that the link holds still while the replay plays on.
  const shown = useComputed(() => desk.dialog.value && store.doc.value && store.snapshot().doc).value;
  if (!dialog || !shown) return null;
  if (dialog.kind !== "share")
    return dialog.kind === "help" ? <HelpDialog desk={desk} /> : <GalleryDialog desk={desk} />;
  const offer = dialog.doc
    ? { doc: dialog.doc }
    : { doc: shown, picture, route: store.opened.value.isEdited ? undefined : routeOf(shown) };
  return <ShareDialog {...offer} onOpen={(link) => desk.session.openLink(link)} onClose={desk.closeDialog} />;
}
