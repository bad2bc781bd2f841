import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { core } from "../../www/engine/core";
import { notice } from "../../www/ui/notices";
import { listWork, parseSaved, saveWork } from "../../www/work/saved";
import { Session } from "../../www/work/session";
import { Store } from "../../www/work/store";
import { docOf, paint, textOf } from "./docs";

let close = () => {};

/** A new tab, in place of the one before. */
async function visit(address = "/") {
  close();
  history.replaceState(null, "", address);
  const first = docOf("3/0/0");
  const store = new Store(first);
  const session = new Session(store, { first, scene: async () => undefined });
  close = await session.resume();
  return { store, session, text: () => textOf(store.doc.value) };
}

const pause = () => vi.advanceTimersByTimeAsync(500);
const savedTexts = () => listWork().map(({ saved }) => textOf(core.decode(saved.link)));
const record = (text, savedAt = 1) => ({ version: 1, savedAt, link: core.encode(docOf(text)) });

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  sessionStorage.clear();
});
afterEach(() => close());

test("a document is saved once it is edited, under one key, and the next visit opens it", async () => {
  const { store } = await visit();
  await pause();
  expect(savedTexts()).toEqual([]);
  for (const column of [2, 3]) {
    store.edit(paint(1, column));
    await pause();
  }
  expect(savedTexts()).toEqual(["3/2/1 2/1 3/0"]);
  expect(location.hash).toBe(listWork()[0].saved.link);
  expect((await visit()).text()).toBe("3/2/1 2/1 3/0");
});

test("many changes in a moment change the address once", async () => {
  const { store } = await visit();
  const replaceState = vi.spyOn(history, "replaceState");
  for (let step = 0; step < 200; step++) store.goTo(step % 3);
  await pause();
  expect(replaceState).toHaveBeenCalledTimes(1);
});

test("an edit is saved at once when the page is left or another document is opened", async () => {
  const { store, session } = await visit();
  store.edit(paint(1, 2));
  session.open({ doc: docOf("4/0/0") });
  expect(savedTexts()).toEqual(["3/1/1 2/0"]);
  store.edit(paint(4, 4));
  dispatchEvent(new Event("pagehide"));
  expect(savedTexts().sort()).toEqual(["3/1/1 2/0", "4/1/4 4/0"]);
});

test("text that cannot be read yet comes back, beside the last good board", async () => {
  (await visit()).session.type("3\n1\n9 9\n0");
  await pause();
  const { store, text } = await visit();
  expect([text(), store.draft.value.text]).toEqual(["3/0/0", "3\n1\n9 9\n0"]);
});

test("a link comes before saved work, which undo brings back", async () => {
  saveWork("work.a", record("5/0/0"));
  const { store, text } = await visit(record("6/0/0").link);
  expect(text()).toBe("6/0/0");
  store.undo();
  expect(text()).toBe("5/0/0");
});

test("a bad link is told, and saved work opens", async () => {
  saveWork("work.a", record("5/0/0"));
  expect((await visit(record("6/0/0").link.slice(0, -3))).text()).toBe("5/0/0");
  expect(notice.value.text()).toContain("cut off or damaged");
});

test("the newest 40 pieces are kept, and a damaged one stays until it is downloaded", async () => {
  localStorage.setItem("gridstep.work.bad", "{");
  for (let size = 2; size < 50; size++) saveWork(`work.${size}`, record(`${size}/0/0`, size));
  await visit();
  expect(notice.value.text()).toContain("damaged");
  const keys = listWork().map(({ key }) => key);
  expect([keys.length, keys[0], keys[39], keys[40]]).toEqual([41, "work.49", "work.10", "work.bad"]);
});

test.each(["", "null", "[]", '{"version":2,"savedAt":1,"link":"#"}', '{"version":1,"savedAt":1,"link":7}'])(
  "%j is no record",
  (json) => expect(parseSaved(json)).toBeUndefined(),
);

test("full storage is told once, with a way out", async () => {
  const { store } = await visit();
  vi.stubGlobal("localStorage", {
    getItem: () => null,
    setItem() {
      throw new DOMException("full", "QuotaExceededError");
    },
  });
  store.edit(paint(1, 2));
  await pause();
  const told = notice.value;
  expect([told.text(), told.action.label()]).toEqual([expect.stringContaining("cannot save"), "Download"]);
  store.edit(paint(1, 3));
  await pause();
  expect(notice.value).toBe(told);
});
