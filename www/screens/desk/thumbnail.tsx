import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { core } from "../../engine/core";
import { lastStep } from "../../engine/replay";
import type { Case, Doc } from "../../engine/types";
import { isHeavy } from "../../engine/weight";
import { BoardCanvas } from "../../parts/board/canvas";
import type { Look, Picture } from "../../parts/board/picture";

interface Props {
  look: Look;
  doc: Doc;
  label: string;
  isPlayed?: boolean;
  onClick: () => void;
}

/** A button with a small picture of a document: at the end of its game, unless that would spoil it. */
export function Thumbnail({ look, doc, label, isPlayed = true, onClick }: Props): VNode {
  const picture = useComputed<Picture>(() => {
    const packed = doc.cases[doc.selected] as Case;
    const replay = isPlayed && !isHeavy([packed]) ? core.play(packed, doc.launch).replay : undefined;
    return { look, view: core.view(packed), replay, time: replay ? lastStep(replay) : 0 };
  });
  return (
    <button type="button" class="thumbnail" onClick={onClick}>
      <BoardCanvas picture={picture} isThumbnail />
      {label}
    </button>
  );
}
