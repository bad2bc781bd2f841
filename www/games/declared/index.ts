// Builds a game's screen from the core's declaration of it. This folder knows no problem by name.

import type { Declaration } from "../../engine/types";
import type { Starter, Statement } from "../../screens/shared/content";
import type { Game } from "../../screens/shared/game";
import { lazy } from "../../ui/lazy";
import { legendOf } from "./legend";
import { lookOf } from "./look";
import { hasMark } from "./marks";
import { PIECE_TOOL, toolsOf } from "./tools";
import { wordsOf } from "./words";

// A problem's longer texts are files in its folder, and each is loaded when it is first shown.
const LISTINGS = import.meta.glob<{ default: string }>("../../../crate/games/src/*/listings/*.{py,cpp,java}", {
  query: "?raw",
});
const STATEMENTS = import.meta.glob<{ default: Statement }>("../../../crate/games/src/*/statement.json");
const STARTERS = import.meta.glob<{ default: Starter[] }>("../../../crate/games/src/*/starters.json");

function fileOf<Content>(files: Record<string, () => Promise<Content>>, path: string): () => Promise<Content> {
  return files[`../../../crate/games/src/${path}`] ?? (() => Promise.reject(new Error(`${path} is missing.`)));
}

export function declaredGame(declaration: Declaration): Game {
  const { about, format, look, examples } = declaration;
  const listing = (name: string): (() => Promise<{ default: string }>) =>
    fileOf(LISTINGS, `${about.name}/listings/${name}`);
  const tools = toolsOf(declaration);
  return {
    look: lookOf(look),
    words: wordsOf(declaration, tools),
    tools,
    toolsFor: ({ goal }) => (goal === "change-cells" ? tools.filter(({ id }) => id !== PIECE_TOOL) : undefined),
    header: format.header.flat(),
    blank: look.cells[0]?.values[0],
    legend: legendOf(look),
    Data: hasMark(look, "queue") ? lazy(async () => (await import("./queue")).queuePanel(look)) : undefined,
    listings: { py: listing("solution.py"), cpp: listing("solution.cpp"), java: listing("Main.java") },
    firstIndex: about.next && 0,
    examples: examples.map(({ name, text }) => ({ ...name, text })),
    starters: async () => (await fileOf(STARTERS, `${about.name}/starters.json`)()).default,
    statement: async () => (await fileOf(STATEMENTS, `${about.name}/statement.json`)()).default,
  };
}
