// A listing is the full source of a solution in one language. The tests compile and run each one.

export const LANGUAGES = { py: "Python", cpp: "C++", java: "Java" };
export type CodeLanguage = keyof typeof LANGUAGES;
export type Listings = Record<CodeLanguage, () => Promise<{ default: string }>>;

/** A source line without its trailing `@mark` comment. The parts at odd indices are keywords. */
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
