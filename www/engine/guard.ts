// A trap leaves a module's memory in no known state. The page keeps nothing there, so it takes a fresh instance.

import { localize } from "../ui/language";
import { type Notice, notify } from "../ui/notices";
import { isCoreError } from "./jobs";
import type { CoreError, Phrase } from "./types";

const RESTARTED: Phrase = {
  en: "Something went wrong inside gridstep, and its engine was restarted. Your work is kept.",
  ko: "gridstep 내부에서 오류가 나서 엔진을 다시 시작했습니다. 작업 내용은 그대로 있습니다.",
};

/** It stays, since the change that met the trap goes ahead. */
const RESTART_NOTICE: Notice = { text: () => localize(RESTARTED), isError: true, stays: true };

/** A call that failed by no fault of its input. It reads as a refusal, so whatever shows those shows this too. */
export class EngineError extends Error implements CoreError {
  readonly kind = { code: "engine-fault" };
  readonly sentence = {
    en: "gridstep could not work this out because of a fault of its own.",
    ko: "gridstep 내부 오류로 계산하지 못했습니다.",
  };
  readonly place = undefined;
  readonly case = undefined;
  readonly cell = undefined;
}

/** By name, since an error from a worker has lost its class. The last two are a stack's overflow. */
export const isTrap = (thrown: unknown): boolean =>
  thrown instanceof Error && ["RuntimeError", "RangeError", "InternalError"].includes(thrown.name);

export function reportTrap(trap: unknown): void {
  console.error(trap);
  // Not at once, since the call may have been made while something was being drawn.
  queueMicrotask(() => notify(RESTART_NOTICE));
}

/** A module's functions. After a trap each is tried once more, on a fresh instance, and then throws a fault. */
export function guarded<Glue extends { __wbg_reset_state(): void }>(glue: Glue): Glue {
  const guard =
    (call: (...args: unknown[]) => unknown) =>
    (...args: unknown[]): unknown => {
      for (const isRetry of [false, true]) {
        try {
          return call(...args);
        } catch (thrown) {
          if (isCoreError(thrown) || !(isTrap(thrown) || isRetry)) throw thrown;
          glue.__wbg_reset_state();
          reportTrap(thrown);
        }
      }
      throw new EngineError();
    };
  return Object.fromEntries(Object.entries(glue).map(([name, call]) => [name, guard(call as never)])) as Glue;
}

/** A fault that ends an event's handler has been told already. */
export function ignoreReportedErrors(): void {
  addEventListener("error", (event) => event.error instanceof EngineError && event.preventDefault());
  addEventListener("unhandledrejection", (event) => event.reason instanceof EngineError && event.preventDefault());
}
