// Seeded runs of what users do, in two tabs and without pauses. Every board must be there at the end.

import { expect, lines, test } from "./page.js";

const ACTIONS = 70;

function randomOf(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** The size tells the boards apart, so no two have the same. */
const boardOf = (game, size) =>
  game === "Snake" ? lines(`${size}/0/0`) : `1\n${size}\n${`${"0 ".repeat(size).trim()}\n`.repeat(size)}`;
const sizeOf = (text) => Number(text.split("\n")[text.startsWith("1\n") ? 1 : 0]);

for (const seed of [1, 2, 3]) {
  test(`no board is lost in random use, seed ${seed}`, async ({ app, drivers, context }) => {
    test.setTimeout(300_000);
    const random = randomOf(seed * 7919);
    const tabs = [app];
    /** By size: the latest version of each board, and all that there have been. */
    const [latest, versions, done] = [new Map(), new Set(), []];
    let [tab, sizes] = [app, 8];
    const fresh = () => boardOf(random(2) ? "Snake" : "Pinball", ++sizes);
    const shown = () => tab.text.inputValue();
    const changed = async () => {
      latest.set(sizeOf(await shown()), await shown());
      versions.add(await shown());
    };
    const arrived = async (text) => {
      await expect(tab.text).toHaveValue(text);
      await changed();
    };

    const actions = {
      async draw() {
        const before = await shown();
        await tab.press(before.startsWith("1\n") ? `Block ${1 + random(5)}` : "Apple");
        await tab.click(2 + random(6), 1 + random(7));
        if ((await shown()) !== before) await changed();
      },
      async paste() {
        const text = fresh();
        await tab.text.fill(text);
        await arrived(text);
      },
      async open() {
        const text = fresh();
        await tab.openFile(Buffer.from(text));
        await arrived(text);
      },
      async switch() {
        const other = (await shown()).startsWith("1\n") ? "Snake" : "Pinball";
        await tab.press(other);
        await expect(tab.button(other)).toHaveAttribute("aria-pressed", "true");
      },
      async undo() {
        const before = await shown();
        if (await tab.button("Undo").isDisabled()) return;
        await tab.press("Undo");
        if (sizeOf(await shown()) === sizeOf(before) && (await shown()) !== before) await changed();
      },
      async reload() {
        const before = await shown();
        await tab.page.reload();
        await expect(tab.text, done.join()).toHaveValue(before);
        await expect(tab.button("Undo")).toBeDisabled();
      },
      async visit() {
        await tab.press("Check my program", "Input", "Lessons", "Simulator");
      },
      async tab() {
        if (tabs.length === 1) tabs.push(await drivers.of(await context.newPage()).go());
        tab = tabs.find((other) => other !== tab);
        await tab.page.bringToFront();
      },
    };
    const names = ["draw", "draw", "draw", ...Object.keys(actions)];
    for (let count = 0; count < ACTIONS; count++) {
      done.push(names[random(names.length)]);
      await test.step(done.at(-1), actions[done.at(-1)]);
    }
    expect(new Set(done).size).toBe(Object.keys(actions).length);

    const last = await drivers.of(await context.newPage());
    for (const each of tabs) await each.page.goto("about:blank");
    await last.go();
    const found = [];
    const openEach = async () => {
      const entries = await last.boards();
      if (await last.page.getByRole("button", { name: /more$/ }).count())
        await last.page.getByRole("button", { name: /more$/ }).click();
      return entries;
    };
    const count = await (await openEach()).count();
    await last.press("Close");
    // Opening a board moves it to the front, so the last is always one that has not been seen.
    while (found.length < count) {
      await (await openEach()).last().getByRole("button").first().click();
      await expect(last.page.getByRole("dialog")).toBeHidden();
      found.push(await last.text.inputValue());
    }
    expect(found).toEqual(expect.arrayContaining([...latest.values()]));
    expect(found.filter((text) => !versions.has(text))).toEqual([]);
    // Only a board that both tabs had may be there twice.
    expect(count).toBeLessThanOrEqual(latest.size + done.filter((name) => name === "tab").length);
  });
}
