// Handles files that are opened or dropped, and text that is pasted, anywhere on the page.

import { core, limits } from "../engine/core";
import { attempt } from "../engine/jobs";
import { MAX_LIGHT_TEXT } from "../engine/workload";
import { common } from "../ui/common";
import { localize, messages } from "../ui/language";
import { notify } from "../ui/notices";
import { isLink } from "./links";
import { acceptsAnyBoard } from "./places";
import type { Session } from "./session";
import { takeText } from "./typing";

/** A backup names its format in its first field, so only the start of a file needs to be searched. */
const BACKUP_HEADER_LENGTH = 100;

const t = messages(
  {
    unreadable: (name: string) => `“${name}” could not be read as a file.`,
    noInput: "What you pasted does not look like an input or a link, so nothing was opened.",
    anyway: "Open it anyway",
  },
  {
    unreadable: (name) => `“${name}” 파일을 읽을 수 없습니다.`,
    noInput: "붙여넣은 글이 입력이나 링크로 보이지 않아 열지 않았습니다.",
    anyway: "그래도 열기",
  },
);

export async function readFile(file: File): Promise<string | undefined> {
  const { bytes: most, tooLarge } = limits();
  const buffer = file.size <= most ? await file.arrayBuffer().catch(() => undefined) : undefined;
  if (!buffer) {
    notify({ text: () => (file.size > most ? localize(tooLarge.sentence) : t.unreadable(file.name)), isError: true });
    return undefined;
  }
  return decodeText(new Uint8Array(buffer));
}

export function decodeText(bytes: Uint8Array): string {
  const byteOrderMark = bytes.subarray(0, 2).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[byteOrderMark] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Korean Windows saves text as CP949, which browsers decode under this name.
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

export async function openFile(session: Session, file: File | undefined): Promise<void> {
  const text = file && (await readFile(file));
  if (text === undefined) return;
  if (!text.slice(0, BACKUP_HEADER_LENGTH).includes('"gridstep-backup"')) return session.openText(text, file?.name);
  await import("./backup").then(
    ({ restoreBackup }) => restoreBackup(session.boards, text),
    () => notify({ text: () => common.notLoaded, isError: true }),
  );
}

/**
 * The clipboard may hold anything and is easy to paste by accident, so ask before opening text that is not an input.
 */
function openPasted(session: Session, text: string): void {
  const open = (): void => session.openText(text);
  const isMeant = session.place.peek() === "marking" || isLink(text);
  if (isMeant || attempt(() => core.isMeantAsInput(text.slice(0, MAX_LIGHT_TEXT))).value) open();
  else notify({ text: () => t.noInput, action: { label: () => t.anyway, run: open } });
}

/** Lets a file be dropped, and an input be pasted, anywhere on the page. */
export function acceptDropsAndPastes(session: Session): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  const drop = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    openFile(session, event.dataTransfer?.files[0]);
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    const field = event.target instanceof Element ? event.target.closest("input, textarea") : null;
    const isForInput = field?.id === "input-text" && (text.length > MAX_LIGHT_TEXT || isLink(text));
    if (!text || (field && !isForInput)) return;
    event.preventDefault();
    if (isForInput && acceptsAnyBoard(session.place.peek())) takeText(session, { text }, { typing: "new" });
    else openPasted(session, text);
  };
  addEventListener("drop", drop);
  addEventListener("paste", paste);
}
