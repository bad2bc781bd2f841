import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { core } from "../../engine/core";
import { attempt } from "../../engine/jobs";
import { lastStep } from "../../engine/replay";
import type { Case, Doc } from "../../engine/types";
import { isHeavy } from "../../engine/workload";
import { BoardCanvas } from "../../parts/board/canvas";
import type { Look, Picture } from "../../parts/board/picture";
import { puzzleOf } from "../../work/activity";
import "./thumbnail.css";

interface Props {
  look: Look;
  doc: Doc;
  /** The replay step to draw. If it is not set, only the board is drawn. */
  step?: number;
  hasNumbers?: boolean;
}

/** A small picture of a document. */
export function Thumbnail({ look, doc, step, hasNumbers }: Props): VNode {
  const picture = useMemo(() => {
    const packed = doc.cases[doc.selected] as Case;
    const replay =
      step === undefined || isHeavy([packed]) ? undefined : attempt(() => core.play(packed, doc.launch)).value?.replay;
    const time = replay ? Math.min(step ?? 0, lastStep(replay)) : 0;
    return computed<Picture>(() => ({
      look,
      view: core.view(packed),
      replay,
      time,
      locks: puzzleOf(doc)?.terms.locked,
    }));
  }, [look, doc, step]);
  return (
    <div class="thumbnail">
      <BoardCanvas picture={picture} isThumbnail={!hasNumbers} />
    </div>
  );
}
