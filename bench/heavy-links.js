// Short links that unpack to the most of each thing that a link can hold. `docs/links.md` has the format.
import { randomBytes } from "node:crypto";
import { crc32, deflateRawSync } from "node:zlib";

/** @typedef {number | string | Buffer} Piece A number; a text, which gets its length in front; or bytes as they are. */

/** @type {(value: number) => number[]} */
const number = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...number(Math.floor(value / 128))]);
/** @type {(...pieces: Piece[]) => Buffer} */
const bytes = (...pieces) =>
  Buffer.concat(
    pieces.map((piece) => {
      if (typeof piece === "number") return Buffer.from(number(piece));
      return typeof piece === "string" ? enclosed(Buffer.from(piece)) : piece;
    }),
  );
/** @type {(...pieces: Piece[]) => Buffer} */
const enclosed = (...pieces) => bytes(bytes(...pieces).length, ...pieces);
/** @type {(tag: number, ...pieces: Piece[]) => Buffer} */
const part = (tag, ...pieces) => bytes(tag, enclosed(...pieces));
/** @type {(count: number, ...pieces: Piece[]) => Buffer} */
const times = (count, ...pieces) => Buffer.alloc(count * bytes(...pieces).length, bytes(...pieces));

/** @type {(name: string, ...pieces: Piece[]) => string} */
const link = (name, ...pieces) => {
  const [deflated, sum] = [deflateRawSync(bytes(...pieces), { level: 9 }), Buffer.alloc(4)];
  sum.writeUInt32LE(crc32(deflated, crc32(name)));
  return `#${name}/1/${Buffer.concat([deflated, sum]).toString("base64url")}`;
};

/** @type {(size: number) => Buffer} */
const empty = (size) => bytes(size, Buffer.of(254));
/** One path through every row. @type {(size: number) => Buffer} */
const serpentine = (size) => {
  /** @type {(gap: number, block: number) => number[]} */
  const after = (gap, block) => [...Array(Math.floor(gap / 23)).fill(253), 11 * (gap % 23) + block];
  const rows = Array.from({ length: size }, (_, index) => {
    const last = index % 2 === 0 ? 3 : 4;
    return index === 0 || index === size - 1 ? after(size - 1, last) : [1 + (index % 2), ...after(size - 2, last)];
  });
  return bytes(size, Buffer.from([...rows.flat(), 254]));
};
const SMALL_SNAKE = bytes(5, 0, 0);
/** It eats every cell of 1000×1000, row by row. */
const FULL_SNAKE = bytes(...[1000, 999_999, times(999_999, 1)], ...[1998, 1999, 3, times(499, 1998, 2, 1999, 3)]);

/** @type {(text: string) => Buffer} */
const caption = (text) => part(5, text, text, text, text);
/** @type {(title: string, scenes: Buffer) => Buffer} */
const lesson = (title, scenes) => part(7, title, 0, scenes);
/** @type {(...pieces: Piece[]) => Buffer} */
const snakeScene = (...pieces) => enclosed(1, 1, ...pieces);
/** @type {(text: string) => string} */
const captionedScene = (text) =>
  link("snake", 1, SMALL_SNAKE, caption(text), lesson(text, snakeScene(SMALL_SNAKE, caption(text))));
/** @type {(...positions: number[]) => Buffer} */
const mistakes = (...positions) => bytes(2 ** 30, positions.length, ...positions);
/** @type {(count: number) => number[]} */
const first = (count) => Array.from({ length: count }, (_, index) => index);
/** @type {(flags: number, ...rest: Piece[]) => Buffer} */
const placeBlocks = (flags, ...rest) => part(9, 1, flags, 5, 5, 0, 0, 1000, times(1000, 5), ...rest);
const EVERY_CELL = Buffer.concat(
  first(1000).map((row) => Buffer.from(first(1000).flatMap((column) => [row + 1, column + 1].flatMap(number)))),
);
const [HANDED_IN, UNCHANGED] = [2, 4];
const BEST_NOT_RESET = 26;

/** Each is made when it is asked for. @type {Record<string, () => string>} */
export const HEAVY_LINKS = {
  "a caption of 500,000 letters": () => captionedScene("a".repeat(500_000)),
  "a caption of 500,000 lines": () => captionedScene("가\n".repeat(500_000)),
  "a puzzle's caption": () =>
    link("snake", 1, SMALL_SNAKE, caption("가".repeat(500_000)), part(9, 2, 4, 0, 0, 0, 0, 0)),
  "a board's caption of 60 MB": () => link("snake", 1, SMALL_SNAKE, caption("a".repeat(15_000_000))),
  "one cell locked a million times": () => link("pinball", 1, empty(1000), placeBlocks(UNCHANGED, times(1e6, 1, 1))),
  "a million locked cells": () => link("pinball", 1, empty(1000), placeBlocks(UNCHANGED, EVERY_CELL)),
  "a solution among them": () =>
    link("pinball", 1, 1000, times(1000, 5), Buffer.of(254), placeBlocks(HANDED_IN, empty(1000), times(1e6, 2, 1))),
  "100,000 cases": () => link("pinball", 100_000, times(100_000, empty(18))),
  "33 boards of 1000×1000": () => link("pinball", 33, times(33, serpentine(1000))),
  "16 snakes with a million apples": () => link("snake", 16, times(16, FULL_SNAKE)),
  "100,000 turns": () => link("snake", 1, 5, 0, 100_000, times(100_000, 3)),
  "3,000 scenes": () => link("snake", 1, SMALL_SNAKE, lesson("", times(3000, snakeScene(SMALL_SNAKE, caption("a"))))),
  "3,000 questions of homework": () =>
    link("snake", 1, SMALL_SNAKE, lesson("", times(3000, snakeScene(SMALL_SNAKE, part(6, 2)))), part(66, 1)),
  "homework on 30 boards of 1000×1000": () =>
    link(
      "pinball",
      1,
      serpentine(1000),
      lesson("", times(30, enclosed(0, 1, serpentine(1000), part(6, 1)))),
      part(66, 1),
    ),
  "a scene of 100,000 cases": () => {
    const cases = bytes(100_000, times(100_000, SMALL_SNAKE));
    return link("snake", cases, lesson("", enclosed(1, cases)));
  },
  "60 mistakes on 1000×1000": () => link("pinball", 1, serpentine(1000), part(8, mistakes(...first(60)))),
  "a late mistake in a million seconds": () => link("snake", 1, FULL_SNAKE, part(8, mistakes(0, 1))),
  "a mistake kept over 30,000 cases": () =>
    link("pinball", 30_000, times(30_000, serpentine(30)), part(1, 29_999), part(8, mistakes(BEST_NOT_RESET))),
  "a program's path of 400 KB": () => {
    const [cases, print] = [bytes(empty(1000)), Buffer.alloc(4)];
    print.writeUInt32LE(crc32(cases));
    return link("pinball", 1, cases, part(67, print, 1, 0, 0, 0, 0, 0, "", times(50_000, 2, 1, 1, 1, 1, "7")));
  },
  "a hand-in of 500,000 letters": () => link("hand-in", "a".repeat(500_000), "a".repeat(500_000)),
  "a hand-in of 30,000 answers": () => link("hand-in", "a", "a", times(30_000, 1, enclosed(2, 7))),
  "a hand-in link of 1,000,000 characters": () => link("hand-in", "a", randomBytes(750_000).toString("hex")),
};
