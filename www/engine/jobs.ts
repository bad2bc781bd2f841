// The core's calls that can take longer than a frame. They run in the page or in the worker alike.

import {
  type Analysis,
  analyse,
  answers,
  type Case,
  decode,
  encode,
  type Launch,
  type ReadError,
  read,
  write,
} from "../generated/core";
import { type ScoreMap, toScoreMap } from "./score-map";

export type Analysed = Omit<Analysis, "scores"> & { scoreMap?: ScoreMap };

function analyseForPage(packed: Case, launch?: Launch): Analysed {
  const { scores, ...rest } = analyse(packed, launch);
  return { ...rest, scoreMap: scores && toScoreMap(scores, rest.answer ?? 0) };
}

export const jobs = { analyse: analyseForPage, answers, decode, encode, read, write };
export type Jobs = typeof jobs;

/** Bad input is a result like any other; only a real fault is thrown. */
export type Outcome<T> = { value: T; error?: undefined } | { value?: undefined; error: ReadError };

export function perform<Name extends keyof Jobs>(
  name: Name,
  args: Parameters<Jobs[Name]>,
): Outcome<ReturnType<Jobs[Name]>> {
  try {
    return { value: Reflect.apply(jobs[name], undefined, args) };
  } catch (thrown) {
    if (thrown instanceof Object && "problem" in thrown) return { error: thrown as ReadError };
    throw thrown;
  }
}
