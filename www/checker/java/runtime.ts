// Builds and runs Java programs through the helper.

import type { Runtime } from "../run/runtimes";
import type { Build, Ending, RunResult, Task } from "../wasm";
import { javaHelper, type Reply } from "./helper";

/** The helper cannot be reached, or has failed for a reason of its own. */
export class HelperFailure extends Error {}

const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

export function java(): Runtime {
  let [stopping, stopped] = [new AbortController(), Promise.resolve() as Promise<unknown>];
  const ask = async (...[command, fields]: Parameters<typeof javaHelper.ask>): Promise<Reply> => {
    const { signal } = stopping;
    await stopped;
    const reply = await javaHelper.ask(command, fields, signal).catch(async () => {
      if (!signal.aborted) await javaHelper.look();
      throw new HelperFailure();
    });
    if (reply.words[0] === "failed") throw new HelperFailure(textOf(reply.rest));
    return reply;
  };
  const compile = ({ files }: Build): Promise<Reply> => ask("build", files.flat());
  return {
    isCached: async () => false,
    load: async () => {},
    async build(build) {
      const { words, rest } = await compile(build);
      let [, id = ""] = words;
      const run = async ({ milliseconds, isAlone, input }: Task): Promise<RunResult> => {
        const attempt = (): Promise<Reply> => ask("run", [id, milliseconds, isAlone, input]);
        let reply = await attempt();
        // The helper has been started again, or has dropped this build for newer ones.
        if (reply.words[0] === "unknown") {
          [, id = ""] = (await compile(build)).words;
          reply = await attempt();
        }
        const [ending, time, outputLength] = reply.words;
        const [output, errors] = [
          reply.rest.subarray(0, Number(outputLength)),
          reply.rest.subarray(Number(outputLength)),
        ];
        return { ending: ending as Ending, milliseconds: Number(time), output: textOf(output), errors: textOf(errors) };
      };
      return { run: id ? run : undefined, messages: textOf(rest) };
    },
    stop() {
      stopping.abort();
      [stopping, stopped] = [new AbortController(), javaHelper.ask("stop", []).catch(() => undefined)];
    },
  };
}
