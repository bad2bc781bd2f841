// The list of the user's boards, with search, recently deleted boards and backups.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { common } from "../../ui/common";
import { messages } from "../../ui/language";
import { downloadBackup, restoreBackup } from "../../work/backup";
import { DAYS_TO_RESTORE } from "../../work/boards";
import type { ListedBoard } from "../../work/database";
import type { App } from "../shared/app";
import { nameText } from "../shared/name";
import { BoardCard, DeletedCard, namedAs, type Summary, storedDoc, summaryOf } from "./board-card";

const t = messages(
  {
    title: "My boards",
    none: "Whatever you draw, paste or open is kept here, in this browser.",
    search: "Search my boards",
    noMatch: "No board has these words in its name.",
    more: (count: number) => `Show ${count} more`,
    removed: "Deleted.",
    deleted: (count: number) => `Recently deleted (${count})`,
    keptFor: (days: number) => `A deleted board can be restored for ${days} days.`,
    full: "Storage is full. To make room, delete boards here for good.",
    backup: "All boards and lessons in one file:",
    save: "Save a backup",
    restore: "Restore a backup",
  },
  {
    title: "내 보드",
    none: "그리거나 붙여넣거나 연 보드는 모두 이 브라우저에 저장되어 여기에 나옵니다.",
    search: "내 보드 검색",
    noMatch: "이름에 이 단어가 들어간 보드가 없습니다.",
    more: (count) => `${count}개 더 보기`,
    removed: "삭제했습니다.",
    deleted: (count) => `최근 삭제한 보드 (${count})`,
    keptFor: (days) => `삭제한 보드는 ${days}일 동안 복원할 수 있습니다.`,
    full: "저장 공간이 가득 찼습니다. 공간을 확보하려면 여기서 보드를 영구 삭제하세요.",
    backup: "모든 보드와 수업을 파일 하나로:",
    save: "백업 저장",
    restore: "백업 복원",
  },
);

/**
 * How many cards to show at first, and how many each click adds. Every card loads and draws a board, so not all are
 * shown at once.
 */
const [INITIAL_CARDS, MORE_CARDS] = [10, 40];

function Gallery({ id, all, card }: { id: string; all: ListedBoard[]; card: (listed: ListedBoard) => VNode }): VNode {
  const most = useSignal(INITIAL_CARDS);
  return (
    <>
      <ul class="gallery" data-testid={id}>
        {all.slice(0, most.value).map(card)}
      </ul>
      {all.length > most.value && (
        <button type="button" onClick={() => (most.value += MORE_CARDS)}>
          {t.more(Math.min(all.length - most.value, MORE_CARDS))}
        </button>
      )}
    </>
  );
}

/** Normalises text for searching, so that "7x7" finds "7×7" and macOS file names match the same name when typed. */
const searchable = (text: string): string => text.normalize().toLowerCase().replaceAll("×", "x");

/** Returns a filter for the boards whose name or game contains every word of the query. */
function useSearch(app: App, query: string): (listed: ListedBoard) => boolean {
  const { boards } = app.session;
  const words = searchable(query).split(/\s+/).filter(Boolean);
  /** Summaries by fingerprint. An unnamed board is named after its content, which is loaded only for a search. */
  const summaries = useSignal<Record<string, Summary>>({});
  const readAll = async (): Promise<void> => {
    for (const listed of boards.listed.peek()) {
      if (listed.name || summaries.peek()[listed.print]) continue;
      const summary = summaryOf(await storedDoc(boards, listed));
      summaries.value = { ...summaries.peek(), [listed.print]: summary };
    }
  };
  useEffect(() => void (words.length > 0 && readAll()), [words.length > 0]);
  return (listed) => {
    const named = namedAs(app, listed, summaries.value[listed.print]);
    const text = searchable(`${nameText(named)} ${named.game ?? listed.unread}`);
    return words.every((word) => text.includes(word));
  };
}

function RecentlyDeleted({ app }: { app: App }): VNode | null {
  const { deleted, isFull } = app.session.boards;
  const isOpen = useSignal(isFull.peek());
  if (deleted.value.length === 0) return null;
  const newestFirst = deleted.value.toSorted((a, b) => (b.deletedAt ?? 0) - (a.deletedAt ?? 0));
  const card = (listed: ListedBoard): VNode => <DeletedCard key={listed.id} app={app} listed={listed} />;
  return (
    <details class="deleted-boards" open={isOpen.value} onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary>{t.deleted(deleted.value.length)}</summary>
      {isOpen.value && (
        <div class="stack">
          <p class="small muted">{isFull.value ? t.full : t.keptFor(DAYS_TO_RESTORE)}</p>
          <Gallery id="deleted-boards" all={newestFirst} card={card} />
        </div>
      )}
    </details>
  );
}

function Backup({ app }: { app: App }): VNode {
  const { boards } = app.session;
  const picker = useRef<HTMLInputElement>(null);
  const restore = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    // Close the dialog first, because it would hide the notice with the result.
    app.closeDialog();
    await restoreBackup(boards, await file.text().catch(() => ""));
  };
  return (
    <p class="row small muted backup">
      {t.backup}
      <button type="button" class="link" onClick={() => downloadBackup(boards)}>
        {t.save}
      </button>
      <button type="button" class="link" onClick={() => picker.current?.click()}>
        {t.restore}
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => restore(event.currentTarget)} />
    </p>
  );
}

export function MyBoards({ app }: { app: App }): VNode {
  const { boards, slot } = app.session;
  const query = useSignal("");
  const matches = useSearch(app, query.value);
  /** A deleted board keeps its place while the list is open, so that a second click does not delete another. */
  const removed = useSignal<string[]>([]);
  /** A board that has matched the query stays listed, even if it is renamed so that it no longer matches. */
  const found = useRef({ query: "", ids: new Set<string>() });
  useEffect(() => {
    slot.peek()?.leave();
    boards.refresh();
  }, []);
  const all = boards.all.value.filter(({ id, deletedAt }) => !deletedAt || removed.value.includes(id));
  if (found.current.query !== query.value) found.current = { query: query.value, ids: new Set() };
  for (const listed of all.filter(matches)) found.current.ids.add(listed.id);
  const shown = all.filter(({ id }) => found.current.ids.has(id));

  const remove = (id: string): void => {
    removed.value = [...removed.peek(), id];
    boards.remove(id);
  };
  const card = (listed: ListedBoard): VNode =>
    listed.deletedAt ? (
      <li key={listed.id} class="entry-card removed muted">
        <span role="status">{t.removed}</span>
        <button type="button" class="quiet" onClick={() => boards.restore(listed.id)}>
          {common.undo}
        </button>
      </li>
    ) : (
      <BoardCard key={listed.id} app={app} listed={listed} onRemove={() => remove(listed.id)} />
    );
  return (
    <>
      <div class="row my-boards-heading">
        <h3 class="grow">{t.title}</h3>
        {all.length > 1 && (
          <input
            type="search"
            aria-label={t.search}
            placeholder={t.search}
            value={query.value}
            onInput={(event) => (query.value = event.currentTarget.value)}
          />
        )}
      </div>
      {shown.length === 0 && <p class="muted">{all.length === 0 ? t.none : t.noMatch}</p>}
      <Gallery id="my-boards" all={shown} card={card} />
      <RecentlyDeleted app={app} />
      <Backup app={app} />
    </>
  );
}
