// Documents to links and back, in the worker where they are large.

import { core, runner } from "../engine/core";
import { attempt, type Outcome } from "../engine/jobs";
import type { Doc, Refusal } from "../engine/types";
import { isLongText } from "../engine/weight";
import { download } from "../ui/files";
import { messages, say } from "../ui/language";
import { placeAt } from "./places";

const t = messages({ update: "Reload the page to update it." }, { update: "새로고침해서 업데이트해 주세요." });

/** The part of the document's link from `#` on; absent after a fault of the engine. */
export async function fragmentOf(doc: Doc): Promise<string | undefined> {
  return (await runner.ask("encode", [doc], isLongText(doc.cases))).value;
}

/** A short link may unpack to a huge board, but that takes only milliseconds. */
export const docOf = (link: string): Promise<Outcome<Doc>> => runner.ask("decode", [link], link.length > 20_000);

/** Whether a text is meant as a link, be it whole or damaged, rather than as a judge's input. */
export const isLink = (text: string): boolean =>
  placeAt(text) !== undefined || attempt(() => core.isLink(text)).value === true;

export const isHandIn = (text: string): boolean => attempt(() => core.isHandIn(text)).value === true;

export const pageAddress = (): string => location.href.replace(/[?#].*/s, "");

export const describeLinkError = ({ problem, sentence }: Refusal): string =>
  problem.code === "link-newer" ? `${say(sentence)} ${t.update}` : say(sentence);

/** A saved document is its link in a text file, so files and links share one format. */
export async function downloadLink(doc: Doc): Promise<void> {
  const fragment = await fragmentOf(doc);
  if (fragment) download(`${doc.game}.gridstep.txt`, `${pageAddress()}${fragment}\n`);
}
