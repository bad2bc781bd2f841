// Builds a program's path from a log that the user pastes, for programs whose path cannot be recorded automatically.

import { effect, signal, useSignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Case } from "../engine/types";
import { type CodeLanguage, LANGUAGES } from "../parts/code/listings";
import type { BoardViewModel } from "../screens/shared/view-model";
import { Choice, CopyButton } from "../ui/fields";
import { localize, messages } from "../ui/language";
import { RichText } from "../ui/rich-text";
import { readStorage, writeStorage } from "../ui/storage";
import { TextField } from "../ui/text-field";
import type { Watched } from "./wasm";
import { wasm } from "./wasm";
import { showWatched } from "./watcher";

const t = messages(
  {
    language: "Language of the print line",
    log: "Your program’s log (counting from 0 or 1)",
    compare: "Find the first difference",
    whole: "Paste everything that it prints, including its answer, so that we know that the log is complete.",
  },
  {
    language: "출력문의 언어",
    log: "내 코드의 로그 (좌표는 0부터든 1부터든 괜찮습니다)",
    compare: "처음 달라지는 곳 찾기",
    whole: "로그가 끝까지 있는지 알 수 있도록 답까지 모두 붙여넣으세요.",
  },
);

const PRINT_STATEMENTS: Record<CodeLanguage, (names: string[]) => string> = {
  py: (names) => `print("@", ${names.join(", ")})`,
  cpp: (names) => `printf("@${" %d".repeat(names.length)}\\n", ${names.join(", ")});`,
  java: (names) => `System.out.printf("@${" %d".repeat(names.length)}%n", ${names.join(", ")});`,
};

export function logTab(model: BoardViewModel): FunctionComponent {
  const { store, game } = model;
  const log = signal(readStorage("session", "log") ?? "");
  effect(() => void writeStorage("session", "log", log.value));
  const chosen = signal<CodeLanguage>("py");
  return function Log() {
    const result = useSignal<{ log: string; on: Case; watched: Watched }>();
    const line = PRINT_STATEMENTS[chosen.value](wasm.loggedVariables(store.game.value));
    const compare = (): void => {
      const watched = wasm.watchLog(store.doc.value, log.value);
      result.value = { log: log.value, on: store.current.value, watched };
      showWatched(model, watched);
    };
    const kept = result.value;
    const { notFollowed, followed } =
      kept?.log === log.value && kept.on === store.current.value ? kept.watched : ({} as Watched);
    return (
      <>
        <p class="muted small">
          {game.value.words.logging} {t.whole}
        </p>
        <div class="row small">
          <Choice
            label={t.language}
            options={LANGUAGES}
            value={chosen.value}
            onChange={(language) => (chosen.value = language)}
          />
          <CopyButton text={() => line} />
        </div>
        <code class="output">{line}</code>
        <TextField label={t.log} isLong value={log.value} onInput={(text) => (log.value = text)} />
        <button type="button" class="primary" onClick={compare}>
          {t.compare}
        </button>
        <div role="status" data-testid="check-result">
          {notFollowed && <p class="wrong">{localize(notFollowed)}</p>}
          {followed && (
            <p>
              <RichText text={localize(followed.sentence)} />
            </p>
          )}
        </div>
      </>
    );
  };
}
