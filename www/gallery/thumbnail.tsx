import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { BoardCanvas } from "../board/canvas";
import type { Picture } from "../board/picture";
import { lastStep } from "../engine/replay";
import { isHeavy } from "../engine/run";
import { analyse, type Case, type Doc, view } from "../generated/core";

/** A button with a small picture of a document: at the end of its game, unless that would spoil it. */
export function Thumbnail({
  doc,
  label,
  isPlayed = true,
  onClick,
}: {
  doc: Doc;
  label: string;
  isPlayed?: boolean;
  onClick: () => void;
}): VNode {
  const picture = useComputed<Picture>(() => {
    const packed = doc.cases[doc.selected] as Case;
    const replay = isPlayed && !isHeavy([packed]) ? analyse(packed, doc.launch).replay : undefined;
    return { view: view(packed), replay, time: replay ? lastStep(replay) : 0 };
  });
  return (
    <button type="button" class="thumbnail" onClick={onClick}>
      <BoardCanvas picture={picture} isThumbnail />
      {label}
    </button>
  );
}
