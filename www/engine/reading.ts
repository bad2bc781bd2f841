// Reads the text of an input: at once if it is short, and otherwise in the worker.
import { runner } from "./core";
import type { Outcome } from "./jobs";
import type { Reading, ReadOptions } from "./types";
import { LIGHT_TEXT } from "./weight";

/** This is more than the judge's largest board. A longer text is shown first, and its board a moment later. */
const QUICK_TEXT = LIGHT_TEXT / 3;

/** Calls `done` once. For a short text, that happens before this returns. */
export function readText(text: string, options: ReadOptions, done: (outcome: Outcome<Reading>) => void): void {
  runner.run("read", [text, options], text.length > QUICK_TEXT, done);
}
