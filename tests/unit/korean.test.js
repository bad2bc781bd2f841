// One Korean term for each thing. docs/architecture.md has the list.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const AVOIDED =
  /(?<![가-힣])판(?![단정])|회전|단계|사건|궤도|점유|지도|둘러보기|내려받|되돌리기|방향 번호|붙여 넣|새로 고침|[쏘쏜쏠쏩쏴쏨]/g;

test("no text uses another word for a thing that has its term", () => {
  const paths = ["www", "crate"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => /\.(rs|tsx?|json)$/.test(path));
  expect(paths.length).toBeGreaterThan(100);
  const found = [...paths, "README.ko.md"].flatMap((path) =>
    [...readFileSync(path, "utf8").matchAll(AVOIDED)].map(([word]) => `${path}: ${word}`),
  );
  expect(found).toEqual([]);
});
