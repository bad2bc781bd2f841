// Shows the input that a program failed on, in full. A tall one is set in several columns, with numbered lines.

import type { VNode } from "preact";
import { CopyButton } from "../ui/fields";
import { messages } from "../ui/language";

const t = messages(
  {
    title: "Failing input",
    copy: "Copy the input",
    long: (lines: number) => `It has ${lines.toLocaleString("en")} lines. Scroll, or copy it.`,
  },
  { title: "반례", copy: "입력 복사", long: (lines) => `모두 ${lines}줄입니다. 스크롤하거나 복사해서 보세요.` },
);

/** With more lines than this in a column, the boards under the verdict would get too small. */
const MAX_ROWS = 8;
/** This many characters fit side by side in the verdict, counting each column's line numbers and gap. */
const MAX_WIDTH = 64;
const COLUMN_MARGIN = 6;

export function FailingInput({ input }: { input: string }): VNode {
  const lines = input.trimEnd().split("\n");
  const columns = Math.ceil(lines.length / MAX_ROWS);
  const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);
  const width = columns * (longest + COLUMN_MARGIN);
  return (
    <div class={width > MAX_WIDTH / 2 ? "failing-input is-wide" : "failing-input"}>
      <div class="heading small">
        <b class="grow">{t.title}</b>
        <CopyButton label={t.copy} text={() => input} />
      </div>
      {width <= MAX_WIDTH ? (
        <ol
          class={columns > 1 ? "numbered" : undefined}
          data-testid="failing-input"
          style={{ "--columns": columns, "--longest": `${longest}ch` }}
        >
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ol>
      ) : (
        <>
          <textarea
            readOnly
            class="code"
            rows={Math.min(lines.length, MAX_ROWS / 2)}
            wrap="off"
            aria-label={t.title}
            value={input}
          />
          <p class="small muted">{t.long(lines.length)}</p>
        </>
      )}
    </div>
  );
}
