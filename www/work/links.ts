// Documents to links and back, in the worker where they are large.

import { core, runner } from "../engine/core";
import { attempt, type Outcome } from "../engine/jobs";
import { nextTask } from "../engine/runner";
import type { Doc, Refusal } from "../engine/types";
import { download } from "../ui/download";
import { messages, say } from "../ui/language";
import { lessonOf } from "./activity";
import { isBulky } from "./bulk";
import { placeAt } from "./places";

const t = messages({ update: "Reload the page to update it." }, { update: "새로고침해서 업데이트해 주세요." });

/** The part of the document's link from `#` on; absent after a fault of the engine. */
export async function fragmentOf(doc: Doc): Promise<string | undefined> {
  return (await runner.ask("encode", [doc], isBulky(doc))).value;
}

/** Deflate unpacks to at most a thousand times the length. */
const LIGHT_LINK = 1_000;

export async function docOf(link: string): Promise<Outcome<Doc>> {
  const outcome = await runner.ask("decode", [link], link.length > LIGHT_LINK);
  if (outcome.value && isBulky(outcome.value)) await nextTask();
  return outcome;
}

/** Whether a text is meant as a link, be it whole or damaged, rather than as a judge's input. */
export const isLink = (text: string): boolean =>
  // Most inputs have no slash, and need not be copied to the core, which takes a frame for a long one.
  placeAt(text) !== undefined || (text.includes("/") && attempt(() => core.isLink(text)).value === true);

export const isHandIn = (text: string): boolean => attempt(() => core.isHandIn(text)).value === true;

export const pageAddress = (): string => location.href.replace(/[?#].*/s, "");

export const describeLinkError = ({ problem, sentence }: Refusal): string =>
  problem.code === "link-newer" ? `${say(sentence)} ${t.update}` : say(sentence);

/** What the user has called a document, if anything. */
export const titleOf = (doc: Doc): string | undefined =>
  [doc.name, lessonOf(doc)?.title, doc.caption?.title].find((title) => title?.trim());

/** Well within what file systems allow, at three bytes a Korean letter. */
const LONGEST_FILE_NAME = 60;

/** Without an extension. Browsers replace the characters that a file's name cannot have. */
export const fileNameOf = (doc: Doc): string =>
  [...(titleOf(doc) ?? doc.game).slice(0, 2 * LONGEST_FILE_NAME)].slice(0, LONGEST_FILE_NAME).join("").trim();

/** A saved document is its link in a text file, so files and links share one format. */
export async function downloadLink(doc: Doc): Promise<void> {
  const fragment = await fragmentOf(doc);
  if (fragment) download(`${fileNameOf(doc)}.gridstep.txt`, `${pageAddress()}${fragment}\n`);
}
