import { MessageChannel } from "node:worker_threads";
import { expose } from "comlink";
import { beforeEach, expect, test, vi } from "vitest";
import { core } from "../../www/engine/core";
import { EngineError, guarded } from "../../www/engine/guard";
import { JobRunner } from "../../www/engine/runner";
import { notices } from "../../www/ui/notices";
import { docOf, paint, textOf } from "./docs";

const trap = () => {
  throw new WebAssembly.RuntimeError("unreachable");
};
const hang = () => new Promise(() => {});
const answer = (text) => ({ value: `worker: ${text}` });

/** A runner whose workers, in turn, do these things with a job's argument. */
function runnerWith(behaviours, here = (text) => `page: ${text}`, memoryBytes = 0) {
  const workers = [];
  const spawn = () => {
    const [{ port1, port2 }, behave] = [new MessageChannel(), behaviours[workers.length]];
    expose(async (_module, _name, [text]) => ({ outcome: await behave(text), memoryBytes }), port2);
    workers.push(Object.assign(port1, { terminate: vi.fn(() => port1.close()) }));
    return port1;
  };
  return { workers, runner: new JobRunner({ read: here }, spawn, () => undefined) };
}

const outcomeOf = (run, text) => new Promise((done) => run("read", [text], true, done));

beforeEach(() => vi.spyOn(console, "error").mockImplementation(() => {}));

test("light work is done before the call returns, and heavy work in one worker", async () => {
  const { runner, workers } = runnerWith([answer]);
  const done = vi.fn();
  runner.run("read", ["a"], false, done);
  expect([done.mock.calls, workers.length]).toEqual([[[{ value: "page: a" }]], 0]);
  for (const text of ["b", "c"]) expect(await outcomeOf(runner.run, text)).toEqual(answer(text));
  expect(workers).toHaveLength(1);
});

test("a worker that holds much memory is stopped once all its jobs are done", async () => {
  // Neither job is answered before both have arrived, however slow the computer is.
  const waiting = [];
  const answerBoth = (text) =>
    new Promise((done) => waiting.push(() => done(answer(text))) === 2 && waiting.map((finish) => finish()));
  const { runner, workers } = runnerWith([answerBoth, answer], undefined, 2 ** 27);
  const outcomes = await Promise.all(["a", "b"].map((text) => runner.ask("read", [text], true)));
  expect(outcomes).toEqual([answer("a"), answer("b")]);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1]);
  expect(await outcomeOf(runner.run, "c")).toEqual(answer("c"));
});

test("a trap in the worker is told, and a new worker does the job", async () => {
  const { runner, workers } = runnerWith([trap, answer]);
  expect(await outcomeOf(runner.run, "a")).toEqual(answer("a"));
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
  expect(notices.value[0].text()).toContain("restarted");
});

test("a job that has hung two workers fails, and never holds the page", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const { runner, workers } = runnerWith([hang, hang]);
  const outcome = outcomeOf(runner.run, "a");
  await vi.advanceTimersByTimeAsync(9_999);
  expect(workers).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(60_001);
  expect([await outcome, workers.length]).toEqual([{ error: expect.any(EngineError) }, 2]);
});

test("a job is not failed for another's hang", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const { runner } = runnerWith([hang, hang, answer]);
  const first = outcomeOf(runner.run, "a");
  await vi.advanceTimersByTimeAsync(11_000);
  const second = outcomeOf(runner.run, "b");
  await vi.advanceTimersByTimeAsync(10_500);
  expect(await Promise.all([first, second])).toEqual([answer("a"), answer("b")]);
});

test("where no worker can run, the page does the job", async () => {
  const spawn = () => {
    throw new DOMException("blocked", "SecurityError");
  };
  const runner = new JobRunner({ read: (text) => `page: ${text}` }, spawn, () => undefined);
  expect(await outcomeOf(runner.run, "a")).toEqual({ value: "page: a" });
});

test("of the jobs that wait, only the newest is run", async () => {
  const work = vi.fn(answer);
  const run = runnerWith([work]).runner.newestOnly();
  await ["a", "b", "c"].map((text) => outcomeOf(run, text)).at(-1);
  expect(work.mock.calls).toEqual([["a"], ["c"]]);
});

test("a job that traps everywhere fails, and the one that waits is still run", async () => {
  const run = runnerWith([trap, trap, answer], trap).runner.newestOnly();
  const [first, second] = await Promise.all([outcomeOf(run, "a"), outcomeOf(run, "b")]);
  expect(first.error).toBeInstanceOf(EngineError);
  expect(second).toEqual(answer("b"));
});

test("a trapped call is tried once more, and each trap costs its instance", () => {
  const glue = { __wbg_reset_state: vi.fn(), once: vi.fn(() => 7).mockImplementationOnce(trap), always: trap };
  expect(guarded(glue).once()).toBe(7);
  expect(guarded(glue).always).toThrow(EngineError);
  expect(glue.__wbg_reset_state).toHaveBeenCalledTimes(3);
});

test("a value of the wrong type is an error that names what was expected, and never a trap", async () => {
  const [packed] = docOf("3/0/0").cases;
  for (let round = 0; round < 1_000; round++) {
    for (const row of [7.5, -1, 2 ** 40, "2", Number.NaN])
      expect(() => core.edit(packed, paint(row, 1))).toThrow(
        expect.objectContaining({ name: "TypeError", message: expect.stringMatching(/expected u16$/) }),
      );
  }
  expect(() => core.edit(packed, { scribble: 1 })).toThrow(TypeError);
  expect(textOf({ ...docOf("3/0/0"), cases: [core.edit(packed, paint(2, 1)).case] })).toBe("3/1/2 1/0");
  await Promise.resolve();
  expect(notices.value).toEqual([]);
});
