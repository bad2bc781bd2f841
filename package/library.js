// What the two entry points share: default arguments, and real errors in place of the core's plain objects.
import * as core from "./generated/library.js";

/** @type {<T>(call: () => T) => T} */
const withErrors = (call) => {
  try {
    return call();
  } catch (thrown) {
    if (!(thrown instanceof Object && "problem" in thrown)) throw thrown;
    const error = /** @type {core.ReadError} */ (thrown);
    const where = error.place ? ` at line ${error.place.line}, column ${error.place.column}` : "";
    throw Object.assign(new Error(`gridstep cannot read the input: ${error.problem.code}${where}`), error);
  }
};

/** @type {(input: string, options: import("./index.d.ts").Options) => core.ReadOptions} */
const checked = (input, { game, strict }) => {
  if (typeof input !== "string") throw new TypeError("The input must be a string.");
  const name = game === undefined ? undefined : /** @type {core.GameId | undefined} */ (core.gameNamed(String(game)));
  if (game !== undefined && !name) {
    const names = core.games().map((each) => `"${each}"`);
    throw new TypeError(`The game must be ${names.join(" or ")}, or its number.`);
  }
  return { game: name, strict: Boolean(strict) };
};

/** @type {typeof import("./index.d.ts").solve} */
export const solve = (input, options = {}) => withErrors(() => core.solve(input, checked(input, options)));

/** @type {typeof import("./index.d.ts").start} */
export const start = (input, options = {}) => {
  const { launch } = options;
  // Digits are taken as a number, since arguments and form fields are text.
  const index = /^\d+$/.test(`${options.index}`) ? Number(options.index) : (options.index ?? 0);
  if (!Number.isInteger(index)) throw new TypeError("The index must be a whole number.");
  const isCoordinate = (/** @type {number} */ value) => Number.isInteger(value) && value >= 1 && value < 2 ** 16;
  if (
    launch &&
    !([launch.at?.row, launch.at?.column].every(isCoordinate) && /^(right|down|left|up)$/.test(launch.direction))
  ) {
    throw new TypeError("A launch is { at: { row, column }, direction }, counted from 1.");
  }
  // The module would take any other number modulo 2³².
  const run =
    index >= 0 && index < 2 ** 32 && withErrors(() => core.start(input, checked(input, options), index, launch));
  if (!run) throw new RangeError("There is no such case, or no such launch on its board.");
  return run;
};

export const step = core.step;
