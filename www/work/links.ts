// Encodes documents as links and decodes them again, using the worker for large ones.

import { core, runner } from "../engine/core";
import { attempt, type CallResult } from "../engine/jobs";
import { nextTask } from "../engine/runner";
import type { CoreError, Doc } from "../engine/types";
import { download } from "../ui/download";
import { localize, messages } from "../ui/language";
import { lessonOf } from "./activity";
import { isLargeDocument } from "./document-size";
import { placeAt } from "./places";

const t = messages({ update: "Reload the page to update it." }, { update: "새로고침해서 업데이트해 주세요." });

/** Returns the fragment of the document's link (the part from `#` on), or undefined if the engine failed. */
export async function fragmentOf(doc: Doc): Promise<string | undefined> {
  return (await runner.ask("encode", [doc], isLargeDocument(doc))).value;
}

/** Longer links are decoded in the worker. Deflate expands data up to about 1,000 times, so even this can be 1 MB. */
const MAX_LIGHT_LINK = 1_000;

export async function docOf(link: string): Promise<CallResult<Doc>> {
  const outcome = await runner.ask("decode", [link], link.length > MAX_LIGHT_LINK);
  if (outcome.value && isLargeDocument(outcome.value)) await nextTask();
  return outcome;
}

/** Whether a text is meant as a link, even a damaged one, rather than as a judge's input. */
export const isLink = (text: string): boolean =>
  // Most inputs contain no slash. Checking that first avoids copying a long text to the core, which can take a frame.
  placeAt(text) !== undefined || (text.includes("/") && attempt(() => core.isLink(text)).value === true);

export const isHandIn = (text: string): boolean => attempt(() => core.isHandIn(text)).value === true;

export const isRecording = (text: string): boolean => attempt(() => core.isRecording(text)).value === true;

export const pageAddress = (): string => location.href.replace(/[?#].*/s, "");

export const describeLinkError = ({ kind, sentence }: CoreError): string =>
  kind.code === "link-newer" ? `${localize(sentence)} ${t.update}` : localize(sentence);

/** Returns the name or title that the user gave the document, if any. */
export const titleOf = (doc: Doc): string | undefined =>
  [doc.name, lessonOf(doc)?.title, doc.caption?.title].find((title) => title?.trim());

/** Even at three bytes per Korean character, a name this long is well within the limits of file systems. */
export const MAX_FILE_NAME_LENGTH = 60;

/** Returns a file name without an extension. The browser replaces any characters that are not allowed. */
export const fileNameOf = (doc: Doc): string =>
  [...(titleOf(doc) ?? doc.game).slice(0, 2 * MAX_FILE_NAME_LENGTH)].slice(0, MAX_FILE_NAME_LENGTH).join("").trim();

/** Downloads a document as a text file that contains its link, so files and links share one format. */
export async function downloadLink(doc: Doc): Promise<void> {
  const fragment = await fragmentOf(doc);
  if (fragment) downloadFragment(fileNameOf(doc), fragment);
}

export const downloadFragment = (name: string, fragment: string): boolean =>
  download(`${name}.gridstep.txt`, `${pageAddress()}${fragment}\n`);
