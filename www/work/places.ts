// Where in the page one can be. Each place but the lists has a board and an undo history of its own.

import type { Doc } from "../engine/types";
import { courseOf, puzzleOf } from "./activity";

export const BENCHES = ["simulator", "scene", "writing", "trying", "setting", "check"] as const;
export type BenchName = (typeof BENCHES)[number];
export type Place = BenchName | "lessons" | "marking" | "puzzles";

/** The address of any other place is its document's link. */
export const ROUTES: Partial<Record<Place, string>> = {
  lessons: "#lessons",
  writing: "#lessons/write",
  marking: "#lessons/mark",
  puzzles: "#puzzles",
  setting: "#puzzles/set",
  check: "#check",
};

export const isBench = (place: unknown): place is BenchName => BENCHES.includes(place as BenchName);

/** The place that a route, or a whole address, names. */
export function placeAt(address: string): Place | undefined {
  const route = address.length < 2_000 && /^\s*[^\s#]*(#[a-z/]*[a-z])\/?\s*$/.exec(address)?.[1];
  return (Object.keys(ROUTES) as Place[]).find((place) => ROUTES[place] === route);
}

/** The place that a document's activity belongs to. */
export const homeOf = (doc: Doc): BenchName => (courseOf(doc) ? "scene" : puzzleOf(doc) ? "trying" : "simulator");

/** Whether any board can be opened there. */
export const isFree = (place: Place): boolean => isBench(place) && place !== "scene" && place !== "trying";
