// The class's commonest causes, and its table with a row for each student and problem.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { presenterText } from "../../parts/player/presenter";
import type { App } from "../../screens/shared/app";
import { localize, messages } from "../../ui/language";
import type { Row } from "../wasm";
import { wasm } from "../wasm";
import { openedRow } from "./opened";
import type { Roster } from "./roster";

const t = messages(
  {
    causes: "Most common causes",
    columns: ["Student", "Problem", "Verdict", "Cause"],
    table: "Results",
    waiting: "not checked yet",
  },
  { causes: "가장 흔한 원인", columns: ["학생", "문제", "결과", "원인"], table: "채점 결과", waiting: "검사 전" },
);

interface Props {
  app: App;
  roster: Roster;
}

export function CommonCauses({ app, roster }: Props): VNode | null {
  const rows = roster.rows.value;
  const causes = useMemo(() => wasm.commonCauses(rows.map((row) => ({ ...row, code: undefined }))), [rows]);
  const present = (link: string): void => {
    // Full screen must be asked for during the click.
    if (!app.presenter.isOn.peek()) app.presenter.toggle();
    app.session.openLink(link);
  };
  if (causes.length === 0) return null;
  return (
    <section class="card common-causes" data-testid="common-causes">
      <h3>{t.causes}</h3>
      <ol>
        {causes.map(({ cause, problem, count, link }) => (
          <li key={cause.en + problem.en}>
            <b>{count}×</b>
            <span>
              {localize(cause)} <span class="muted small">{localize(problem)}</span>
            </span>
            {link && (
              <button
                type="button"
                aria-label={`${presenterText.enter}: ${localize(cause)}`}
                onClick={() => present(link)}
              >
                {presenterText.enter}
              </button>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function ResultRow({ app, row, open }: { app: App; row: Row; open: () => void }): VNode {
  const { student, file, code, game, outcome, notes } = row;
  return (
    <tr data-testid="class-row" data-verdict={outcome.verdict} class={code && "opens"} onClick={code && open}>
      <th scope="row" title={file}>
        {/* A click on this reaches the row. It is a button for the keyboard's sake. */}
        {code ? (
          <button type="button" class="link">
            {student}
          </button>
        ) : (
          student
        )}
        <small class="muted">{code?.name}</small>
      </th>
      <td>{game && app.gameNames.value[game]}</td>
      <td>
        <span class="verdict-name">{localize(outcome.verdictName)}</span>
      </td>
      <td>
        {localize(outcome.cause)}
        {notes.map((note) => (
          <small key={note.en} class="muted">
            {localize(note)}
          </small>
        ))}
      </td>
    </tr>
  );
}

export function ClassTable({ app, roster }: Props): VNode {
  const open = async ({ student, code, game }: Row, index: number, rowIndex: number): Promise<void> => {
    openedRow.value = undefined;
    const report = await roster.reportOf(index, rowIndex);
    if (game) await app.session.switchGame(game);
    await app.session.goTo("check");
    openedRow.value = code && { student, code, report };
  };
  return (
    <table class="class-table" aria-label={t.table}>
      <thead>
        <tr>
          {t.columns.map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {roster.students.value.map(
          ({ handIn, rows }, index) =>
            rows?.map((row, rowIndex) => (
              <ResultRow key={`${index} ${rowIndex}`} app={app} row={row} open={() => open(row, index, rowIndex)} />
            )) ?? (
              <tr key={index} class="muted">
                <th scope="row">
                  {handIn.student}
                  <small>{handIn.programs.map(({ code }) => code.name).join(", ")}</small>
                </th>
                <td />
                <td colSpan={2}>{t.waiting}</td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
