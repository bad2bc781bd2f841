// Recovers from a WebAssembly trap, such as a Rust panic. A trap leaves the module's memory in an unknown state. The
// page keeps none of the user's work there, so it can simply create a new instance.

import { localize } from "../ui/language";
import { type Notice, notify } from "../ui/notices";
import { isCoreError } from "./jobs";
import type { CoreError, Phrase } from "./types";

const RESTARTED: Phrase = {
  en: "Something went wrong inside gridstep, and its engine was restarted. Your work is kept.",
  ko: "gridstep 내부에서 오류가 나서 엔진을 다시 시작했습니다. 작업 내용은 그대로 있습니다.",
};

/** This notice has to stay, because the edit that hit the WebAssembly trap still goes ahead and would clear it. */
const RESTART_NOTICE: Notice = { text: () => localize(RESTARTED), isError: true, stays: true };

/**
 * An internal failure that is not the input's fault. It has the shape of a CoreError, so any code that displays those
 * can display this too.
 */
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

/**
 * Recognises a WebAssembly trap by the error's name, because an error sent from a worker loses its class. Browsers
 * report a stack overflow as RangeError or InternalError.
 */
export const isTrap = (thrown: unknown): boolean =>
  thrown instanceof Error && ["RuntimeError", "RangeError", "InternalError"].includes(thrown.name);

export function reportTrap(trap: unknown): void {
  console.error(trap);
  // Defer the notice, because the failed call may have been made during rendering.
  queueMicrotask(() => notify(RESTART_NOTICE));
}

/**
 * Wraps a module's functions. After a WebAssembly trap, the call is retried once on a new instance. If the retry fails
 * too, it throws an EngineError.
 */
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

/** Silences uncaught EngineErrors, because the user has already been shown a notice about them. */
export function ignoreReportedErrors(): void {
  addEventListener("error", (event) => event.error instanceof EngineError && event.preventDefault());
  addEventListener("unhandledrejection", (event) => event.reason instanceof EngineError && event.preventDefault());
}
