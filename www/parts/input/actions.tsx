// The buttons that clear, open, copy and download the input.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { runner } from "../../engine/core";
import { isLongText } from "../../engine/workload";
import { common } from "../../ui/common";
import { download } from "../../ui/download";
import { CopyButton } from "../../ui/fields";
import { IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import { newDoc } from "../../work/activity";
import { openFile } from "../../work/files-and-pastes";
import { fileNameOf } from "../../work/links";
import { acceptsAnyBoard } from "../../work/places";
import type { Session } from "../../work/session";
import type { DocumentStore } from "../../work/store";
import { takeText } from "../../work/typing";

const t = messages(
  { open: "Open", file: "Open a file", clear: "Clear" },
  { open: "열기", file: "파일 열기", clear: "지우기" },
);

export function InputActions({ store, session }: { store: DocumentStore; session: Session }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  /** Returns text that a program can read: only the cases, in the judge's format. */
  const wholeText = async (): Promise<string> => {
    const { doc, draft } = store.snapshot();
    if (draft && store.isStale.peek()) return draft.source.text;
    return (await runner.ask("write", [newDoc(doc.game, doc.cases)], isLongText(doc.cases))).value?.text ?? "";
  };
  const pick = (input: HTMLInputElement): void => {
    openFile(session, input.files?.[0]);
    input.value = "";
  };
  const clear = (): void => {
    takeText(session, { text: "" }, { typing: "new" });
    document.getElementById("input-text")?.focus();
  };
  const save = async (): Promise<boolean> =>
    download(`${fileNameOf(session.boards.named(store.snapshot()))}.txt`, await wholeText());
  return (
    <div class="input-actions">
      {acceptsAnyBoard(session.place.value) && (
        <button type="button" class="quiet" onClick={clear}>
          {t.clear}
        </button>
      )}
      <button type="button" class="quiet" aria-label={t.file} onClick={() => picker.current?.click()}>
        {t.open}
      </button>
      <CopyButton text={wholeText} />
      <IconButton icon="download" label={common.download} onClick={save} />
      <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
    </div>
  );
}
