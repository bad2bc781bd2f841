// One homework's hand-ins, by student and question, on the page and as CSV.

import type { VNode } from "preact";
import { lab } from "../../engine/lab";
import type { Column, Lesson, Mark, Row, Table } from "../../engine/types";
import { showPoint } from "../../ui/counting";
import { download } from "../../ui/download";
import { counted, language, messages } from "../../ui/language";
import { clipped, Prose } from "../../ui/prose";
import { pageAddress } from "../../work/links";
import { titleOf } from "./course";
import { showReply } from "./hand-in";

const t = messages(
  {
    untitled: "Homework",
    count: (count: number) => counted(count, "hand-in"),
    name: "Name",
    right: "Right",
    outOf: "Out of",
    truth: "Right answer",
    total: "Got it right",
    solved: "solved",
    unsolved: "not solved",
    blank: "no answer",
    notAsked: "had another question",
    changed:
      "A question has been changed since some of these students got the lesson. Paste the link that you sent them, to mark by that version.",
    twice: "name repeated",
    csv: "Download CSV",
    edit: "Edit the lesson",
  },
  {
    untitled: "숙제",
    count: (count) => `제출 ${count}건`,
    name: "이름",
    right: "맞힌 수",
    outOf: "문제 수",
    truth: "정답",
    total: "맞힌 학생",
    solved: "성공",
    unsolved: "실패",
    blank: "답 없음",
    notAsked: "다른 문제를 받음",
    changed:
      "일부 학생이 받은 뒤에 바뀐 문제가 있습니다. 학생에게 보냈던 수업 링크를 붙여넣으면 그때 내용으로 채점합니다.",
    twice: "같은 이름 있음",
    csv: "CSV 다운로드",
    edit: "수업 편집",
  },
);

const isJudged = ({ asked }: Column): boolean => asked.kind !== "written";
const scoreOf = ({ marks }: Row): number => marks.filter(({ isRight }) => isRight).length;

function cellOf({ reply, isRight }: Mark): [text: string, kind?: string] {
  if (reply === undefined || reply === "blank") return [reply ? t.blank : t.notAsked, "muted"];
  if (typeof reply === "object" && "words" in reply) return [reply.words, "words"];
  const said = typeof reply === "object" && "attempt" in reply ? (isRight ? t.solved : t.unsolved) : showReply(reply);
  return isRight ? [`✓ ${said}`, "right"] : [`✗ ${said}`, "wrong"];
}

export function Results({ table, onEdit }: { table: Table; onEdit: (lesson: Lesson) => void }): VNode {
  const { lesson, columns } = table;
  const rows = table.rows.toSorted((a, b) => a.name.localeCompare(b.name, language.value, { numeric: true }));
  const [title, judged] = [clipped(lesson.title) || t.untitled, columns.filter(isJudged).length];
  const headings = columns.map(({ asked: { scene } }) => `${scene + 1}. ${titleOf(lesson, scene)}`);
  const save = (): void => {
    const lines = rows.map((row) => [
      row.name,
      `${scoreOf(row)}`,
      `${judged}`,
      ...row.marks.map((mark) => cellOf(mark)[0]),
    ]);
    const csv = lab.writeCsv([[t.name, t.right, t.outOf, ...headings], ...lines]);
    download(`${title.slice(0, 60)}.csv`, new Blob([csv], { type: "text/csv" }));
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
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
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
                  const [text, kind] = cellOf(mark);
                  return (
                    <td key={at} class={kind}>
                      {mark.link ? (
                        <a href={pageAddress() + mark.link} target="_blank" rel="noopener">
                          {text}
                        </a>
                      ) : (
                        <Prose text={text} />
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
          <tfoot class="muted">
            <tr>
              <th scope="row">{t.truth}</th>
              <td />
              {columns.map((column, at) => {
                const model = isJudged(column) ? "" : lesson.scenes[column.asked.scene]?.caption?.explanation;
                return (
                  <td key={at} class={model ? "words" : undefined}>
                    {typeof column.truth === "object"
                      ? showPoint(column.truth)
                      : (column.truth ?? <Prose text={model ?? ""} />)}
                  </td>
                );
              })}
            </tr>
            <tr>
              <th scope="row">{t.total}</th>
              <td />
              {columns.map((column, at) => (
                <td key={at}>
                  {isJudged(column) && `${rows.filter(({ marks }) => marks[at]?.isRight).length} / ${rows.length}`}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
    </section>
  );
}
