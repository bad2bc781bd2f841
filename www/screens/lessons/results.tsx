// The results of one homework by student and question, as a table and as CSV.

import type { VNode } from "preact";
import { teaching } from "../../engine/teaching";
import type { Column, Lesson, Mark, Row, Table } from "../../engine/types";
import { showPoint } from "../../ui/counting";
import { download } from "../../ui/download";
import { IconButton } from "../../ui/icons";
import { counted, language, messages } from "../../ui/language";
import { clipped, LongText } from "../../ui/long-text";
import { MAX_FILE_NAME_LENGTH, pageAddress } from "../../work/links";
import { showReply } from "./hand-in";
import { titleOf } from "./open-lesson";

const t = messages(
  {
    untitled: "Homework",
    count: (count: number) => counted(count, "hand-in"),
    name: "Name",
    right: "Right",
    outOf: "Out of",
    correct: "Right answer",
    total: "Got it right",
    solved: "solved",
    unsolved: "not solved",
    blank: "no answer",
    notAsked: "got a different question",
    changed:
      "A question has been changed since some of these students got the lesson. Paste the link that you sent them, to mark by that version.",
    twice: "name repeated",
    drop: (name: string) => `Drop the hand-in of ${name}`,
    uncounted: "Not counted",
    replaced: (name: string, line: number) => `${name} (line ${line}) handed in again, and the later one counts.`,
    dropped: (name: string, line: number) => `You dropped the hand-in of ${name} (line ${line}).`,
    countToo: "Count this one too",
    bringBack: "Bring it back",
    csv: "Download CSV",
    edit: "Edit the lesson",
  },
  {
    untitled: "숙제",
    count: (count) => `제출 ${count}건`,
    name: "이름",
    right: "맞힌 수",
    outOf: "문제 수",
    correct: "정답",
    total: "맞힌 학생",
    solved: "성공",
    unsolved: "실패",
    blank: "답 없음",
    notAsked: "다른 문제를 받음",
    changed:
      "일부 학생이 받은 뒤에 바뀐 문제가 있습니다. 학생에게 보냈던 수업 링크를 붙여넣으면 그때 내용으로 채점합니다.",
    twice: "같은 이름 있음",
    drop: (name) => `${name} 학생의 제출 제외`,
    uncounted: "집계하지 않은 제출",
    replaced: (name, line) => `${name} 학생(${line}번째 줄)이 다시 제출해서 나중 것을 집계했습니다.`,
    dropped: (name, line) => `${name} 학생의 제출(${line}번째 줄)을 제외했습니다.`,
    countToo: "이것도 집계",
    bringBack: "다시 포함",
    csv: "CSV 다운로드",
    edit: "수업 편집",
  },
);

const isJudged = ({ question }: Column): boolean => question.kind !== "written";
const scoreOf = ({ marks }: Row): number => marks.filter(({ isRight }) => isRight).length;

/**
 * Returns the text and CSS class of a table cell. A puzzle that asks for a number has a `correctAnswer` and shows the
 * student's number. Other puzzles show only whether they were solved.
 */
function cellOf({ reply, isRight }: Mark, column?: Column): { text: string; kind: string } {
  if (reply === undefined || reply === "blank") return { text: reply ? t.blank : t.notAsked, kind: "muted" };
  if (typeof reply === "object" && "words" in reply) return { text: reply.words, kind: "words" };
  const attempt = typeof reply === "object" && "attempt" in reply ? reply.attempt : undefined;
  const outcome = isRight ? t.solved : t.unsolved;
  const said = attempt ? (column?.correctAnswer === undefined ? outcome : attempt.guess) : showReply(reply);
  return isRight ? { text: `✓ ${said}`, kind: "right" } : { text: `✗ ${said}`, kind: "wrong" };
}

interface Props {
  table: Table;
  onEdit: (lesson: Lesson) => void;
  onCount: (row: Row, isCounted: boolean) => void;
}

