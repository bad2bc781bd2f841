import { expect, test } from "vitest";
import { hashOf } from "../../www/work/fingerprint";

test("prints stay as they are, since saved boards and homework are found by them", () => {
  const values = [
    "",
    "3\n0\n0",
    "뱀 3190",
    "0 ".repeat(9_000),
    `뱀${"0 ".repeat(9_000)}`,
    Uint8Array.of(1, 200),
    { a: [1] },
  ];
  expect(values.map(hashOf)).toMatchInlineSnapshot(`
    [
      "ztntfp-0",
      "n5v62a-496w3f",
      "15mrxlk-1b68xoh",
      "s8bmdh-3admjj",
      "4dagwv-1651xu1",
      "19coaoc-1rq0fz1",
      "opm1do-roiegl",
    ]
  `);
});
