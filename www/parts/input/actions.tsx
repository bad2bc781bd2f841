// The rows of the menu that clear, open, copy and download the input.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { runner } from "../../engine/core";
import { isLongText } from "../../engine/workload";
import { download } from "../../ui/download";
import { CopyButton } from "../../ui/fields";
import { messages } from "../../ui/language";
import { MenuItem } from "../../ui/menu";
import { newDoc } from "../../work/activity";
import { openFile } from "../../work/files-and-pastes";
import { fileNameOf } from "../../work/links";
import { acceptsAnyBoard } from "../../work/places";
import type { Session } from "../../work/session";
import type { DocumentStore } from "../../work/store";
import { takeText } from "../../work/typing";

const t = messages(
  { open: "Open an input file", copy: "Copy the input", download: "Download the input", clear: "Clear the input" },
  { open: "입력 파일 열기", copy: "입력 복사", download: "입력 다운로드", clear: "입력 지우기" },
);

interface Props {
  store: DocumentStore;
  session: Session;
}

export function InputActions({ store, session }: Props): VNode {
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
    // An empty input is an error, which opens the Input tab. The box can take the focus once that is drawn.
    requestAnimationFrame(() => document.getElementById("input-text")?.focus());
  };
  const save = async (): Promise<boolean> =>
    download(`${fileNameOf(session.boards.named(store.snapshot()))}.txt`, await wholeText());
  return (
    <>
      <MenuItem onClick={() => picker.current?.click()}>{t.open}</MenuItem>
      <CopyButton kind="menu-row" label={t.copy} text={wholeText} />
      <MenuItem onClick={save}>{t.download}</MenuItem>
      {acceptsAnyBoard(session.place.value) && <MenuItem onClick={clear}>{t.clear}</MenuItem>}
      <input ref={picker} type="file" hidden data-testid="input-file" onChange={(event) => pick(event.currentTarget)} />
    </>
  );
}
