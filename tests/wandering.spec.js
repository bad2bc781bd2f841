// Seeded runs of what users do, in two tabs. A board that is not on screen never changes, and none goes unless deleted.

import { emptyBoard, expect, lines, test, thoroughIf } from "./page.js";

const ACTIONS = 120;

function randomOf(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** To be run in the page: each stored board by its id, as another page would find it. */
async function storedBoards() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("gridstep"));
  const boards = await result(database.transaction("boards").objectStore("boards").getAll());
  database.close();
  return Object.fromEntries(boards.map(({ id, name, print, deletedAt }) => [id, { name, print, deletedAt }]));
}

for (const seed of [1, 2, 3]) {
  test(
    `no board is lost or changed unseen in random use, seed ${seed}`,
    thoroughIf(seed > 1),
    async ({ app, drivers, context }) => {
      test.setTimeout(300_000);
      const random = randomOf(seed * 7919);
      const [tabs, done] = [[app], []];
      let tab = app;
      /** The text of each named board as it was last left by an edit, by its name. */
      const named = new Map();
      const shown = () => tab.text.inputValue();
      const shownId = () => tab.page.evaluate(() => history.state.saved.id);
      const stored = async () => Object.values(await tab.page.evaluate(storedBoards));
      // There are few different boards, so that equal ones meet.
      const fresh = () => (random(2) ? lines(`${8 + random(2)}/0/0`) : emptyBoard(8 + random(2)));
      const bring = async (put) => {
        const text = fresh();
        await put(text);
        await expect(tab.text).toHaveValue(text);
      };
      const withList = async (act) => {
        const entries = await tab.boards();
        const count = await entries.count();
        if (count > 0) await act(entries.nth(random(count)));
        await tab.page.keyboard.press("Escape");
      };

      /** These may change the board on screen. */
      const edits = {
        async draw() {
          await tab.press((await shown()).startsWith("1\n") ? `Block ${1 + random(5)}` : "Apple");
          await tab.click(2 + random(5), 1 + random(6));
        },
        async undo() {
          for (let count = 1 + random(4); count > 0; count--) await tab.id("board").press("Control+z");
        },
        async name() {
          const name = `Board ${done.length}`;
          await tab.name.fill(name);
          await tab.page.keyboard.press("Enter");
          await expect.poll(stored).toContainEqual(expect.objectContaining({ name }));
        },
      };
      /** These change no board. */
      const moves = {
        paste: () => bring((text) => tab.text.fill(text)),
        open: () => bring((text) => tab.openFile(Buffer.from(text))),
        new: () => tab.newBoard(8),
        choose: () =>
          withList(async (entry) => {
            await entry.getByRole("button", { name: /^Open / }).click();
            await expect(tab.page.getByRole("dialog")).toBeHidden();
          }),
        duplicate: () => withList((entry) => entry.getByRole("button", { name: /^Duplicate / }).click()),
        delete: () =>
          withList(async (entry) => {
            await entry.getByRole("button", { name: /^Delete / }).click();
            await expect(entry).toContainText("Deleted.");
          }),
        async switch() {
          const other = (await shown()).startsWith("1\n") ? "Snake" : "Pinball";
          await tab.press(other);
          await expect(tab.game).toHaveValue(other.toLowerCase());
        },
        async back() {
          await moves.new();
          await tab.page.goBack();
        },
        async reload() {
          const before = await shown();
          await tab.page.reload();
          await expect(tab.text, done.join()).toHaveValue(before);
          await expect(tab.button("Undo")).toBeHidden();
        },
        visit: () => tab.press("My program", "Lessons", "Board"),
        async tab() {
          if (tabs.length === 1) tabs.push(await drivers.of(await context.newPage()).go());
          tab = tabs.find((other) => other !== tab);
          await tab.page.bringToFront();
        },
      };

      const actions = { ...edits, ...moves };
      const names = [...Object.keys(edits), "draw", "draw", ...Object.keys(actions)];
      let before = {};
      for (let count = 0; count < ACTIONS; count++) {
        const action = names[random(names.length)];
        done.push(action);
        const edited = action in edits ? await shownId() : undefined;
        await test.step(action, actions[action]);
        await expect(tab.id("saving")).not.toHaveText("saving…");
        const after = await tab.page.evaluate(storedBoards);
        const changed = Object.keys(before).filter((id) => JSON.stringify(before[id]) !== JSON.stringify(after[id]));
        if (action === "delete") {
          expect(changed.length, done.join()).toBeLessThanOrEqual(1);
          for (const id of changed) expect(after[id]).toEqual({ ...before[id], deletedAt: expect.any(Number) });
        } else
          expect(
            changed.filter((id) => id !== edited),
            done.join(),
          ).toEqual([]);
        if (action in edits && (await tab.id("saving").textContent()) === "saved") {
          const name = await tab.name.inputValue();
          if (/^Board \d+$/.test(name)) named.set(name, await shown());
        }
        before = after;
      }
      expect(new Set(done).size).toBe(Object.keys(actions).length);

      const last = await drivers.of(await context.newPage());
      for (const each of tabs) await each.page.goto("about:blank");
      await last.go();
      const kept = Object.values(before).filter(({ name, deletedAt }) => named.has(name) && !deletedAt);
      expect(kept.length).toBeGreaterThan(2);
      for (const { name } of kept) {
        await last.press("Boards");
        await last.page.getByLabel("Search my boards").fill(name);
        await last.press(`Open ${name}`);
        await expect(last.text, name).toHaveValue(named.get(name));
      }
    },
  );
}
