// The files in listings/, which the tests compile and run.
import type { GameId } from "../generated/core";

export const LANGUAGES = { py: "Python", cpp: "C++", java: "Java" };
export type CodeLanguage = keyof typeof LANGUAGES;

/** A line without its `@mark`. Every second part is a keyword. */
export interface SourceLine {
  parts: string[];
  mark?: string;
}

const FILES = import.meta.glob<string>("../../listings/*/*.{py,cpp,java}", { query: "?raw", import: "default" });
const KEYWORDS =
  /\b(def|return|if|elif|else|while|for|break|continue|import|from|True|true|static|const|class|public|new)\b/;

export async function loadListing(game: GameId, language: CodeLanguage): Promise<SourceLine[]> {
  const [, load] = Object.entries(FILES).find(([path]) => path.includes(`/${game}/`) && path.endsWith(language)) ?? [];
  return ((await load?.()) ?? "").split("\n").map((line) => {
    const [text = "", mark] = line.split(/ +(?:#|\/\/) @/);
    return { parts: text.split(KEYWORDS), mark };
  });
}
