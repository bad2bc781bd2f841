// Without the helper, Java runs in the user's own IDE. The user copies the kit, a single Java file with their
// program and the test cases, runs it, and pastes its output back.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Phrase } from "../engine/types";
import { common } from "../ui/common";
import { download } from "../ui/download";
import { CopyButton } from "../ui/fields";
import { localize, messages } from "../ui/language";
import type { Kit } from "./wasm";

const FILE = "GridstepCheck.java";

const t = messages(
  {
    copy: "Copy the test file",
    further: "Copy the next test file",
    result: "Paste everything that it prints here",
    title: "Without the helper: carry a test file to your IDE and back",
    steps: [
      "Copy the test file. It holds your program and hundreds of inputs.",
      "Paste it into your IDE and run it. That takes a few seconds.",
      "Copy everything that it prints, and paste that into the box under your program.",
    ],
    ides: {
      Eclipse:
        "Click src in the Package Explorer, Ctrl+V, then Ctrl+F11. If there is a module-info.java, click your package instead.",
      IntelliJ: "Click src in the Project view, Ctrl+V, then Ctrl+Shift+F10.",
    },
    terminal: ["Terminal", `Download the file. Run javac ${FILE}, and then java GridstepCheck.`],
    lines: "If it does not compile, the line numbers are those of your program.",
    watching:
      "To watch your program on this board, copy the test file, run it in your IDE and paste back what it prints.",
    smaller: "This input is long. Run the next test file in the same way to look for a smaller one.",
  },
  {
    copy: "검사 코드 복사",
    further: "다음 검사 코드 복사",
    result: "출력을 모두 여기에 붙여넣으세요",
    title: "도우미 없이: 검사 코드를 IDE에서 실행하고 결과 붙여넣기",
    steps: [
      "검사 코드를 복사하세요. 내 코드와 수백 개 이상의 케이스가 든 파일 하나입니다.",
      "IDE에 붙여넣고 실행하세요. 몇 초 걸립니다.",
      "출력을 모두 복사해서 편집기 아래에 붙여넣으세요.",
    ],
    ides: {
      Eclipse:
        "Package Explorer에서 src를 클릭하고 Ctrl+V, Ctrl+F11. module-info.java가 있으면 src 대신 내 패키지를 클릭하세요.",
      IntelliJ: "Project 창에서 src를 클릭하고 Ctrl+V, Ctrl+Shift+F10.",
    },
    terminal: ["터미널", `다운로드한 뒤 javac ${FILE}, java GridstepCheck`],
    lines: "컴파일 에러의 줄 번호는 내 코드의 줄 번호와 같습니다.",
    watching: "이 보드에서 경로를 보려면 검사 코드를 복사해 IDE에서 실행하고, 출력을 붙여넣으세요.",
    smaller: "입력이 깁니다. 다음 검사 코드를 같은 방법으로 실행하면 더 작은 반례를 찾아봅니다.",
  },
);

interface Props {
  kit: Pick<Kit, "text" | "isFurther">;
  /** Takes what the kit has printed. Returns an error message if that cannot be used. */
  reader: { readKit(text: string): Phrase | undefined };
  copyTestId: string;
  /** Whether the kit records the program's path on the open board. */
  isForPath?: boolean;
}

export function KitExchange({ kit, reader, copyTestId, isForPath }: Props): VNode {
  const pasted = useSignal<{ for: string; text: string; error: Phrase }>();
  const readError = pasted.value?.for === kit.text ? pasted.value : undefined;
  const read = (field: HTMLTextAreaElement): void => {
    const error = field.value.trim() ? reader.readKit(field.value) : undefined;
    pasted.value = error && { for: kit.text, text: field.value, error };
    if (!error) field.value = "";
  };
  return (
    <div class="kit">
      <CopyButton kind="" testId={copyTestId} label={kit.isFurther ? t.further : t.copy} text={() => kit.text} />
      <textarea readOnly rows={1} wrap="off" class="code" aria-label={FILE} data-testid="kit" value={kit.text} />
      <button type="button" onClick={() => download(FILE, kit.text)}>
        {common.download}
      </button>
      <textarea
        rows={2}
        spellcheck={false}
        aria-label={t.result}
        aria-invalid={readError !== undefined}
        placeholder={t.result}
        data-testid="kit-result"
        value={readError?.text ?? ""}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => read(event.currentTarget)}
      />
      {isForPath && !readError && <p class="small">{t.watching}</p>}
      {readError && (
        <p class="wrong small" role="alert" data-testid="kit-error">
          {localize(readError.error)}
        </p>
      )}
    </div>
  );
}

export function KitSteps(): VNode {
  return (
    <details class="kit-steps small">
      <summary>{t.title}</summary>
      <ol class="steps">
        {t.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <dl class="ides">
        {[...Object.entries(t.ides), t.terminal].flatMap(([name, how]) => [
          <dt key={name}>{name}</dt>,
          <dd key={how}>{how}</dd>,
        ])}
      </dl>
      <p class="muted">{t.lines}</p>
    </details>
  );
}

export const FurtherRound = (): VNode => <p class="muted small">{t.smaller}</p>;
