// A card in "My boards", with the board's thumbnail, name and actions.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { core } from "../../engine/core";
import type { Case, Doc, Size } from "../../engine/types";
import { IconButton } from "../../ui/icons";
import { counted, language, messages } from "../../ui/language";
import type { Boards } from "../../work/boards";
import type { ListedBoard } from "../../work/database";
import { docOf } from "../../work/links";
import type { App } from "../shared/app";
import { type Named, NameField, nameText } from "../shared/name";
import { Thumbnail } from "../shared/thumbnail";

const t = messages(
  {
    open: (name: string) => `Open ${name}`,
    duplicate: (name: string) => `Duplicate ${name}`,
    remove: (name: string) => `Delete ${name}`,
    erase: (name: string) => `Delete ${name} for good`,
    restore: "Restore",
    restoreNamed: (name: string) => `Restore ${name}`,
    cases: (count: number) => counted(count, "case"),
    homes: { scene: "lesson", trying: "puzzle" } as Record<string, string>,
  },
  {
    open: (name) => `${name} 열기`,
    duplicate: (name) => `${name} 복제`,
    remove: (name) => `${name} 삭제`,
    erase: (name) => `${name} 영구 삭제`,
    restore: "복원",
    restoreNamed: (name) => `${name} 복원`,
    cases: (count) => `케이스 ${count}개`,
    homes: { scene: "수업", trying: "퍼즐" },
  },
);

/** Loads a board's document. Returns undefined if its text has never been parsed. */
export async function storedDoc(boards: Boards, { id, unread }: ListedBoard): Promise<Doc | undefined> {
  const link = unread === undefined ? await boards.linkOf(id) : undefined;
  return link ? (await docOf(link)).value : undefined;
}

/** Details from a board's content that are used to name a board that has no name. */
export interface Summary {
  title?: string;
  size?: Size;
}

export const summaryOf = (doc?: Doc): Summary =>
  doc ? { title: doc.caption?.title, size: core.view(doc.cases[doc.selected] as Case).size } : {};

export const namedAs = (app: App, { name, game, unread }: ListedBoard, { title, size }: Summary = {}): Named => ({
  name: name ?? title,
  game: unread === undefined ? app.gameNames.value[game] : undefined,
  size,
});

function useContent(app: App, listed: ListedBoard): { doc?: Doc; named: Named; picture: VNode } {
  const loaded = useSignal<{ doc?: Doc; summary?: Summary }>({});
  useEffect(() => {
    storedDoc(app.session.boards, listed).then((doc) => (loaded.value = { doc, summary: summaryOf(doc) }));
  }, [listed.id, listed.print]);
  const [{ doc, summary }, { game, unread }] = [loaded.value, listed];
  const picture = doc ? (
    <Thumbnail look={app.games[game].look} doc={doc} step={app.games[game].choosesLaunch ? undefined : 0} />
  ) : (
    <code class="thumbnail">{unread}</code>
  );
  return { doc, named: namedAs(app, listed, summary), picture };
}

interface Props {
  app: App;
  listed: ListedBoard;
}

export function BoardCard({ app, listed, onRemove }: Props & { onRemove: () => void }): VNode {
  const [{ session }, { id, savedAt, home }] = [app, listed];
  const { boards } = session;
  const { doc, named, picture } = useContent(app, listed);
  const name = nameText(named);
  const isToday = new Date(savedAt).toDateString() === new Date().toDateString();
  const when = new Date(savedAt).toLocaleString(
    language.value,
    isToday ? { timeStyle: "short" } : { dateStyle: "medium" },
  );
  const facts = [t.homes[home], doc && doc.cases.length > 1 && t.cases(doc.cases.length), when];
  const open = async (): Promise<void> => {
    await session.openBoard(id);
    app.closeDialog();
  };
  return (
    <li class="entry-card" aria-current={id === session.slot.value?.store.state.value.board.id}>
      <button type="button" class="tile" aria-label={t.open(name)} onClick={open}>
        {picture}
      </button>
      <NameField {...named} onRename={(typed) => boards.rename(id, typed)} />
      <div class="row small muted">
        <span class="grow">{facts.filter(Boolean).join(" · ")}</span>
        <IconButton icon="copy" label={t.duplicate(name)} onClick={() => boards.duplicate(id, name)} />
        <IconButton icon="bin" label={t.remove(name)} onClick={onRemove} />
      </div>
    </li>
  );
}

export function DeletedCard({ app, listed }: Props): VNode {
  const { boards } = app.session;
  const { named, picture } = useContent(app, listed);
  const name = nameText(named);
  return (
    <li class="entry-card deleted">
      <div class="tile">{picture}</div>
      <span class="caption">{name}</span>
      <div class="row small">
        <button type="button" class="link" aria-label={t.restoreNamed(name)} onClick={() => boards.restore(listed.id)}>
          {t.restore}
        </button>
        <IconButton icon="bin" label={t.erase(name)} onClick={() => boards.erase(listed.id)} />
      </div>
    </li>
  );
}
