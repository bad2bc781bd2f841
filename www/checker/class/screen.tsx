// The screen for grading a class's programs: its files, the button that starts, the progress, and the results.

import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameId } from "../../engine/types";
import type { App } from "../../screens/shared/app";
import { common } from "../../ui/common";
import { download } from "../../ui/download";
import { counted, language, localize, messages } from "../../ui/language";
import { notify, withdraw } from "../../ui/notices";
import { pageAddress } from "../../work/links";
import { javaHelper } from "../java/helper";
import { HelperSetup, HelperStatus, useHelperSearch } from "../java/setup";
import { describeStatus } from "../status";
import type { HandIn } from "../wasm";
import { loadChecker, wasm } from "../wasm";
import { chosenFiles, droppedFiles, type Given, handInsOf } from "./files";
import { Grading, usesJava } from "./grading";
import { openedRow } from "./opened";
import { Roster, UNDO_TIME } from "./roster";
import { ClassTable, CommonCauses } from "./table";
import "../check.css";
import "./class.css";

const t = messages(
  {
    title: "Grade a class",
    drop: "Drop the students’ programs here",
    about:
      "Give a zip file, a folder or files, as Moodle, Canvas or Google Classroom export them. Every student gets a row with a verdict and its likely cause. Nothing leaves this computer.",
    files: "Choose files",
    folder: "Choose a folder",
    reading: "Reading the files…",
    none: "No hand-in was found in these files.",
    several: (count: number) => `${count} files`,
    students: (count: number) => counted(count, "hand-in"),
    problem: "Problem",
    detect: "Detect for each program",
    clear: "Clear",
    replaced: "The earlier results are removed.",
    unsaved: "This browser cannot save the results. Download them before you leave.",
    sandbox: "Python, C and C++ run in the browser’s sandbox.",
    java: (count: number) => `Run the Java programs of ${counted(count, "student")}`,
    rights:
      "Java has no sandbox: it runs with your rights, and can read or change your files. Run only code that you trust.",
    start: "Check all",
    more: (count: number) => `Check the other ${count}`,
    stop: "Stop",
    progress: (done: number, count: number) => `${done} of ${count} hand-ins are done.`,
    passed: (passed: number, count: number) => `${passed} of ${count} programs passed`,
    skipped: (count: number) => `${count} skipped`,
    noDownload: "The download of a compiler failed. Check the connection, and start again.",
    caveat: "The judge’s own cases and limits are not tested, so a program that passes here may still fail there.",
    csv: "Download CSV",
    sheets: "Download feedback sheets",
  },
  {
    title: "반 전체 채점",
    drop: "학생들의 코드를 여기에 끌어다 놓으세요",
    about:
      "Moodle, Canvas, Google Classroom에서 다운로드한 zip 파일, 폴더, 파일을 그대로 넣으세요. 학생마다 결과와 의심되는 원인이 한 줄씩 나옵니다. 코드는 이 컴퓨터 밖으로 나가지 않습니다.",
    files: "파일 선택",
    folder: "폴더 선택",
    reading: "파일을 읽는 중…",
    none: "이 파일에서는 제출물을 찾지 못했습니다.",
    several: (count) => `파일 ${count}개`,
    students: (count) => `제출 ${count}건`,
    problem: "문제",
    detect: "코드마다 자동으로 찾기",
    clear: "지우기",
    replaced: "이전 결과를 지웠습니다.",
    unsaved: "이 브라우저에는 결과를 저장할 수 없습니다. 나가기 전에 다운로드하세요.",
    sandbox: "Python, C, C++ 코드는 브라우저의 샌드박스에서 실행됩니다.",
    java: (count) => `학생 ${count}명의 Java 코드도 실행`,
    rights:
      "Java는 샌드박스 없이 내 권한으로 실행되어, 내 파일을 읽거나 바꿀 수 있습니다. 믿을 수 있는 코드만 실행하세요.",
    start: "모두 검사",
    more: (count) => `남은 ${count}건 검사`,
    stop: "멈추기",
    progress: (done, count) => `제출 ${count}건 중 ${done}건을 마쳤습니다.`,
    passed: (passed, count) => `코드 ${count}개 중 ${passed}개 통과`,
    skipped: (count) => `${count}건은 검사 못 함`,
    noDownload: "컴파일러를 다운로드하지 못했습니다. 연결을 확인하고 다시 시작하세요.",
    caveat: "채점 서버의 실제 케이스와 제한은 확인하지 않으므로, 여기서 통과해도 정답이라는 보장은 아닙니다.",
    csv: "CSV 다운로드",
    sheets: "학생별 피드백 다운로드",
  },
);

