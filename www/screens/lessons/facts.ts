// Every number that a ready lesson's text states is written `{fact=value}`, and a test checks it against the core:
// `answer`; `count`, `at` and `entered` at the end or `@step`; `step`; `turn@index`;
// `launches`, `plain` and `orbit` for the cost of the search. Digits in `code` are notation.

export const FACT = /\{([a-z]+)(?:@(\d+))?=([^}]+)\}/g;

export const withFacts = (text: string): string =>
  text.replace(FACT, (_, _fact, _where, value: string) => value.replace(/\B(?=\d{3}$)/, ","));
