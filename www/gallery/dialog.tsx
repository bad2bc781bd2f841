// Where a board comes from: an example, a new or random one, or earlier work.

import { signal, useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { docOf } from "../document/links";
import { listWork, type Saved } from "../document/saved";
import { openAnother, openSaved } from "../document/session";
import { game, newDoc } from "../document/store";
import { lab } from "../engine/lab";
import { type Doc, limits } from "../generated/core";
import { common } from "../messages/common";
import { language, messages } from "../messages/language";
import { closeDialog, Dialog } from "../ui/dialog";
import { NumberField } from "../ui/fields";
import { EXAMPLES, exampleDoc } from "./examples";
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

const size = signal(10);
const density = signal(20);

function choose(doc: Doc): void {
  closeDialog();
  openAnother({ doc });
}

const create = (percent: number): void =>
  choose(newDoc(game.value, [lab.newCase(game.value, size.value, percent, Math.random() * 2 ** 32)]));

export function GalleryDialog(): VNode {
  return (
    <Dialog title={t.title}>
      <div class="row">
        {common.size}
        <NumberField
          label={common.size}
          value={size.value}
          min={1}
          max={limits().size}
          onCommit={(value) => (size.value = value)}
        />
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
            value={density.value}
            onInput={(event) => (density.value = event.currentTarget.valueAsNumber)}
          />
          {density.value}%
        </label>
        <button type="button" onClick={() => create(density.value)}>
          {t.random}
        </button>
      </div>
      <div class="gallery" data-testid="examples">
        {EXAMPLES[game.value].map((example) => {
          const doc = exampleDoc(game.value, example);
          return <Thumbnail key={example.en} doc={doc} label={example[language.value]} onClick={() => choose(doc)} />;
        })}
      </div>
      <EarlierWork />
    </Dialog>
  );
}

function EarlierWork(): VNode | null {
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
    closeDialog();
    openSaved(saved);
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
