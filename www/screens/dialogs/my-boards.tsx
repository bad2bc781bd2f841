// The list of all that the user has drawn, pasted or opened.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { core } from "../../engine/core";
import type { Case, Doc } from "../../engine/types";
import { common } from "../../ui/common";
import { IconButton } from "../../ui/icons";
import { counted, language, messages } from "../../ui/language";
import type { Listed } from "../../work/database";
import { docOf } from "../../work/links";
import { NameField, nameText } from "../desk/name";
import type { Room } from "../desk/room";
import { Thumbnail } from "../desk/thumbnail";

const t = messages(
  {
    title: "My boards",
    none: "Whatever you draw, paste or open is kept here, in this browser.",
    more: (count: number) => `Show ${count} more`,
    open: (name: string) => `Open ${name}`,
    remove: (name: string) => `Delete ${name}`,
    removed: "Deleted.",
    cases: (count: number) => counted(count, "case"),
    homes: { scene: "lesson", trying: "puzzle" } as Record<string, string>,
  },
  {
    title: "내 보드",
    none: "그리거나 붙여넣거나 연 보드는 모두 이 브라우저에 저장되어 여기에 나옵니다.",
    more: (count) => `${count}개 더 보기`,
    open: (name) => `${name} 열기`,
    remove: (name) => `${name} 삭제`,
    removed: "삭제했습니다.",
    cases: (count) => `케이스 ${count}개`,
    homes: { scene: "수업", trying: "퍼즐" },
  },
);

/** Shown at first, and added by each request for more. */
const [FIRST, MORE] = [10, 40];

interface Removed {
  listed: Listed;
  restore: Promise<() => Promise<void>>;
}

function Entry({ room, listed, onRemove }: { room: Room; listed: Listed; onRemove: () => void }): VNode {
  const [{ session }, { id, game, savedAt, print, home, unread }] = [room, listed];
  const loaded = useSignal<{ doc: Doc; size: number }>();
  useEffect(() => {
    session.boards.linkOf(id).then(async (link) => {
      const doc = link && unread === undefined ? (await docOf(link)).value : undefined;
      loaded.value = doc && { doc, size: core.view(doc.cases[doc.selected] as Case).size };
    });
  }, [id, print]);
  const { doc, size } = loaded.value ?? {};
  const named = {
    name: listed.name ?? doc?.caption?.title,
    game: unread === undefined ? room.gameNames.value[game] : undefined,
    size,
  };
  const isToday = new Date(savedAt).toDateString() === new Date().toDateString();
  const when = new Date(savedAt).toLocaleString(
    language.value,
    isToday ? { timeStyle: "short" } : { dateStyle: "medium" },
  );
  const facts = [t.homes[home], doc && doc.cases.length > 1 && t.cases(doc.cases.length), when];
  const open = async (): Promise<void> => {
    await session.openBoard(id);
    room.closeDialog();
  };
  return (
    <li class="entry-card" aria-current={id === session.bench.value?.store.state.value.board.id}>
      <button type="button" class="tile" aria-label={t.open(nameText(named))} onClick={open}>
        {doc ? (
          <Thumbnail look={room.games[game].look} doc={doc} step={core.hasLaunches(game) ? undefined : 0} />
        ) : (
          <code class="thumbnail">{unread}</code>
        )}
      </button>
      <NameField {...named} onRename={(name) => session.boards.rename(id, name)} />
      <div class="row small muted">
        <span>{facts.filter(Boolean).join(" · ")}</span>
        <IconButton icon="bin" label={t.remove(nameText(named))} onClick={onRemove} />
      </div>
    </li>
  );
}

export function MyBoards({ room }: { room: Room }): VNode {
  const { boards, bench } = room.session;
  const most = useSignal(FIRST);
  /** A deleted board keeps its place while the list is open, so that a second click deletes no other. */
  const removed = useSignal<Removed[]>([]);
  useEffect(() => {
    bench.peek()?.leave();
    boards.refresh();
  }, []);
  const gone = (id: string): Removed | undefined => removed.value.find(({ listed }) => listed.id === id);
  const all = [...boards.listed.value.filter(({ id }) => !gone(id)), ...removed.value.map(({ listed }) => listed)];
  const remove = (listed: Listed): void => {
    if (gone(listed.id)) return;
    const restore = boards.remove(listed.id);
    removed.value = [...removed.peek(), { listed, restore }];
  };
  const restore = async (entry: Removed): Promise<void> => {
    await (await entry.restore)();
    removed.value = removed.peek().filter((other) => other !== entry);
  };
  const entry = (listed: Listed): VNode => {
    const found = gone(listed.id);
    if (!found) return <Entry key={listed.id} room={room} listed={listed} onRemove={() => remove(listed)} />;
    return (
      <li key={listed.id} class="entry-card removed muted">
        <span role="status">{!boards.find(listed.id) && t.removed}</span>
        <button type="button" class="quiet" onClick={() => restore(found)}>
          {common.undo}
        </button>
      </li>
    );
  };
  return (
    <>
      <h3>{t.title}</h3>
      {all.length === 0 && <p class="muted">{t.none}</p>}
      <ul class="gallery" data-testid="my-boards">
        {all
          .sort((a, b) => b.savedAt - a.savedAt)
          .slice(0, most.value)
          .map(entry)}
      </ul>
      {all.length > most.value && (
        <button type="button" onClick={() => (most.value += MORE)}>
          {t.more(Math.min(all.length - most.value, MORE))}
        </button>
      )}
    </>
  );
}
