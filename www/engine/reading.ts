// Parses input text: synchronously if it is short, and otherwise in the worker.
import { runner } from "./core";
import type { CallResult } from "./jobs";
import type { ReadOptions, ReadResult } from "./types";
import { MAX_LIGHT_TEXT } from "./workload";

/**
 * Text up to this length is parsed synchronously, which covers the judge's largest board. For a longer text, the board
 * appears a moment after the text.
 */
const MAX_QUICK_TEXT = MAX_LIGHT_TEXT / 3;

/** Calls `done` once. For a short text, that happens before this returns. */
export function readText(text: string, options: ReadOptions, done: (outcome: CallResult<ReadResult>) => void): void {
  runner.run("read", [text, options], text.length > MAX_QUICK_TEXT, done);
}
