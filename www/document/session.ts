// Keeps the document across reloads, tabs, and Back and Forward.
//
// It is written to three places: the address and its history entry; this tab's session storage, for a
// reload; and, once edited, a piece of saved work, for when the tab is gone.
import { effect } from "@preact/signals";
import { firstExample } from "../gallery/examples";
import { encode } from "../generated/core";
import { typeText } from "../input/reading";
import { common } from "../messages/common";
import { messages } from "../messages/language";
import { describeProblem } from "../messages/problems";
import { download, downloadLink } from "../share/files";
import { notify } from "../ui/notices";
import { docOf, fragmentOf } from "./links";
import { listWork, newWorkKey, parseSaved, type Saved, saveWork } from "./saved";
import { load, store } from "./storage";
import { doc, draft, open, opened, remember, route, snapshot, undo, wantedStep } from "./store";

const t = messages(
  {
    notSaved: "This browser cannot save your work: its storage is full or blocked. Download it to keep it.",
    damaged: "Some saved work is damaged and could not be opened.",
    replaced: "Your earlier board was replaced.",
  },
  {
    notSaved: "브라우저 저장 공간이 가득 찼거나 막혀 있어 작업을 저장할 수 없습니다. 파일로 내려받아 두세요.",
    damaged: "저장된 작업 일부가 손상되어 열 수 없습니다.",
    replaced: "작업하던 보드 대신 새 보드를 열었습니다.",
  },
);

/** Browsers refuse or drop more frequent changes of address. */
const SAVE_INTERVAL = 500;
/** A longer link is kept in the history entry alone. */
const LONGEST_ADDRESS = 8_000;

let timer: number | undefined;
let saves = 0;
let isSaved = true;
/** The opening that the current history entry belongs to. */
let entryCount = 1;
/** The key under which each opened document is saved, once it has been edited. */
const workKeys = new Map<number, string | undefined>();
let hasWarned = false;

function record(link: string): Saved {
  const { error, text } = draft.peek() ?? {};
  return { version: 1, savedAt: Date.now(), link, text: error && text, route: route.peek() };
}

function keep(saved: Saved, isLeaving = false): void {
  const { count, isEdited } = opened.peek();
  const workKey = workKeys.get(count) ?? (isEdited ? newWorkKey() : undefined);
  workKeys.set(count, workKey);
  isSaved = true;
  const isKept = !workKey || saveWork(workKey, saved);
  // The key is handed on only on leaving, so a duplicate of a live tab starts a piece of its own.
  if (!store("session", "tab", JSON.stringify({ ...saved, key: isLeaving ? workKey : undefined })))
    store("session", "tab");
  if (!isKept && !hasWarned) {
    notify({
      text: () => t.notSaved,
      isError: true,
      action: { label: () => common.download, run: () => downloadLink(snapshot().doc) },
    });
  }
  hasWarned = !isKept;
}

function writeAddress(link: string): void {
  const { count } = opened.peek();
  const [path, fits] = [route.peek(), link.length <= LONGEST_ADDRESS];
  const address = path ? `#${path}` : fits ? link : location.pathname + location.search;
  try {
    history[count === entryCount ? "replaceState" : "pushState"]({ link: path ? address : link }, "", address);
  } catch {
    // Sandboxed frames have no history, and browsers cap an entry's size. Storage still has the work.
  }
  entryCount = count;
}

async function save(): Promise<void> {
  timer = undefined;
  const [turn, { count }] = [++saves, opened.peek()];
  const link = await fragmentOf(snapshot().doc);
  if (turn !== saves || count !== opened.peek().count) return;
  writeAddress(link);
  keep(record(link));
  // A change made while the link was being written has set the timer again.
  isSaved = timer === undefined;
}

/** Saves at once what the timer has not, before the document is replaced or the page is left. */
function flush(isLeaving = false): void {
  if (!isSaved || isLeaving) keep(record(encode(snapshot().doc)), isLeaving);
}

/** Opens another document, with a history entry of its own, and offers to bring edited work back. */
export function openAnother(next: Parameters<typeof open>[0]): void {
  // The history entry being left gets the latest edits, unless the browser has left it already.
  if (!isSaved && entryCount === opened.peek().count) writeAddress(encode(snapshot().doc));
  flush();
  const wasEdited = opened.peek().isEdited;
  open(next);
  notify(
    wasEdited ? { text: () => t.replaced, action: { label: () => common.undo, run: undo }, isBrief: true } : undefined,
  );
}

/** Opens a link, or says why it cannot and leaves the document as it is. */
export async function openLink(link: string): Promise<boolean> {
  const path = /#(lesson\/.*)/.exec(link)?.[1];
  const builtIn = path && (await import("../lessons/course").catch(() => undefined))?.stateAt(path);
  if (builtIn) {
    openAnother(builtIn);
    return true;
  }
  const { value, error } = await docOf(link);
  if (error) notify({ text: () => describeProblem(error.problem), isError: true });
  else openAnother({ doc: value });
  return !error;
}

export async function openSaved(saved: Saved): Promise<boolean> {
  const { value } = await docOf(saved.link);
  if (!value) return false;
  openAnother({ doc: value, route: saved.route });
  if (saved.text) typeText(saved.text);
  return true;
}

const addressedLink = (): string | undefined =>
  history.state?.link ?? (location.hash.slice(1) ? location.hash : undefined);

/** Opens, in order of choice: what this tab had before a reload, the link in the address, the latest work, an example. */
async function openFirst(): Promise<void> {
  const work = listWork();
  const newest = work[0]?.saved;
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const tab = navigation?.type === "reload" ? parseSaved(load("session", "tab")) : undefined;
  const link = addressedLink();
  const earlier = newest && (await docOf(newest.link)).value;

  if (tab && (await openSaved(tab))) workKeys.set(opened.peek().count, tab.key);
  else if (!link || !(await openLink(link))) {
    // Not `openAnother`, which would clear the message about a bad link.
    open({ doc: earlier ?? firstExample("pinball") });
    if (earlier && newest?.text) typeText(newest.text);
  }
  if (earlier && link && newest.link !== (tab?.link ?? link)) remember({ doc: earlier });

  const damaged = work.filter((entry, index) => !entry.saved || (index === 0 && !earlier));
  const rescue = (): void => {
    download("gridstep-damaged.txt", damaged.map((entry) => entry.json).join("\n"));
    for (const entry of damaged) store("local", entry.key);
  };
  if (damaged.length > 0)
    notify({ text: () => t.damaged, isError: true, action: { label: () => common.download, run: rescue } });
}

export async function resume(): Promise<void> {
  await openFirst();
  entryCount = opened.peek().count;
  effect(() => {
    for (const part of [doc, draft, wantedStep]) part.value;
    isSaved = false;
    timer ??= window.setTimeout(save, SAVE_INTERVAL);
  });
  addEventListener("pagehide", () => flush(true));
  document.addEventListener("visibilitychange", () => flush());
  addEventListener("popstate", async () => {
    const link = addressedLink();
    saves++;
    entryCount = -1;
    if (link) await openLink(link);
    entryCount = opened.peek().count;
  });
}
