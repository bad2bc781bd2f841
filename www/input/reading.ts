// Text on its way in: typed, pasted, opened or dropped.
import { openAnother, openLink } from "../document/session";
import { replace, sameCase, snapshot } from "../document/store";
import { LIGHT_TEXT, run } from "../engine/run";
import { limits, looksLikeLink, type ReadOptions } from "../generated/core";
import { messages } from "../messages/language";
import { describeProblem } from "../messages/problems";
import { notify } from "../ui/notices";

const t = messages(
  { unreadable: (name: string) => `“${name}” could not be read as a file.` },
  { unreadable: (name) => `“${name}” 파일을 읽을 수 없습니다.` },
);

/** A pause in typing this long starts a new undo step. */
const TYPING_PAUSE = 1000;
let typing = { at: -Infinity };
let readings = 0;

function readText(text: string, options: ReadOptions, token?: object, isKeystroke = false): void {
  const turn = ++readings;
  run("read", [text, options], text.length > LIGHT_TEXT, ({ value, error }) => {
    if (turn !== readings) return;
    const { doc } = snapshot();
    if (error) return replace({ doc, draft: { text, notes: [], error } }, token);
    const [next, draft] = [value.document, { text, notes: value.notes }];
    if (!token) return openAnother({ doc: next, draft });
    // While one case is being changed, stay with it; and keep unchanged cases, whose answers are known.
    const cases = next.cases.map((packed, index) => {
      const before = doc.cases[index];
      return before && sameCase(before, packed) ? before : packed;
    });
    const changed = cases.flatMap((packed, index) => (packed === doc.cases[index] ? [] : [index]));
    const isSameList = next.game === doc.game && cases.length === doc.cases.length && changed.length <= 1;
    const selected = changed[0] ?? doc.selected;
    const stays = isSameList && selected === doc.selected && isKeystroke;
    // Words and questions on a board outlast a change of its text, but not of its game.
    const { launch, step } = next;
    const kept = stays
      ? doc
      : { ...(next.game === doc.game ? doc : next), launch, step, selected: isSameList ? selected : 0 };
    replace({ doc: { ...kept, cases, expected: next.expected }, draft }, token);
  });
}

/** Takes the text of the text area. Bad text stays there, with its error, and so does the last good board. */
export function typeText(text: string, options: ReadOptions = {}, isKeystroke = false): void {
  if (looksLikeLink(text)) return void openLink(text);
  const continues = isKeystroke && performance.now() - typing.at < TYPING_PAUSE;
  typing = Object.assign(continues ? typing : {}, { at: isKeystroke ? performance.now() : -Infinity });
  readText(text, options, typing, isKeystroke);
}

/** Opens a whole input, or a link, in place of the document. */
function openText(text: string): void {
  if (looksLikeLink(text)) openLink(text);
  else readText(text, {});
}

async function readFile(file: File): Promise<string | undefined> {
  const { bytes: most, tooLarge } = limits();
  const buffer = file.size <= most ? await file.arrayBuffer().catch(() => undefined) : undefined;
  if (!buffer) {
    notify({ text: () => (file.size > most ? describeProblem(tooLarge) : t.unreadable(file.name)), isError: true });
    return undefined;
  }
  const mark = new Uint8Array(buffer.slice(0, 2)).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(buffer);
  } catch {
    // Korean Windows saves CP949.
    return new TextDecoder("euc-kr").decode(buffer);
  }
}

export async function openFile(file: File | undefined): Promise<void> {
  const text = file && (await readFile(file));
  if (text !== undefined) openText(text);
}

/** Lets a file be dropped, and an input be pasted, anywhere on the page. */
export function acceptDropsAndPastes(): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  const drop = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    const field = event.target instanceof Element ? event.target.closest("input, textarea") : null;
    const isForInput = field?.id === "input-text" && (text.length > LIGHT_TEXT || looksLikeLink(text));
    if (!text || (field && !isForInput)) return;
    event.preventDefault();
    openText(text);
  };
  addEventListener("drop", drop);
  addEventListener("paste", paste);
}
