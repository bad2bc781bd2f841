// Numbers in a built-in lesson's text are written as `{fact=value}`, and a test checks each against the core. The facts
// are `answer`; `mistaken`, the answer with the scene's mistakes; `count`, `at` and `entered`, at the end of the game or
// with `@step`; `step`; `turn@index`; and `launches`, `plain` and `orbit` for the cost of the search. Digits inside
// `code` are notation and are not checked.

export const FACT = /\{([a-z]+)(?:@(\d+))?=([^}]+)\}/g;

export const withFacts = (text: string): string =>
  text.replace(FACT, (_, _fact, _where, value: string) => value.replace(/\B(?=\d{3}$)/, ","));
