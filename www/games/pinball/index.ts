import { withTeaching } from "../../engine/with-teaching";
import type { BuiltInLesson, Example, Statement } from "../../screens/shared/content";
import type { Game } from "../../screens/shared/game";
import { lazy } from "../../ui/lazy";
import { legend } from "./legend";
import { look } from "./look";
import { tools, toolsFor } from "./tools";
import { describeError, words } from "./words";
import "./pinball.css";
import examples from "./examples.json";

export const pinball: Game = {
  look,
  legend,
  words,
  describeError,
  tools,
  toolsFor,
  choosesLaunch: true,
  firstIndex: 1,
  Data: lazy(async () => (await import("./data")).Data),
  Search: lazy(async () => (await withTeaching(import("./search"))).SearchView),
  listings: {
    py: () => import("../../../crate/games/src/pinball/listings/solution.py?raw"),
    cpp: () => import("../../../crate/games/src/pinball/listings/solution.cpp?raw"),
    java: () => import("../../../crate/games/src/pinball/listings/Solution.java?raw"),
  },
  examples: examples as Example[],
  statement: async () => (await import("./statement.json")).default as Statement,
  lesson: async () => (await import("./lesson.json")).default as BuiltInLesson,
  starters: async () => (await import("./starters.json")).default,
};
