import { expect, test } from "vitest";
import { edited, excerptAround, excerptBefore, excerptFrom, textOf } from "../../www/parts/input/excerpt";

const LONG = Array.from({ length: 30_000 }, (_, line) => `line ${line}\n`).join("");

test.each([LONG, LONG.replaceAll("\n", " ")])("turning the parts shows all of a long text, either way", (whole) => {
  const parts = [excerptFrom(whole, 0)];
  while (parts.at(-1).end < whole.length) parts.push(excerptFrom(whole, parts.at(-1).end));
  expect(parts.map(textOf).join("")).toBe(whole);
  for (let part = parts.at(-1); part.start > 0; part = excerptBefore(part)) {
    expect(excerptBefore(part).start).toBeLessThan(part.start);
    expect(excerptBefore(part).end).toBeGreaterThanOrEqual(part.start);
  }
});

test("a change to a part is made in the whole, unless all of it was replaced by something else", () => {
  const part = excerptAround(LONG, LONG.indexOf("line 20000"));
  expect(textOf(part).startsWith(`line ${part.line}\n`)).toBe(true);
  const corrected = textOf(part).replace("line 20000", "line x");
  for (const wasSelected of [false, true])
    expect(edited(part, corrected, wasSelected).excerpt.whole).toBe(LONG.replace("line 20000", "line x"));
  expect(edited(part, "3\n0\n0", true).excerpt.whole).toBe("3\n0\n0");
});

test.each([
  ["3\n0\n0", "34\n0\n0", false, "key"],
  ["3\n0\n0", "3\n\n0\n0", false, "key"],
  ["3\n0\n0", "3\n0\n0 -> 3", false, "edit"],
  ["3\n0\n0", "3\n0\n0\n4\n0\n0", false, "new"],
  ["3\n0\n0", "4\n0\n0", true, "new"],
  ["3", "", false, "new"],
  ["", "3", false, "new"],
])("from %j to %j", (before, after, wasSelected, typing) => {
  expect(edited(excerptFrom(before, 0), after, wasSelected).typing).toBe(typing);
});
