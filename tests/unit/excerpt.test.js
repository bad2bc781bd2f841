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

test("a part has fewer characters where lines are short, and a text of the judge's size is whole", () => {
  const lines = (text) => textOf(excerptFrom(text, 0)).split("\n").length - 1;
  expect(lines("100 100\n".repeat(12_000))).toBe(400);
  expect(lines("0 0 0 0 0\n".repeat(3_000))).toBe(3_000);
  expect(lines(`${"0 ".repeat(100)}\n`.repeat(500))).toBe(500);
});

test("the part round a place reaches well past it, however the lines' lengths vary", () => {
  const whole = "1 1\n".repeat(12_000) + `${"0".repeat(4_100)}\n`.repeat(5);
  for (let offset = 0; offset < whole.length; offset += 37) {
    const { start, end } = excerptAround(whole, offset);
    expect(start <= offset && (offset < end - 1_000 || end === whole.length), String(offset)).toBe(true);
  }
});

test("a change to a part is made in the whole, unless all of it was replaced by something else", () => {
  const part = excerptAround(LONG, LONG.indexOf("line 20000"));
  expect(textOf(part).startsWith(`line ${part.line}\n`)).toBe(true);
  const corrected = textOf(part).replace("line 20000", "line x");
  for (const selected of [0, 1])
    expect(edited(part, corrected, selected).excerpt.whole).toBe(LONG.replace("line 20000", "line x"));
  expect(edited(part, "3\n0\n0", 1).excerpt.whole).toBe("3\n0\n0");
});

test.each([
  ["3\n0\n0", "34\n0\n0", 0, "key"],
  ["3\n0\n0", "3\n\n0\n0", 0, "key"],
  ["3\n0\n0", "3\n0\n0 -> 3", 0, "edit"],
  ["3\n0\n0", "3\n0\n0\n4\n0\n0", 0, "edit"],
  ["3\n0\n0", "3\n1\n2 2\n0", 0.6, "new"],
  ["3\n0\n0", "4\n0\n0", 1, "new"],
  ["3", "", 0, "new"],
  ["", "3", 0, "new"],
])("from %j to %j", (before, after, selected, typing) => {
  expect(edited(excerptFrom(before, 0), after, selected).typing).toBe(typing);
});
