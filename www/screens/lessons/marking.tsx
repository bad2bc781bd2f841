// The screen for marking homework: a box for pasting what students sent, and a table of results for each lesson.

import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { ReactiveJob } from "../../engine/reactive-job";
import { slowRunner, type Teaching } from "../../engine/teaching";
import type { Lesson, Row, TeacherChoices, UnmatchedReason } from "../../engine/types";
import { common } from "../../ui/common";
import { localize, messages } from "../../ui/language";
import { clipped } from "../../ui/long-text";
import { notify } from "../../ui/notices";
import { readStorage, readStoredJson, writeStorage } from "../../ui/storage";
import { TextField } from "../../ui/text-field";
import { openFile } from "../../work/files-and-pastes";
import { ownLessons } from "../../work/lessons";
import type { App } from "../shared/app";
import { isOwnWork } from "./homework";
import { ResultsTable } from "./results";
import "./lessons.css";

const t = messages(
  {
    title: "Mark homework",
    trust:
      "Every answer is checked again here. This does not stop cheating: a student can look answers up, start again, or write any name.",
    paste: "Paste the hand-in links, even with chat messages between them",
    files: "Add files",
    clear: "Clear",
    cleared: "The hand-ins are cleared.",
    none: "There is no hand-in link in this text.",
    unsaved: "This browser cannot save the text. Download the CSV before you leave.",
    line: (line: number) => `Line ${line}: `,
    damaged: "this hand-in link is cut or damaged. Ask for it again.",
    noHandIn: "this link holds no hand-in. It may have been cut short, or be a link to something else.",
    newer: "this hand-in is from a newer gridstep. Reload the page to update it.",
    own: (name: string) => `this is your own hand-in, ${name}, and it is complete. Send it to your teacher.`,
    otherLesson: (name: string, title: string) =>
      `${name} answered “${title}”, which is not among your lessons. Paste that lesson’s link here too.`,
  },
  {
    title: "숙제 채점",
    trust:
      "모든 답을 여기서 다시 채점합니다. 부정행위는 막지 못합니다. 학생이 정답을 찾아보거나, 다시 풀거나, 다른 이름을 쓸 수 있습니다.",
    paste: "제출 링크를 붙여넣으세요. 대화 내용이 섞여 있어도 됩니다",
    files: "파일 추가",
    clear: "지우기",
    cleared: "제출 내용을 지웠습니다.",
    none: "이 글에는 제출 링크가 없습니다.",
    unsaved: "이 브라우저에는 내용을 저장할 수 없습니다. 나가기 전에 CSV를 다운로드하세요.",
    line: (line) => `${line}번째 줄: `,
    damaged: "제출 링크가 잘렸거나 손상되었습니다. 다시 받아 주세요.",
    noHandIn: "이 링크에는 제출 내용이 없습니다. 잘렸거나 다른 곳으로 가는 링크일 수 있습니다.",
    newer: "더 새로운 gridstep에서 만든 링크입니다. 새로고침해서 업데이트해 주세요.",
    own: (name) => `${name} 학생 본인의 제출 링크이며 이상이 없습니다. 선생님께 보내세요.`,
    otherLesson: (name, title) =>
      `${name} 학생이 푼 “${title}” 수업이 내 수업에 없습니다. 그 수업의 링크도 여기에 붙여넣으세요.`,
  },
);

const KEY = "hand-ins";
const CHOICES_KEY = "hand-in-choices";

const storedChoices = (): TeacherChoices => ({
  dropped: [],
  counted: [],
  ...readStoredJson<TeacherChoices>(CHOICES_KEY, "local"),
});

function explain(reason: UnmatchedReason): string {
  if (typeof reason === "string") return t[reason];
  const { name, title } = reason.otherLesson;
  return isOwnWork(name, title) ? t.own(clipped(name)) : t.otherLesson(clipped(name), clipped(title));
}

export function markingScreen({ session }: App): FunctionComponent {
  const [text, isUnsaved] = [signal(readStorage("local", KEY) ?? ""), signal(false)];
  const set = (next: string): void => {
    text.value = next;
    isUnsaved.value = !writeStorage("local", KEY, next || undefined);
  };
  const append = (more: string): void => set([text.peek().trimEnd(), more].filter(Boolean).join("\n"));
  const choices = signal(storedChoices());
  const count = ({ id, status }: Row, isCounted: boolean): void => {
    const [dropped, counted] = [choices.peek().dropped, choices.peek().counted].map((ids) =>
      ids.filter((other) => other !== id),
    ) as [number[], number[]];
    if (!isCounted) dropped.push(id);
    // Only a replaced hand-in needs adding here. A dropped one just returns to its earlier status.
    else if (status === "replaced") counted.push(id);
    choices.value = { dropped, counted };
    writeStorage("local", CHOICES_KEY, JSON.stringify(choices.value));
  };
  // Each link clicked in a chat opens a new tab, so keep the tabs in sync.
  addEventListener("storage", ({ key }) => {
    if (key?.endsWith(KEY)) text.value = readStorage("local", KEY) ?? "";
    if (key?.endsWith(CHOICES_KEY)) choices.value = storedChoices();
  });
  session.handedIn.subscribe((arrived) => {
    if (arrived.length === 0) return;
    session.handedIn.value = [];
    append(arrived.join("\n"));
  });
  // Always use the worker, because even a short text can hold hand-ins that are slow to judge.
  const marking = new ReactiveJob<Teaching, "markHomework">(slowRunner, "markHomework", () => ({
    args: [ownLessons.all.value.map(({ lesson }) => lesson), text.value, choices.value],
    isHeavy: text.value !== "",
  }));
  const clear = (): void => {
    const before = text.peek();
    set("");
    notify({ text: () => t.cleared, action: { label: () => common.undo, run: () => append(before) } });
  };
  const addFiles = async (input: HTMLInputElement): Promise<void> => {
    for (const file of input.files ?? []) await openFile(session, file);
    input.value = "";
  };
  const edit = (lesson: Lesson): void => {
    ownLessons.takeOver(lesson);
    session.goTo("writing");
  };
  return () => {
    const { tables = [], unmatched = [] } = marking.latest.value?.value ?? {};
    const { value: isMarked, error } = marking.outcome.value ?? {};
    return (
      <main class="list marking">
        <h2>{t.title}</h2>
        <p class="muted">{t.trust}</p>
        <section class="card">
          <TextField label={t.paste} isLong value={text.value} onInput={set} />
          <div class="row">
            <button
              type="button"
              onClick={({ currentTarget }) => (currentTarget.nextElementSibling as HTMLElement).click()}
            >
              {t.files}
            </button>
            <input type="file" multiple hidden onChange={({ currentTarget }) => addFiles(currentTarget)} />
            <button type="button" class="quiet" disabled={!text.value} onClick={clear}>
              {t.clear}
            </button>
          </div>
          <div role="status" class="stack" data-testid="unmatched-hand-ins">
            {error && <p class="wrong">{localize(error.sentence)}</p>}
            {isUnsaved.value && <p class="wrong">{t.unsaved}</p>}
            {text.value.trim() && isMarked && tables.length + unmatched.length === 0 && <p class="warning">{t.none}</p>}
            {unmatched.map(({ line, reason }, index) => (
              <p key={index} class="warning prose">
                {t.line(line) + explain(reason)}
              </p>
            ))}
          </div>
        </section>
        {tables.map((table, index) => (
          <ResultsTable key={index} table={table} onEdit={edit} onCount={count} />
        ))}
      </main>
    );
  };
}
