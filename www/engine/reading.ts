// Reads the text of an input: at once if it is short, and otherwise in the worker.
import { runner } from "./core";
import type { CallResult } from "./jobs";
import type { ReadOptions, ReadResult } from "./types";
import { MAX_LIGHT_TEXT } from "./workload";

/** This is more than the judge's largest board. A longer text is shown first, and its board a moment later. */
const MAX_QUICK_TEXT = MAX_LIGHT_TEXT / 3;

/** Calls `done` once. For a short text, that happens before this returns. */
export function readText(text: string, options: ReadOptions, done: (outcome: CallResult<ReadResult>) => void): void {
  runner.run("read", [text, options], text.length > MAX_QUICK_TEXT, done);
}
