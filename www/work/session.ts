// Opens documents, and keeps the open one across reloads, tabs, and Back and Forward.
//
// It is written to three places: the address and its history entry; this tab's session storage, for a
// reload; and, once edited, a piece of saved work, for when the tab is gone.

import { effect } from "@preact/signals";
import { core } from "../engine/core";
import { EngineFault } from "../engine/guard";
import { attempt } from "../engine/jobs";
import type { Doc, ReadOptions, SceneAddress } from "../engine/types";
import { common } from "../ui/common";
import { download } from "../ui/files";
import { messages } from "../ui/language";
import { notify } from "../ui/notices";
import { keep, load } from "../ui/storage";
import { inScene, routeOf } from "./activity";
import { describeLinkError, docOf, downloadLink, fragmentOf, isLink } from "./links";
import { Reader } from "./reader";
import { listWork, newWorkKey, parseSaved, type Saved, saveWork } from "./saved";
import type { State, Store } from "./store";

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

/** The documents that come with the page. */
export interface Shelf {
  first: Doc;
  scene(address: SceneAddress): Promise<Doc | undefined>;
}

const addressedLink = (): string | undefined =>
  history.state?.link ?? (location.hash.slice(1) ? location.hash : undefined);

export class Session {
  readonly #reader: Reader;
  #timer: number | undefined;
  #saves = 0;
  #isSaved = true;
  /** The opening that the current history entry belongs to. */
  #entry = 1;
  /** The key under which each opened document is saved, once it has been edited. */
  readonly #workKeys = new Map<number, string | undefined>();
  #hasWarned = false;

  constructor(
    private readonly store: Store,
    private readonly shelf: Shelf,
  ) {
    this.#reader = new Reader(store);
  }

