import { signal } from "@preact/signals";
import type { Doc } from "../generated/core";
import { openDialog } from "../ui/dialog";

/** What the share dialog offers, where that is not the open document. */
export const offered = signal<Doc>();

export function share(doc?: Doc): void {
  offered.value = doc;
  openDialog.value = "share";
}
