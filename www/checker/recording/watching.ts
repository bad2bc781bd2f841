// Watches any program on any input, or shows printed boards or a shared recording. The latest of these is on screen,
// for as long as what it was made from is unchanged. It survives a reload unless it is large.

import { computed, effect, signal } from "@preact/signals";
import { attempt } from "../../engine/jobs";
import type { Phrase } from "../../engine/types";
import { readStorage, readStoredJson, writeStorage } from "../../ui/storage";
import { hashOf } from "../../work/fingerprint";
import type { Checker } from "../checker";
import type { Code, ErrorMessages, RecordedRuns, RecordingReplay } from "../wasm";
import { wasm } from "../wasm";
import { RecordingViewer } from "./viewer";

/** Packing a recording with more steps and changes than this takes a noticeable time, and it would not fit in storage. */
const MAX_STORED_SIZE = 200_000;

interface Outcome {
  origin: "program" | "printed" | "link";
  /** A hash of what it was made from. */
  key: string;
  /** Why there is nothing to show. */
  error?: Phrase;
  /** What the compiler or the crash said. */
  messages?: ErrorMessages;
  /** What the program printed, if there is no recording to hold that. */
  output?: string;
  viewer?: RecordingViewer;
}

export class Watching {
  readonly input = signal(readStorage("session", "watch-input") ?? "");
  readonly printed = signal(readStorage("session", "printed-boards") ?? "");
  readonly #latest = signal<Outcome>();

  readonly code = computed((): Code | undefined => {
    const { name, source, language } = this.checker;
    const isReady = source.value.trim() && !this.checker.detected.value.isTooLong;
    return language.value && isReady ? { name: name.value, source: source.value, language: language.value } : undefined;
  });
  readonly #programKey = computed(() => hashOf([this.code.value?.source, this.code.value?.language, this.input.value]));
  readonly outcome = computed(() => {
    const latest = this.#latest.value;
    return latest?.origin !== "program" || latest.key === this.#programKey.value ? latest : undefined;
  });
  readonly kit = computed(() =>
    this.code.value && this.checker.needsKit.value ? wasm.kitToRecord(this.code.value, this.input.value) : undefined,
  );

  constructor(private readonly checker: Checker) {
    const { link, ...stored } = readStoredJson<Outcome & { link: string }>("recording");
    if (stored.origin) this.#show(stored as Outcome, link ? () => wasm.replayOfLink(link) : undefined);
    effect(() => void writeStorage("session", "watch-input", this.input.value));
    effect(() => void writeStorage("session", "printed-boards", this.printed.value));
    this.#latest.subscribe(() => setTimeout(() => this.#store()));
    this.input.subscribe(checker.runner.cancel);
  }

  readonly start = async (): Promise<void> => {
    await this.checker.settled();
    const [code, key] = [this.code.peek(), this.#programKey.peek()];
    if (!code) return this.showPrinted(this.printed.peek());
    this.#latest.value = undefined;
    const result = await this.checker.runner.record(code, this.input.peek());
    if (!result) return;
    if ("original" in result) this.#showRuns(code, key, result);
    else
      this.#show({
        origin: "program",
        key,
        error: result.headline,
        messages: { text: result.messages, line: result.line },
      });
  };

  /** Reads what the Java kit printed. Returns an error message if that is not its result. */
  readKit(text: string): Phrase | undefined {
    const code = this.code.peek() as Code;
    const { value, error } = attempt(() => wasm.runsOfKit(code, this.input.peek(), text));
    if (value) this.#showRuns(code, this.#programKey.peek(), value);
    return error?.sentence;
  }

  showPrinted(text: string): void {
    this.printed.value = text;
    if (text.trim()) this.#show({ origin: "printed", key: "" }, () => wasm.replayOfPrintedBoards(text));
    else if (this.#latest.peek()?.origin === "printed") this.#latest.value = undefined;
  }

  showLink(link: string): void {
    this.#show({ origin: "link", key: "" }, () => wasm.replayOfLink(link));
  }

  #showRuns(code: Code, key: string, runs: RecordedRuns): void {
    const { output, errors } = runs.original;
    const messages = wasm.errorMessages(code, errors);
    this.#show({ origin: "program", key, messages, output: wasm.errorMessages(code, output).text }, () =>
      wasm.replayOfRuns(code, runs),
    );
  }

  #show(outcome: Outcome, makeReplay?: () => RecordingReplay): void {
    const { value, error } = attempt(() => makeReplay?.());
    this.#latest.value = {
      ...outcome,
      error: error?.sentence ?? outcome.error,
      viewer: value && new RecordingViewer(value, outcome.messages?.line),
    };
  }

  #store(): void {
    const { viewer, ...rest } = this.#latest.peek() ?? {};
    const fits = !viewer || viewer.summary.stepCount + viewer.summary.changeCount <= MAX_STORED_SIZE;
    if (!fits || !writeStorage("session", "recording", JSON.stringify({ ...rest, link: viewer?.link() })))
      writeStorage("session", "recording");
  }
}
