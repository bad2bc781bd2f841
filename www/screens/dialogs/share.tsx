// What Share offers: the document that a screen names, or else the one shown, or else the address of a list.

import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { core } from "../../engine/core";
import type { Doc } from "../../engine/types";
import { type Offer, ShareDialog } from "../../parts/share/dialog";
import { courseOf, routeOf, withoutSpoilers } from "../../work/activity";
import { lessonDoc, ownLessons } from "../../work/lessons";
import { isSlot, ROUTES } from "../../work/places";
import type { App } from "../shared/app";
import { sceneDoc } from "../shared/content";
import { viewModelAt } from "../shared/view-model";

/** A scene that is just as its route opens it is shared by that route. */
async function plainRoute({ games }: App, doc?: Doc): Promise<string | undefined> {
  const course = doc && courseOf(doc);
  if (!course || !("builtIn" in course)) return undefined;
  const original = sceneDoc(doc.game, await games[doc.game].lesson(), course.builtIn);
  return original && core.encode(original) === core.encode(doc) ? routeOf(doc) : undefined;
}

export function Sharing({ app }: { app: App }): VNode | null {
  const { session } = app;
  const shown = useComputed((): Offer => {
    const [dialog, place] = [app.dialog.value, session.place.value];
    if (dialog?.kind === "share" && dialog.doc) return { doc: dialog.doc };
    const written = place === "writing" && lessonDoc(ownLessons.chosen.value.lesson);
    if (written) return { doc: written };
    if (!isSlot(place)) return { route: ROUTES[place]?.slice(1) };
    const { store, quiz, picture, secondPicture } = viewModelAt(app, place);
    // The step is that of the moment, so that the link holds still while the replay plays on.
    const doc = store.doc.value && withoutSpoilers(session.boards.named(quiz.asAsked()));
    // A picture of an attempt, or of an answered question, would give it away.
    const isSpoilt = store.puzzle.value !== undefined || quiz.reply.value !== undefined;
    return { doc, isStale: store.isStale.value, ...(!isSpoilt && { picture, secondPicture }) };
  });
  const offer = useSignal<Offer>();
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
