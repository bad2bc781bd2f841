// Documents to links and back, in the worker where they are large.
import type { Outcome } from "../engine/jobs";
import { isLongText, runAsync } from "../engine/run";
import type { Doc } from "../generated/core";

/** The part of the document's link from `#` on. */
export async function fragmentOf(doc: Doc): Promise<string> {
  return (await runAsync("encode", [doc], isLongText(doc.cases))).value ?? "";
}

/** A short link may unpack to a huge board, but that takes only milliseconds. */
export const docOf = (link: string): Promise<Outcome<Doc>> => runAsync("decode", [link], link.length > 20_000);

export const pageAddress = (): string => location.href.replace(/[?#].*/s, "");