function Uncounted({ table, onCount }: Omit<Props, "onEdit">): VNode | null {
  const rows = table.rows.filter(({ status }) => status !== "counted");
  if (rows.length === 0) return null;
  return (
    <ul class="small muted" aria-label={t.uncounted} data-testid="uncounted">
      {rows.map((row) => (
        <li key={row.id} class="prose">
          {(row.status === "dropped" ? t.dropped : t.replaced)(clipped(row.name), row.line)}{" "}
          <button type="button" class="link" onClick={() => onCount(row, true)}>
            {row.status === "dropped" ? t.bringBack : t.countToo}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function ResultsTable({ table, onEdit, onCount }: Props): VNode {
  const { lesson, columns } = table;
  const rows = table.rows
    .filter(({ status }) => status === "counted")
    .sort((a, b) => a.name.localeCompare(b.name, language.value, { numeric: true }));
  const [title, judged] = [clipped(lesson.title) || t.untitled, columns.filter(isJudged).length];
  const headings = columns.map(({ question: { scene } }) => `${scene + 1}. ${titleOf(lesson, scene)}`);
  const save = (): void => {
    const lines = rows.map((row) => [
      row.name,
      `${scoreOf(row)}`,
      `${judged}`,
      ...row.marks.map((mark, at) => cellOf(mark, columns[at]).text),
    ]);
    const csv = teaching.writeCsv([[t.name, t.right, t.outOf, ...headings], ...lines]);
    download(`${title.slice(0, MAX_FILE_NAME_LENGTH)}.csv`, new Blob([csv], { type: "text/csv" }));
  };
  return (
    <section class="card results" data-testid="results">
      <div class="row">
        <h3 class="grow prose">
          {title} <span class="muted">· {t.count(rows.length)}</span>
        </h3>
        <button type="button" class="quiet" onClick={() => onEdit(lesson)}>
          {t.edit}
        </button>
        <button type="button" class="primary" onClick={save}>
          {t.csv}
        </button>
      </div>
      {rows.some(({ marks }) => marks.some(({ reply }) => !reply)) && <p class="warning">{t.changed}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div class="sheet" tabIndex={0}>
        <table aria-label={title}>
          <thead>
            <tr>
              {[t.name, t.right, ...headings].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
              <td class="drop" />
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={row.id}>
                <th scope="row">
                  {clipped(row.name)}
                  {[rows[index - 1], rows[index + 1]].some((other) => other?.name === row.name) && (
                    <small class="wrong">{t.twice}</small>
                  )}
                </th>
                <td>
                  {scoreOf(row)} / {judged}
                </td>
                {row.marks.map((mark, at) => {
                  const { text, kind } = cellOf(mark, columns[at]);
                  return (
                    <td key={at} class={kind}>
                      {mark.link ? (
                        <a href={pageAddress() + mark.link} target="_blank" rel="noopener">
                          {text}
                        </a>
                      ) : (
                        <LongText text={text} />
                      )}
                    </td>
                  );
                })}
                <td class="drop">
                  <IconButton icon="close" label={t.drop(clipped(row.name))} onClick={() => onCount(row, false)} />
                </td>
              </tr>
            ))}
          </tbody>
          <tfoot class="muted">
            <tr>
              <th scope="row">{t.correct}</th>
              <td />
              {columns.map((column, at) => {
                const model = isJudged(column) ? "" : lesson.scenes[column.question.scene]?.caption?.explanation;
                return (
                  <td key={at} class={model ? "words" : undefined}>
                    {typeof column.correctAnswer === "object"
                      ? showPoint(column.correctAnswer)
                      : (column.correctAnswer ?? <LongText text={model ?? ""} />)}
                  </td>
                );
              })}
              <td class="drop" />
            </tr>
            <tr>
              <th scope="row">{t.total}</th>
              <td />
              {columns.map((column, at) => (
                <td key={at}>
                  {isJudged(column) && `${rows.filter(({ marks }) => marks[at]?.isRight).length} / ${rows.length}`}
                </td>
              ))}
              <td class="drop" />
            </tr>
          </tfoot>
        </table>
      </div>
      <Uncounted table={table} onCount={onCount} />
    </section>
  );
}
