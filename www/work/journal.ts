// A closing page cannot wait for the database. What is not in it yet is left in local storage, under `work.`,
// and the next page takes it in from there. Boards of storage format 1 come in the same way.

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

/** What became of a record. One that was neither stored nor damaged can be tried again. */
export type ImportResult = "stored" | "damaged" | "failed";

export const damagedText = (): string => t.damaged;

/** Leaves a state in local storage, at once. Returns whether no edit of it is at risk. */
export function leave(state: BoardState): boolean {
  const isStored = state.board.base === fingerprintOf(state);
  // Its step is not worth the time that a large board takes.
  if (isStored && (isLargeDocument(state.doc) || (state.draft?.source.text.length ?? 0) > MAX_LIGHT_TEXT)) return true;
  const link = attempt(() => core.encode(state.doc)).value;
  const isLeft = link && writeStorage("local", PREFIX + state.board.key, JSON.stringify(toSaved(state, link)));
  return isLeft || isStored;
}

export const forget = (board: BoardIdentity): boolean => writeStorage("local", PREFIX + board.key);

/** Hands over all that was left. What is damaged stays until it has been downloaded. */
export async function empty(importSaved: (saved: Saved) => Promise<ImportResult>): Promise<void> {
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
