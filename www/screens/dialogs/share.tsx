// Chooses what the Share dialog shares: a document passed by the screen, or else the open document, or else the address
// of a list screen.

import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { core } from "../../engine/core";
import type { Doc } from "../../engine/types";
import { type ShareContent, ShareDialog } from "../../parts/share/dialog";
import { courseOf, routeOf, withoutSpoilers } from "../../work/activity";
import { lessonDoc, ownLessons } from "../../work/lessons";
import { isSlot, ROUTES } from "../../work/places";
import type { App } from "../shared/app";
import { sceneDoc } from "../shared/content";
import { lessonOfGame } from "../shared/game";
import { viewModelAt } from "../shared/view-model";

/** Returns the short route of a built-in lesson scene, if the document is that scene unchanged. */
async function plainRoute({ games }: App, doc?: Doc): Promise<string | undefined> {
  const course = doc && courseOf(doc);
  if (!course || !("builtIn" in course)) return undefined;
  const original = sceneDoc(doc.game, await lessonOfGame(games[doc.game]), course.builtIn);
  return original && core.encode(original) === core.encode(doc) ? routeOf(doc) : undefined;
}

export function Sharing({ app }: { app: App }): VNode | null {
  const { session } = app;
  const shown = useComputed((): ShareContent => {
    const [dialog, place] = [app.dialog.value, session.place.value];
    if (dialog?.kind === "share" && dialog.doc) return { doc: dialog.doc };
    if (place === "check" && app.recordingLink.value) return { recording: app.recordingLink.value() };
    const written = place === "writing" && lessonDoc(ownLessons.chosen.value.lesson);
    if (written) return { doc: written };
    if (!isSlot(place) || viewModelAt(app, place).isBoardHidden.value) return { route: ROUTES[place]?.slice(1) };
    const { store, quiz, picture, secondPicture } = viewModelAt(app, place);
    // This does not subscribe to the step, so the link stays the same while the replay plays.
    const doc = store.doc.value && withoutSpoilers(session.boards.named(quiz.stateToSave()));
    // A picture of a puzzle attempt or an answered question would give away the answer.
    const isSpoilt = store.puzzle.value !== undefined || quiz.reply.value !== undefined;
    return {
      doc,
      isStale: store.isStale.value,
      isMakingPuzzle: place === "setting",
      ...(!isSpoilt && { picture, secondPicture }),
    };
  });
  const offer = useSignal<ShareContent>();
  useSignalEffect(() => {
    const now = shown.value;
    const take = (route?: string): void => {
      if (now === shown.peek()) offer.value = { route, ...now };
    };
    plainRoute(app, now.doc).then(take, () => take());
  });
  return offer.value ? (
    <ShareDialog {...offer.value} onOpen={(link) => session.openLink(link)} onClose={app.closeDialog} />
  ) : null;
}
