// A state as plain data, for storage and history entries. `docs/links.md` specifies it.

import { core } from "../engine/core";
import type { CallResult } from "../engine/jobs";
import type { ReadOptions } from "../engine/types";
import { inScene, routeOf } from "./activity";
import { docOf } from "./links";
import { type BoardState, isWorthKeeping, type Name, opened } from "./state";

export interface Saved {
  version: 1;
  savedAt: number;
  /** The document, as the part of its link from `#` on. */
  link: string;
  text?: string;
  options?: ReadOptions;
  over?: string;
  /** Of the ready lesson's scene that the document is. */
  route?: string;
  id?: string;
  name?: Name;
  origin?: string;
  base?: string;
  sent?: string;
  isRenamed?: boolean;
  isOwn?: boolean;
  /** The board is too large to be whole in this record, and is looked up by its id. */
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
  // No two are of the same moment, so that their order is known.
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
