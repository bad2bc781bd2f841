// What Share offers: the document that a screen names, or else the one shown, or else the address of a list.

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { ShareDialog } from "../../parts/share/dialog";
import { routeOf } from "../../work/activity";
import { isBench, ROUTES } from "../../work/places";
import { printOf } from "../../work/print";
import type { Room } from "../desk/room";

export function Sharing({ room }: { room: Room }): VNode {
  const { session } = room;
  const offer = useComputed(() => {
    const [dialog, place] = [room.dialog.value, session.place.value];
    if (dialog?.kind === "share" && dialog.doc) return { doc: dialog.doc };
    if (!isBench(place)) return { route: ROUTES[place]?.slice(1) };
    const { store, picture } = room.deskAt(place);
    // The step is that of the moment, so that the link holds still while the replay plays on.
    const state = store.state.value && store.snapshot();
    const route = printOf(state) === state.board.pristine ? routeOf(state.doc) : undefined;
    return { doc: state.doc, picture, route, isStale: store.isStale.value };
  }).value;
  return <ShareDialog {...offer} onOpen={(link) => session.openLink(link)} onClose={room.closeDialog} />;
}
