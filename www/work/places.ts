// Where in the page one can be. Each place but the lists has a board and an undo history of its own.

import type { Doc } from "../engine/types";
import { courseOf, puzzleOf } from "./activity";

export const SLOTS = ["simulator", "scene", "writing", "trying", "setting", "check"] as const;
export type SlotName = (typeof SLOTS)[number];
export type Place = SlotName | "lessons" | "marking" | "puzzles";

/** The address of any other place is its document's link. */
export const ROUTES: Partial<Record<Place, string>> = {
  lessons: "#lessons",
  writing: "#lessons/write",
  marking: "#lessons/mark",
  puzzles: "#puzzles",
  setting: "#puzzles/set",
  check: "#check",
};

export const isSlot = (place: unknown): place is SlotName => SLOTS.includes(place as SlotName);

/** The place that a route, or a whole address, names. */
export function placeAt(address: string): Place | undefined {
  const route = address.length < 2_000 && /^\s*[^\s#]*(#[a-z/]*[a-z])\/?\s*$/.exec(address)?.[1];
  return (Object.keys(ROUTES) as Place[]).find((place) => ROUTES[place] === route);
}

/** The place that a document's activity belongs to. */
export const homeOf = (doc: Doc): SlotName => (courseOf(doc) ? "scene" : puzzleOf(doc) ? "trying" : "simulator");

/** Whether any board can be opened there. */
export const acceptsAnyBoard = (place: Place): boolean => isSlot(place) && place !== "scene" && place !== "trying";