function FileButtons({ take, isFirst }: { take: (given: Given[]) => void; isFirst: boolean }): VNode {
  const [files, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const changed = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    take(chosenFiles(currentTarget.files));
    currentTarget.value = "";
  };
  return (
    <div class="row">
      <button type="button" class={isFirst ? "primary" : undefined} onClick={() => files.current?.click()}>
        {t.files}
      </button>
      <button type="button" onClick={() => folder.current?.click()}>
        {t.folder}
      </button>
      <input ref={files} type="file" multiple hidden data-testid="class-files" onChange={changed} />
      <input ref={folder} type="file" hidden {...{ webkitdirectory: true }} onChange={changed} />
    </div>
  );
}

function JavaConsent({ grading, count }: { grading: Grading; count: number }): VNode {
  const { allowsJava, isRunning } = grading;
  useHelperSearch(true);
  return (
    <>
      <div class="warning java-consent" data-testid="java-consent">
        <label class="check">
          <input
            type="checkbox"
            checked={allowsJava.value}
            disabled={isRunning.value}
            onChange={(event) => (allowsJava.value = event.currentTarget.checked)}
          />
          <b>{t.java(count)}</b>
        </label>
        <p class="small">{t.rights}</p>
      </div>
      {allowsJava.value && (javaHelper.isConnected.value ? <HelperStatus /> : <HelperSetup hasTitle={false} />)}
    </>
  );
}

function Start({ roster, grading }: { roster: Roster; grading: Grading }): VNode | null {
  const students = roster.students.value;
  const [due, javaCount] = [
    students.filter(grading.isDue).length,
    students.filter((each) => usesJava(each) && (!each.rows || each.isProvisional)).length,
  ];
  const hasStarted = students.some(({ rows, handIn }) => rows && !handIn.skipped);
  const downloading = grading.runners.map(({ status }) => status.value).find((each) => each?.state === "downloading");
  if (grading.isRunning.value)
    return (
      <div class="row">
        <button type="button" onClick={grading.stop}>
          {t.stop}
        </button>
        <progress class="grow" aria-label={t.title} max={students.length} value={students.length - due} />
        <p role="status">
          {downloading ? describeStatus(downloading) : t.progress(students.length - due, students.length)}
        </p>
      </div>
    );
  if (due + javaCount === 0) return null;
  return (
    <>
      {javaCount > 0 && <JavaConsent grading={grading} count={javaCount} />}
      {grading.hasDownloadFailed.value && <p class="wrong">{t.noDownload}</p>}
      {due > 0 && (
        <div class="row">
          <button type="button" class="primary" data-testid="check-start" onClick={grading.start}>
            {hasStarted ? t.more(due) : t.start}
          </button>
          <p class="muted small">{t.sandbox}</p>
        </div>
      )}
    </>
  );
}

function Results({ app, roster }: { app: App; roster: Roster }): VNode {
  const [students, name] = [roster.students.value, roster.name.value.replace(/\.\w+$/, "")];
  // A student who has not been checked is in the files too, so that nobody is overlooked.
  const allRows = () => students.flatMap(({ handIn, rows }) => rows ?? [wasm.uncheckedRow(handIn)]);
  const saveTable = (): boolean =>
    download(`${name}.csv`, new Blob([wasm.classCsv(allRows(), pageAddress(), language.value)], { type: "text/csv" }));
  const saveSheets = (): boolean => {
    const zip = wasm.feedbackSheets(roster.rows.value, pageAddress(), language.value) as Uint8Array<ArrayBuffer>;
    return download(`${name} feedback.zip`, new Blob([zip], { type: "application/zip" }));
  };
  const verdicts = roster.rows.value.map(({ outcome }) => outcome.verdict);
  const checked = verdicts.filter((verdict) => verdict !== "skipped");
  const skippedCount = verdicts.length - checked.length;
  return (
    <section class="card">
      {roster.rows.value.some(({ code }) => code) && (
        <div class="row">
          <h3 class="grow">
            {checked.length > 0 && t.passed(checked.filter((verdict) => verdict === "pass").length, checked.length)}{" "}
            {skippedCount > 0 && <span class="muted small">· {t.skipped(skippedCount)}</span>}
          </h3>
          <div class="row">
            <button type="button" onClick={saveSheets}>
              {t.sheets}
            </button>
            <button type="button" onClick={saveTable}>
              {t.csv}
            </button>
          </div>
        </div>
      )}
      <ClassTable app={app} roster={roster} />
      {checked.length > 0 && <p class="muted small">{t.caveat}</p>}
    </section>
  );
}

