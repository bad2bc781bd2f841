// A board's state as plain data, for storage and history entries. `docs/links.md` specifies the format, and its field
// names cannot change. Most fields are described on `Draft` and `BoardIdentity` in state.ts.

import { core } from "../engine/core";
import type { CallResult } from "../engine/jobs";
import type { ReadOptions } from "../engine/types";
import { inScene, routeOf } from "./activity";
import { docOf } from "./links";
import { type BoardState, isWorthKeeping, type Name, opened } from "./state";

export interface Saved {
  version: 1;
  savedAt: number;
  /** The document, encoded as its link's fragment (the part from `#` on). */
  link: string;
  text?: string;
  options?: ReadOptions;
  over?: string;
  /** The route of the built-in lesson scene that the document belongs to, if any. */
  route?: string;
  id?: string;
  name?: Name;
  origin?: string;
  base?: string;
  sent?: string;
  isRenamed?: boolean;
  isOwn?: boolean;
  /** The board is too large to fit in this record, so it must be loaded from the database by its id. */
  isPartial?: boolean;
}

export function asSaved(value: unknown): Saved | undefined {
  const { version, savedAt, link, text = "", name = "" } = (value ?? {}) as Saved;
  const names = typeof name === "object" ? [name?.en, name?.ko] : [name];
  const isWhole = typeof savedAt === "number" && [link, text, ...names].every((part) => typeof part === "string");
  return version === 1 && isWhole ? (value as Saved) : undefined;
}

export function parseSaved(json: string | undefined): Saved | undefined {
  try {
    return asSaved(JSON.parse(json ?? ""));
  } catch {
    return undefined;
  }
}

let latest = 0;

export function toSaved(state: BoardState, link: string): Saved {
  const { id, name, origin, base, sent, isRenamed } = state.board;
  // Timestamps strictly increase, so that records made in the same millisecond still have an order.
  latest = Math.max(Date.now(), latest + 1);
  const [route, isOwn] = [routeOf(state.doc), isWorthKeeping(state)];
  return {
    version: 1,
    savedAt: latest,
    link,
    ...state.draft?.source,
    over: state.draft?.over,
    route,
    id,
    name,
    origin,
    base,
    sent,
    isRenamed,
    isOwn,
  };
}

export async function fromSaved(saved: Saved): Promise<CallResult<BoardState>> {
  const { link, route, text, options, over, id, name, origin, base, sent, isRenamed, isOwn } = saved;
  const { value, error } = await docOf(link);
  if (error) return { error };
  const scene = typeof route === "string" ? core.sceneAt(route) : undefined;
  const doc = scene ? inScene(value, { builtIn: scene.index }) : value;
  const draft = text === undefined ? undefined : { source: { text, options }, over };
  return {
    value: opened({ doc, draft, name, origin, isOwn }, id === undefined ? undefined : { id, base, sent, isRenamed }),
  };
}
