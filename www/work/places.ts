// A place is a screen that the user can navigate to. Most places have a slot: their own open board and undo history.
// The three lists and the two screens for marking do not. Place names are stored, so they cannot change.

import { core } from "../engine/core";
import type { Doc, GameId } from "../engine/types";
import { courseOf, puzzleOf } from "./activity";

/** Any pasted text may be tested for being a route, so the regular expression is skipped for long ones. */
const MAX_ROUTE_URL_LENGTH = 2_000;

export const SLOTS = ["simulator", "scene", "writing", "trying", "setting", "check"] as const;
export type SlotName = (typeof SLOTS)[number];
export type Place = SlotName | "problems" | "lessons" | "marking" | "puzzles" | "class";

/** The fixed routes. Every other place uses its document's link as the address. */
export const ROUTES: Partial<Record<Place, string>> = {
  problems: "#problems",
  lessons: "#lessons",
  writing: "#lessons/write",
  marking: "#lessons/mark",
  puzzles: "#puzzles",
  setting: "#puzzles/set",
  check: "#check",
  class: "#check/class",
};

export const isSlot = (place: unknown): place is SlotName => SLOTS.includes(place as SlotName);

/** Returns the part from `#` on, if the text is a route or a URL that ends in one. */
const routeIn = (address: string): string | undefined =>
  address.length < MAX_ROUTE_URL_LENGTH ? /^\s*[^\s#]*(#[a-z/]*[a-z])\/?\s*$/.exec(address)?.[1] : undefined;

/** Returns the place for a route or a full URL, or undefined if it is not one of `ROUTES`. */
export const placeAt = (address: string): Place | undefined =>
  (Object.keys(ROUTES) as Place[]).find((place) => ROUTES[place] === routeIn(address));

/** Returns the game for a route of the form `#<name>`, which opens that game's example. */
export const gameAt = (address: string): GameId | undefined =>
  core.games().find((game) => routeIn(address) === `#${game}`);

/** Returns the place where a document opens by default, which depends on its activity. */
export const homeOf = (doc: Doc): SlotName => (courseOf(doc) ? "scene" : puzzleOf(doc) ? "trying" : "simulator");

/** Whether the user can open any board at this place. Lesson scenes and puzzles come with their own board. */
export const acceptsAnyBoard = (place: Place): boolean => isSlot(place) && place !== "scene" && place !== "trying";
