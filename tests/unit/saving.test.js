import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { core } from "../../www/engine/core";
import { notices } from "../../www/ui/notices";
import { parseSaved } from "../../www/work/saved";
import { Session } from "../../www/work/session";
import { takeText } from "../../www/work/typing";
import { docOf, paint, textOf } from "./docs";

let close = () => {};

/** A new tab, in place of the one before. */
async function visit(address = "/") {
  close();
  history.replaceState(null, "", address);
  sessionStorage.clear();
  const session = new Session({ game: "snake", first: () => ({ doc: docOf("3/0/0") }), scene: async () => undefined });
  close = await session.start();
  const { store } = session.slots.simulator;
  const { boards } = session;
  const kept = async () => {
    await boards.refresh();
    return Promise.all(boards.listed.value.map(async ({ id }) => textOf((await boards.load(id)).doc)));
  };
  const pause = async () => {
    await vi.advanceTimersByTimeAsync(500);
    await boards.refresh();
  };
  return { store, session, kept, pause, text: () => textOf(store.doc.value) };
}

const record = (text, savedAt = 1) => ({ version: 1, savedAt, link: core.encode(docOf(text)) });
const keepAsFormat1 = (key, saved) => localStorage.setItem(`gridstep.work.${key}`, JSON.stringify(saved));
const told = () => notices.value.map((notice) => notice.text()).join();

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.stubGlobal("indexedDB", new IDBFactory());
  localStorage.clear();
});
afterEach(() => close());

test("an example is saved once it is edited, as one board, and the next visit opens it", async () => {
  const { store, kept, pause } = await visit();
  store.goTo(2);
  await pause();
  expect(await kept()).toEqual([]);
  for (const column of [2, 3]) {
    store.edit(paint(1, column));
    await pause();
  }
  expect(await kept()).toEqual(["3/2/1 2/1 3/0"]);
  expect(textOf(core.decode(location.hash))).toBe("3/2/1 2/1 3/0");
  expect((await visit()).text()).toBe("3/2/1 2/1 3/0");
});

test("many changes in a moment change the address once", async () => {
  const { store, pause } = await visit();
  const replaceState = vi.spyOn(history, "replaceState");
  for (let step = 0; step < 200; step++) store.goTo(step % 3);
  await pause();
  expect(replaceState).toHaveBeenCalledTimes(1);
});

test("an edit is saved at once when another document is opened", async () => {
  const { store, session, kept } = await visit();
  store.edit(paint(1, 2));
  session.open({ doc: docOf("4/0/0") });
  expect(await kept()).toEqual(["3/1/1 2/0"]);
});

test("an edit outlasts a page that closes before the database answers", async () => {
  const { store } = await visit();
  store.edit(paint(1, 2));
  const hanging = vi.spyOn(indexedDB, "open").mockImplementation(() => new IDBOpenDBRequest());
  dispatchEvent(new Event("pagehide"));
  await vi.waitFor(() => expect(hanging).toHaveBeenCalled());
  hanging.mockRestore();
  expect(await (await visit()).kept()).toEqual(["3/1/1 2/0"]);
  expect(Object.keys(localStorage)).toEqual([]);
});

test("text that cannot be read yet comes back, beside the last good board", async () => {
  const first = await visit();
  takeText(first.session, { text: "3\n1\n9 9\n1\n1 D" }, { typing: "key" });
  await first.pause();
  const { store, text } = await visit();
  expect([text(), store.draft.value.source.text, store.error.value.kind.code]).toEqual([
    "3/0/0",
    "3\n1\n9 9\n1\n1 D",
    "apple-off-board",
  ]);
});

test("a link comes before saved work, and is kept once however often it is opened", async () => {
  keepAsFormat1("a", record("5/0/0"));
  for (const _ of [1, 2, 3]) {
    const { store, text, kept } = await visit(record("6/0/0").link);
    expect([text(), store.canUndo.value, await kept()]).toEqual(["6/0/0", false, ["6/0/0", "5/0/0"]]);
  }
});

test("a bad link is told, and saved work opens", async () => {
  keepAsFormat1("a", record("5/0/0"));
  expect((await visit(record("6/0/0").link.slice(0, -3))).text()).toBe("5/0/0");
  expect(told()).toContain("cut off or damaged");
});

test("every board of format 1 is taken in, and a damaged one stays until it is downloaded", async () => {
  localStorage.setItem("gridstep.work.bad", "{");
  keepAsFormat1("cut", { ...record("5/0/0"), link: "#snake/1/AA" });
  const sizes = Array.from({ length: 60 }, (_, index) => 61 - index);
  for (const size of sizes) keepAsFormat1(size, record(`${size}/0/0`, size));
  expect(await (await visit()).kept()).toEqual(sizes.map((size) => `${size}/0/0`));
  expect(told()).toContain("damaged");
  expect(Object.keys(localStorage).sort()).toEqual(["gridstep.work.bad", "gridstep.work.cut"]);
});

test("a deleted board comes back with an edit, but not by being looked at", async () => {
  const { store, session, kept, pause } = await visit(record("6/0/0").link);
  await session.boards.remove(store.state.value.board.id);
  store.goTo(3);
  await session.goTo("lessons");
  expect(await kept()).toEqual([]);
  store.edit(paint(2, 2));
  await pause();
  expect(await kept()).toEqual(["6/1/2 2/0"]);
});

test.each(["", "null", "[]", '{"version":2,"savedAt":1,"link":"#"}', '{"version":1,"savedAt":1,"link":7}'])(
  "%j is no record",
  (json) => expect(parseSaved(json)).toBeUndefined(),
);

test("full storage is told once, with a way out, and leaves no half of a board", async () => {
  const { store, kept, pause } = await visit(record("6/0/0").link);
  await pause();
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...args) {
    if (this.name === "boards") throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, args);
  });
  store.edit(paint(1, 2));
  await pause();
  const shown = notices.value;
  expect([told(), shown[0].action.label()]).toEqual([expect.stringContaining("cannot save"), "Download"]);
  store.edit(paint(1, 3));
  await pause();
  expect(notices.value).toBe(shown);
  expect(await kept()).toEqual(["6/0/0"]);
});