export async function classScreen(app: App): Promise<FunctionComponent> {
  const roster = new Roster();
  await Promise.all([loadChecker(), roster.load()]);
  const [grading, isReading] = [new Grading(roster), signal(false)];
  const replace = (name: string, handIns: HandIn[], game?: GameId): void => {
    const hasResults = roster.rows.peek().some(({ code }) => code);
    grading.stop();
    const undo = roster.replace(name, handIns, game);
    const run = (): void => {
      grading.stop();
      undo();
    };
    if (!hasResults) return;
    const notice = { text: () => t.replaced, action: { label: () => common.undo, run } };
    notify(notice);
    setTimeout(withdraw, UNDO_TIME, notice);
  };
  const take = async (given: Given[] | Promise<Given[]>): Promise<void> => {
    isReading.value = true;
    try {
      const files = await given;
      const [handIns, names] = [await handInsOf(files), [...new Set(files.map(([path]) => path.split("/")[0]))]];
      const refusal = handIns.length === 1 ? handIns[0]?.skipped?.outcome.cause : undefined;
      // A file that is refused as a whole does not replace the class.
      if (refusal) notify({ text: () => localize(refusal), isError: true });
      else if (handIns.length === 0) notify({ text: () => t.none, isError: true });
      else replace(names.length === 1 ? (names[0] as string) : t.several(names.length), handIns);
    } finally {
      isReading.value = false;
    }
  };
  const chooseGame = (game?: GameId): void =>
    replace(
      roster.name.peek(),
      roster.students.peek().map(({ handIn }) => handIn),
      game,
    );

  return () => {
    useLayoutEffect(() => {
      openedRow.value = "closed";
      const drop = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        take(droppedFiles(event.dataTransfer));
      };
      addEventListener("drop", drop, true);
      return () => removeEventListener("drop", drop, true);
    }, []);
    const count = roster.students.value.length;
    return (
      <main class="list class-screen">
        <h2>{t.title}</h2>
        {count === 0 ? (
          <section class="card drop-zone">
            <h3 aria-live="polite">{isReading.value ? t.reading : t.drop}</h3>
            <p class="muted">{t.about}</p>
            <FileButtons take={take} isFirst />
          </section>
        ) : (
          <>
            <section class="card">
              <div class="row">
                <h3 class="grow prose">
                  {roster.name.value} <span class="muted">· {isReading.value ? t.reading : t.students(count)}</span>
                </h3>
                <label class="row">
                  <span class="muted">{t.problem}</span>
                  <select
                    value={roster.game.value ?? ""}
                    onChange={(event) => chooseGame((event.currentTarget.value as GameId) || undefined)}
                  >
                    <option value="">{t.detect}</option>
                    {app.ids.map((game) => (
                      <option key={game} value={game}>
                        {app.gameNames.value[game]}
                      </option>
                    ))}
                  </select>
                </label>
                <FileButtons take={take} isFirst={false} />
                <button type="button" class="quiet" onClick={() => replace("", [])}>
                  {t.clear}
                </button>
              </div>
              {roster.isUnsaved.value && <p class="wrong">{t.unsaved}</p>}
              <Start roster={roster} grading={grading} />
            </section>
            <CommonCauses app={app} roster={roster} />
            <Results app={app} roster={roster} />
          </>
        )}
      </main>
    );
  };
}
