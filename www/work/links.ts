// Documents to links and back, in the worker where they are large.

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

/** The part of the document's link from `#` on; absent after a fault of the engine. */
export async function fragmentOf(doc: Doc): Promise<string | undefined> {
  return (await runner.ask("encode", [doc], isLargeDocument(doc))).value;
}

/** Deflate unpacks to at most a thousand times the length. */
const MAX_LIGHT_LINK = 1_000;

export async function docOf(link: string): Promise<CallResult<Doc>> {
  const outcome = await runner.ask("decode", [link], link.length > MAX_LIGHT_LINK);
  if (outcome.value && isLargeDocument(outcome.value)) await nextTask();
  return outcome;
}

/** Whether a text is meant as a link, be it whole or damaged, rather than as a judge's input. */
export const isLink = (text: string): boolean =>
  // Most inputs have no slash, and need not be copied to the core, which takes a frame for a long one.
  placeAt(text) !== undefined || (text.includes("/") && attempt(() => core.isLink(text)).value === true);

export const isHandIn = (text: string): boolean => attempt(() => core.isHandIn(text)).value === true;

export const pageAddress = (): string => location.href.replace(/[?#].*/s, "");

export const describeLinkError = ({ kind, sentence }: CoreError): string =>
  kind.code === "link-newer" ? `${localize(sentence)} ${t.update}` : localize(sentence);

/** What the user has called a document, if anything. */
export const titleOf = (doc: Doc): string | undefined =>
  [doc.name, lessonOf(doc)?.title, doc.caption?.title].find((title) => title?.trim());

/** Well within what file systems allow, at three bytes a Korean letter. */
const MAX_FILE_NAME_LENGTH = 60;

/** Without an extension. Browsers replace the characters that a file's name cannot have. */
export const fileNameOf = (doc: Doc): string =>
  [...(titleOf(doc) ?? doc.game).slice(0, 2 * MAX_FILE_NAME_LENGTH)].slice(0, MAX_FILE_NAME_LENGTH).join("").trim();

/** A saved document is its link in a text file, so files and links share one format. */
export async function downloadLink(doc: Doc): Promise<void> {
  const fragment = await fragmentOf(doc);
  if (fragment) download(`${fileNameOf(doc)}.gridstep.txt`, `${pageAddress()}${fragment}\n`);
}