  /** Opens another document, with a history entry of its own, and offers to bring edited work back. */
  open(next: State): void {
    const link = this.#flush();
    // The history entry being left gets the latest edits, unless the browser has left it already.
    if (link && this.#entry === this.store.opening.peek()) this.#writeAddress(link);
    const wasEdited = this.store.opened.peek().isEdited;
    this.store.open(next);
    const action = { label: () => common.undo, run: this.store.undo };
    notify(wasEdited ? { text: () => t.replaced, action, isBrief: true } : undefined);
  }

  /** Opens a link, or says why it cannot and leaves the document as it is. */
  async openLink(link: string): Promise<boolean> {
    const address = attempt(() => core.sceneAt(link)).value;
    const scene = address && (await this.shelf.scene(address).catch(() => undefined));
    const { value, error } = scene ? { value: scene, error: undefined } : await docOf(link);
    if (error) notify({ text: () => describeLinkError(error), isError: true });
    else this.open({ doc: value });
    return !error;
  }

  async openSaved({ link, route, text }: Saved): Promise<boolean> {
    const { value } = await docOf(link);
    if (!value) return false;
    const scene = typeof route === "string" ? core.sceneAt(route) : undefined;
    this.open({ doc: scene ? inScene(value, { builtIn: scene.index }) : value });
    if (text) this.#reader.type(text);
    return true;
  }

  /** Opens a whole input, or a link, in place of the document. */
  openText(text: string): void {
    if (isLink(text)) this.openLink(text);
    else this.#reader.read(text, {}, (state) => this.open(state));
  }

  /** Takes the text of the input box. */
  type(text: string, options?: ReadOptions, isKeystroke?: boolean): void {
    if (isLink(text)) this.openLink(text);
    else this.#reader.type(text, options, isKeystroke);
  }

  /** Opens the first document, and from then on saves every change. Returns a function that ends this. */
  async resume(): Promise<() => void> {
    await this.#openFirst();
    this.#entry = this.store.opening.peek();
    const stop = effect(() => {
      for (const part of [this.store.doc, this.store.draft, this.store.step]) part.value;
      this.#isSaved = false;
      this.#timer ??= window.setTimeout(() => this.#save(), SAVE_INTERVAL);
    });
    const listening = new AbortController();
    addEventListener("pagehide", () => this.#flush(true), listening);
    document.addEventListener("visibilitychange", () => this.#flush(), listening);
    addEventListener("popstate", () => this.#followHistory(), listening);
    return () => {
      stop();
      listening.abort();
      clearTimeout(this.#timer);
    };
  }

  /** In order of choice: what this tab had before a reload, the link in the address, the latest work, an example. */
  async #openFirst(): Promise<void> {
    const work = listWork();
    const newest = work[0]?.saved;
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const tab = navigation?.type === "reload" ? parseSaved(load("session", "tab")) : undefined;
    const link = addressedLink();
    const { value: earlier, error } = newest ? await docOf(newest.link) : { value: undefined, error: undefined };

    if (tab && (await this.openSaved(tab))) this.#workKeys.set(this.store.opening.peek(), tab.key);
    else if (!link || !(await this.openLink(link))) {
      // Not `this.open`, which would clear the message about a bad link.
      this.store.open({ doc: earlier ?? this.shelf.first });
      if (earlier && newest?.text) this.#reader.type(newest.text);
    }
    if (earlier && link && newest?.link !== (tab?.link ?? link)) this.store.remember({ doc: earlier });

    const isNewestDamaged = error && !(error instanceof EngineFault);
    const damaged = work.filter((entry, index) => !entry.saved || (index === 0 && isNewestDamaged));
    const rescue = (): void => {
      download("gridstep-damaged.txt", damaged.map((entry) => entry.json).join("\n"));
      for (const entry of damaged) keep("local", entry.key);
    };
    if (damaged.length > 0)
      notify({ text: () => t.damaged, isError: true, action: { label: () => common.download, run: rescue } });
  }

  async #followHistory(): Promise<void> {
    const link = addressedLink();
    this.#saves++;
    this.#entry = -1;
    if (link) await this.openLink(link);
    this.#entry = this.store.opening.peek();
  }

  async #save(): Promise<void> {
    this.#timer = undefined;
    const [turn, opening] = [++this.#saves, this.store.opening.peek()];
    const link = await fragmentOf(this.store.snapshot().doc);
    if (!link || turn !== this.#saves || opening !== this.store.opening.peek()) return;
    this.#writeAddress(link);
    this.#keep(link);
    // A change made while the link was being written has set the timer again.
    this.#isSaved = this.#timer === undefined;
  }

  /** Saves at once what the timer has not, before the document is replaced or the page is left. Returns its link. */
  #flush(isLeaving = false): string | undefined {
    if (this.#isSaved && !isLeaving) return undefined;
    const link = attempt(() => core.encode(this.store.snapshot().doc)).value;
    if (link) this.#keep(link, isLeaving);
    return link;
  }

  #keep(link: string, isLeaving = false): void {
    const [{ count, isEdited }, { doc, draft }] = [this.store.opened.peek(), this.store.snapshot()];
    const saved: Saved = {
      version: 1,
      savedAt: Date.now(),
      link,
      text: draft?.error && draft.text,
      route: routeOf(doc),
    };
    const workKey = this.#workKeys.get(count) ?? (isEdited ? newWorkKey() : undefined);
    this.#workKeys.set(count, workKey);
    this.#isSaved = true;
    const isKept = !workKey || saveWork(workKey, saved);
    // The key is handed on only on leaving, so a duplicate of a live tab starts a piece of its own.
    if (!keep("session", "tab", JSON.stringify({ ...saved, key: isLeaving ? workKey : undefined })))
      keep("session", "tab");
    if (!isKept && !this.#hasWarned) {
      const action = { label: () => common.download, run: () => downloadLink(this.store.snapshot().doc) };
      notify({ text: () => t.notSaved, isError: true, action });
    }
    this.#hasWarned = !isKept;
  }

  #writeAddress(link: string): void {
    const [opening, route] = [this.store.opening.peek(), routeOf(this.store.doc.peek())];
    const address = route ? `#${route}` : link.length <= LONGEST_ADDRESS ? link : location.pathname + location.search;
    try {
      history[opening === this.#entry ? "replaceState" : "pushState"]({ link: route ? address : link }, "", address);
    } catch {
      // Sandboxed frames have no history, and browsers cap an entry's size. Storage still has the work.
    }
    this.#entry = opening;
  }
}
