import type { BuiltInLesson } from "../../screens/shared/content";
import type { Game } from "../../screens/shared/game";
import { lazy } from "../../ui/lazy";
import { legend } from "./legend";
import { look } from "./look";
import { tools, toolsFor } from "./tools";
import { words } from "./words";
import "./snake.css";
import examples from "./examples.json";

export const snake: Game = {
  look,
  legend,
  words,
  tools,
  toolsFor,
  Schedule: lazy(async () => (await import("./turns")).Turns),
  firstIndex: 1,
  Data: lazy(async () => (await import("./data")).Data),
  listings: {
    py: () => import("../../../crate/games/src/snake/listings/solution.py?raw"),
    cpp: () => import("../../../crate/games/src/snake/listings/solution.cpp?raw"),
    java: () => import("../../../crate/games/src/snake/listings/Main.java?raw"),
  },
  examples,
  statement: async () => (await import("./statement.json")).default,
  lesson: async () => (await import("./lesson.json")).default as BuiltInLesson,
  starters: async () => (await import("./starters.json")).default,
};
