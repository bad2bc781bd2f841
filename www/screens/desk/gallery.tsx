// Where a board comes from: an example, a new or random one, or earlier work.

import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { limits } from "../../engine/core";
import { lab } from "../../engine/lab";
import type { Doc } from "../../engine/types";
import { Dialog } from "../../ui/dialog";
import { SizeField } from "../../ui/fields";
import { language, messages, say } from "../../ui/language";
import { newDoc } from "../../work/activity";
import { docOf } from "../../work/links";
import { listWork, type Saved } from "../../work/saved";
import { layoutDoc } from "./content";
import type { Desk } from "./desk";
import { Thumbnail } from "./thumbnail";

const t = messages(
  {
    title: "Examples",
    empty: "New board",
    random: "Random board",
    density: "Density",
    work: "Your earlier boards",
    all: "Show all",
  },
  {
    title: "예제",
    empty: "새 보드",
    random: "무작위 보드",
    density: "밀도",
    work: "이전에 작업한 보드",
    all: "모두 보기",
  },
);

/** The size and density last used, until the page is left. */
let lastUsed = { size: 10, density: 20 };

export function GalleryDialog({ desk }: { desk: Desk }): VNode {
  const [{ size, density }, setChoice] = useState(lastUsed);
  const game = desk.store.game.value;
  const set = (parts: Partial<typeof lastUsed>): void => {
    lastUsed = { ...lastUsed, ...parts };
    setChoice(lastUsed);
  };
  const choose = (doc: Doc): void => {
    desk.closeDialog();
    desk.session.open({ doc });
  };
  const create = (percent: number): void =>
    choose(newDoc(game, [lab.newCase(game, lastUsed.size, percent, Math.random() * 2 ** 32)]));
  return (
    <Dialog title={t.title} onClose={desk.closeDialog}>
      <div class="row">
        <SizeField value={size} max={limits().size} onCommit={(value) => set({ size: value })} />
        <button type="button" onClick={() => create(0)}>
          {t.empty}
        </button>
        <label class="row grow">
          {t.density}
          <input
            class="grow"
            type="range"
            min={1}
            max={100}
            value={density}
            onInput={(event) => set({ density: event.currentTarget.valueAsNumber })}
          />
          {density}%
        </label>
        <button type="button" onClick={() => create(density)}>
          {t.random}
        </button>
      </div>
      <div class="gallery" data-testid="examples">
        {desk.game.value.examples.map((example) => {
          const doc = layoutDoc(game, example);
          return (
            <Thumbnail
              key={example.en}
              look={desk.game.value.look}
              doc={doc}
              label={say(example)}
              onClick={() => choose(doc)}
            />
          );
        })}
      </div>
      <EarlierWork desk={desk} />
    </Dialog>
  );
}

function EarlierWork({ desk }: { desk: Desk }): VNode | null {
  const most = useSignal(4);
  const pieces = useSignal<{ key: string; saved: Saved; doc: Doc }[]>([]);
  const all = listWork();
  useSignalEffect(() => {
    const opening = all.slice(0, most.value).map(async ({ key, saved }) => {
      const doc = saved && (await docOf(saved.link)).value;
      return saved && doc ? [{ key, saved, doc }] : [];
    });
    Promise.all(opening).then((found) => (pieces.value = found.flat()));
  });
  if (all.length === 0) return null;
  const reopen = (saved: Saved): void => {
    desk.closeDialog();
    desk.session.openSaved(saved);
  };
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <div class="heading">
        <h2>{t.work}</h2>
        {all.length > most.value && (
          <button type="button" class="quiet" onClick={() => (most.value = all.length)}>
            {t.all}
          </button>
        )}
      </div>
      <div class="gallery" data-testid="earlier-work">
        {pieces.value.map(({ key, saved, doc }) => (
          <Thumbnail
            key={key}
            look={desk.games[doc.game].look}
            doc={doc}
            isPlayed={false}
            label={when.format(saved.savedAt)}
            onClick={() => reopen(saved)}
          />
        ))}
      </div>
    </>
  );
}
