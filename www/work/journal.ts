// A closing page cannot wait for IndexedDB. So unsaved boards are written to local storage under `work.` keys, and the
// next page load moves them into the database. Boards in storage format 1 are imported the same way.

import { core } from "../engine/core";
import { attempt } from "../engine/jobs";
import { MAX_LIGHT_TEXT } from "../engine/workload";
import { common } from "../ui/common";
import { download } from "../ui/download";
import { messages } from "../ui/language";
import { notify } from "../ui/notices";
import { keysUnder, readStorage, writeStorage } from "../ui/storage";
import { isLargeDocument } from "./document-size";
import { fingerprintOf } from "./fingerprint";
import { parseSaved, type Saved, toSaved } from "./saved";
import type { BoardIdentity, BoardState } from "./state";

const t = messages(
  { damaged: "Some saved work is damaged and could not be opened." },
  { damaged: "저장된 보드 중 일부가 손상되어 열 수 없습니다." },
);

const PREFIX = "work.";

/** The result of importing a record. A "failed" import can be retried, but a "damaged" record cannot be read. */
export type ImportResult = "stored" | "damaged" | "failed";

export const damagedText = (): string => t.damaged;

/** Writes a state to local storage synchronously. Returns false if an edit could be lost. */
export function write(state: BoardState): boolean {
  const isStored = state.board.base === fingerprintOf(state);
  // The content is already stored. Saving just the current step is not worth the time it takes for a large board.
  if (isStored && (isLargeDocument(state.doc) || (state.draft?.source.text.length ?? 0) > MAX_LIGHT_TEXT)) return true;
  const link = attempt(() => core.encode(state.doc)).value;
  const isWritten = link && writeStorage("local", PREFIX + state.board.key, JSON.stringify(toSaved(state, link)));
  return isWritten || isStored;
}

export const forget = (board: BoardIdentity): boolean => writeStorage("local", PREFIX + board.key);

/** Imports every record in the journal. A damaged record is kept until the user has downloaded it. */
export async function importAll(importSaved: (saved: Saved) => Promise<ImportResult>): Promise<void> {
  const damaged: string[] = [];
  for (const key of keysUnder(PREFIX)) {
    const json = readStorage("local", key);
    if (json === undefined) continue;
    const saved = parseSaved(json);
    const result = saved ? await importSaved({ id: key, ...saved }) : "damaged";
    if (result === "stored") writeStorage("local", key);
    if (result === "damaged") damaged.push(key);
  }
  const rescue = (): void => {
    if (!download("gridstep-damaged.txt", damaged.map((key) => readStorage("local", key)).join("\n"))) return;
    for (const key of damaged) writeStorage("local", key);
  };
  const action = { label: () => common.download, run: rescue };
  if (damaged.length > 0) notify({ text: damagedText, isError: true, stays: true, action });
}
