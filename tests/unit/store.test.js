import { beforeEach, expect, test } from "vitest";
import { packPoints } from "../../www/engine/grid";
import { puzzleDoc } from "../../www/work/activity";
import { isWorthKeeping, opened } from "../../www/work/state";
import { DocumentStore } from "../../www/work/store";
import { docOf, paint, textOf } from "./docs";

let store;
const text = () => textOf(store.doc.value);

beforeEach(() => {
  store = new DocumentStore(docOf("9/0/0"));
  store.open(opened({ doc: docOf("3/0/0") }));
});

test("the stand-in is not brought back by undo", () => {
  expect(store.canUndo.value).toBe(false);
  store.undo();
  expect(text()).toBe("3/0/0");
});

test("an edit is undone and redone with its step, and a new edit ends redoing", () => {
  store.goTo(2);
  store.edit(paint(1, 2));
  store.goTo(1);
  store.undo();
  expect([text(), store.step.value]).toEqual(["3/0/0", 2]);
  store.redo();
  expect([text(), store.step.value]).toEqual(["3/1/1 2/0", 1]);
  store.undo();
  store.edit(paint(2, 2));
  expect(store.canRedo.value).toBe(false);
});

test("the edits of one stroke are one step, which can be abandoned without trace", () => {
  const [first, second] = [{}, {}];
  for (const column of [2, 3]) store.edit(paint(1, column), first);
  store.edit(paint(3, 3), second);
  store.abandon(first);
  expect(text()).toBe("3/3/1 2/1 3/3 3/0");
  store.abandon(second);
  expect([text(), store.canRedo.value]).toEqual(["3/2/1 2/1 3/0", false]);
  store.undo();
  expect(text()).toBe("3/0/0");
});

test("a forbidden edit, an idle edit and a look leave nothing to undo", () => {
  expect(store.edit({ snake: { steer: { second: 0, direction: "left" } } })).toBeUndefined();
  expect(store.edit(paint(2, 2, 0)).case).toEqual(store.current.peek());
  store.select({ step: 2 });
  expect([store.canUndo.value, isWorthKeeping(store.snapshot())]).toEqual([false, false]);
});

test("an edit drops the typed text and keeps its answers, but is refused while the text is unread", () => {
  const [doc, source] = [docOf("4/0/0/ans: 4"), { text: "as typed" }];
  store.open(opened({ doc, draft: { source } }));
  store.edit(paint(2, 2));
  expect([text(), store.draft.value.source]).toEqual(["4/0/0/ans: 4", source]);
  store.replaceWithoutUndo({ doc, draft: { source, outcome: { value: { notes: [], outline: [] } } } });
  store.edit(paint(2, 2));
  expect([text(), store.draft.value]).toEqual(["4/1/2 2/0/ans: 4", undefined]);
});

test("undo stays on its board, and is there again on return", () => {
  store.edit(paint(1, 2));
  const left = store.snapshot();
  store.open(opened({ doc: docOf("5/0/0") }));
  store.undo();
  expect([text(), store.canUndo.value]).toEqual(["5/0/0", false]);
  store.open(left);
  store.undo();
  expect(text()).toBe("3/0/0");
});

test("a board that was changed elsewhere comes back without its undo", () => {
  store.edit(paint(1, 2));
  const left = store.snapshot();
  store.open(opened({ doc: docOf("5/0/0") }));
  store.open({ ...left, doc: docOf("3/1/2 2/0") });
  expect(store.canUndo.value).toBe(false);
});

test("the last 500 steps are kept", () => {
  for (let size = 2; size < 600; size++) store.replaceCase(docOf(`${size}/0/0`).cases[0]);
  while (store.canUndo.value) store.undo();
  expect(text()).toBe("99/0/0");
});

test("a puzzle's objection leaves the board alone, and goes with the next change", () => {
  const terms = {
    target: 9,
    blocks: [1],
    locked: packPoints([{ row: 1, column: 1 }]),
    mistakes: [],
    par: 9,
    isParOptimal: true,
  };
  const puzzle = { goal: "place-blocks", start: docOf("1/2/0 0/0 0").cases[0], terms, guess: 0, isHandedIn: false };
  store.open(opened({ doc: puzzleDoc("pinball", puzzle) }));
  store.edit(paint(1, 1));
  expect([text(), store.objection.value.reason.en]).toEqual(["1/2/0 0/0 0", expect.stringContaining("locked")]);
  store.edit(paint(2, 2));
  expect([text(), store.objection.value]).toEqual(["1/2/0 0/0 1", undefined]);
});
