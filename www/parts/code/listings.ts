// A game's listings: whole solutions, which the tests compile and run.

export const LANGUAGES = { py: "Python", cpp: "C++", java: "Java" };
export type CodeLanguage = keyof typeof LANGUAGES;
export type Listings = Record<CodeLanguage, () => Promise<{ default: string }>>;

/** A line without its `@mark`. Every second part is a keyword. */
export interface SourceLine {
  parts: string[];
  mark?: string;
}

const KEYWORDS =
  /\b(def|return|if|elif|else|while|for|break|continue|import|from|True|true|static|const|class|public|new)\b/;

export const parseListing = (source: string): SourceLine[] =>
  source.split("\n").map((line) => {
    const [text = "", mark] = line.split(/ +(?:#|\/\/) @/);
    return { parts: text.split(KEYWORDS), mark };
  });
