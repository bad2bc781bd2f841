// The panel for the user's program: its file name, its language, the editor and the button that runs it.

import { type ReadonlySignal, type Signal, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardViewModel } from "../screens/shared/view-model";
import { common } from "../ui/common";
import { IconButton } from "../ui/icons";
import { messages } from "../ui/language";
import { lazy } from "../ui/lazy";
import { isWide } from "../ui/media";
import { notify } from "../ui/notices";
import { readFile } from "../work/files-and-pastes";
import type { Checker } from "./checker";
import type { HighlightedLine } from "./editor";
import { HelperStatus, useHelperSearch } from "./java/setup";
import { KitExchange } from "./kit";
import { RecordingDetails } from "./recording/details";
import type { RecordingViewer } from "./recording/viewer";
import type { Watching } from "./recording/watching";
import { LineStepper } from "./stepper";
import type { ProgramLanguage } from "./wasm";
import type { Watcher } from "./watcher";
import { OtherWays } from "./ways";

const Editor = lazy(async () => (await import("./editor")).Editor);

const LANGUAGES: Record<ProgramLanguage, string> = { java: "Java", python: "Python", cpp: "C++", c: "C" };

const t = messages(
  {
    program: (game: string) => `Your ${game} program`,
    hint: "Paste your Java, Python, C or C++ program as it is, or open its file.",
    language: "Language",
    open: "Open a file",
    any: "Your program",
    back: "Back to the class",
    watch: "Watch it run",
    check: "Check",
    again: "Check again",
    zip: "Open one source file here. A zip file of students’ programs can be graded as a class.",
    grade: "Grade a class",
    private: "Your code stays on this computer.",
  },
  {
    program: (game) => `내 ${game} 코드`,
    hint: "Java, Python, C, C++ 코드를 그대로 붙여넣거나 파일을 여세요.",
    language: "언어",
    open: "파일 열기",
    any: "내 코드",
    back: "반 전체 결과로 돌아가기",
    watch: "실행해서 보기",
    check: "검사하기",
    again: "다시 검사",
    zip: "여기서는 소스 파일 하나를 엽니다. 학생들의 코드가 든 zip 파일은 반 전체 채점에서 여세요.",
    grade: "반 전체 채점",
    private: "코드는 이 컴퓨터 밖으로 나가지 않습니다.",
  },
);

interface Props {
  model: BoardViewModel;
  checker: Checker;
  watcher: Watcher;
  watching: Watching;
  /** The recording on the screen, and whether it is of the program in the editor. */
  recording: ReadonlySignal<{ viewer: RecordingViewer; hasSource: boolean } | undefined>;
  /** A line that the user has asked to see. */
  asked: Signal<{ line: number } | undefined>;
}

export function ProgramPanel({ model, checker, watcher, watching, recording, asked }: Props): VNode {
  const { app, store } = model;
  const picker = useRef<HTMLInputElement>(null);
  const highlighted = useComputed((): HighlightedLine | undefined => {
    const isWatching = model.tab.value === "watch";
    const line = isWatching ? watching.outcome.value?.messages?.line : checker.report.value?.line;
    if (asked.value && !isWatching) return { ...asked.value, kind: "blamed", isAsked: true };
    if (recording.value) return recording.value.hasSource ? recording.value.viewer.highlighted.value : undefined;
    return (isWatching ? undefined : watcher.highlighted.value) ?? (line ? { line, kind: "blamed" } : undefined);
  });
  const open = async (file?: File): Promise<void> => {
    if (/\.zip$/i.test(file?.name ?? ""))
      return notify({ text: () => t.zip, action: { label: () => t.grade, run: () => app.session.goTo("class") } });
    const text = file && (await readFile(file));
    if (text !== undefined) checker.write(text, file?.name);
  };
  // While this panel is shown, a source file or code that is dropped or pasted anywhere opens as the program.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const take = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
    };
    const drop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file || /\.(txt|in)$/i.test(file.name)) return;
      take(event);
      open(file);
    };
    const paste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text") ?? "";
      const isInField = event.target instanceof Element && event.target.closest("input, textarea, .editor");
      if (isInField || !checker.isProgram(text)) return;
      take(event);
      checker.write(text, "");
    };
    addEventListener("drop", drop, { capture: true, signal: listening.signal });
    addEventListener("paste", paste, { capture: true, signal: listening.signal });
    return () => listening.abort();
  });

  const [language, status, game] = [checker.language.value, checker.runner.status.value, store.game.value];
  const isBusy = status !== undefined && status.state !== "cannot-run";
  const needsKit = checker.needsKit.value;
  useHelperSearch(language === "java");
  const isEmpty = !checker.source.value.trim();
  const [isWatching, shown] = [model.tab.value === "watch", recording.value];
  const submit = (): void => void (!needsKit && (isWatching ? watching : checker).start());
  const title = isWatching ? t.any : t.program(app.gameNames.value[game]);
  const [pathKit, watchKit] = [watcher.kit.value, isWatching && watching.kit.value];
  return (
    <div class="program">
      <div class="row program-bar">
        {checker.student.value && <IconButton icon="back" label={t.back} onClick={() => app.session.goTo("class")} />}
        <h2 class="file-name">{[checker.student.value, checker.name.value].filter(Boolean).join(" · ") || title}</h2>
        <select
          aria-label={t.language}
          hidden={isEmpty}
          class="language-choice"
          value={language ?? ""}
          onChange={(event) => checker.choose(event.currentTarget.value as ProgramLanguage)}
        >
          <option value="" disabled hidden>
            {t.language}
          </option>
          {Object.entries(LANGUAGES).map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <button type="button" class="last" onClick={() => picker.current?.click()}>
          {t.open}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          data-testid="program-file"
          onChange={({ currentTarget }) => open(currentTarget.files?.[0]).finally(() => (currentTarget.value = ""))}
        />
        {isBusy && (
          <button type="button" onClick={checker.cancel}>
            {common.cancel}
          </button>
        )}
        {!isBusy && !needsKit && (
          <button
            type="button"
            class="primary"
            data-testid={isWatching ? "watch-start" : "check-start"}
            disabled={(isEmpty || !language) && !(isWatching && watching.printed.value.trim())}
            onClick={submit}
          >
            {isWatching ? t.watch : checker.report.value ? t.again : t.check}
          </button>
        )}
      </div>
      <Editor
        source={checker.source.value}
        language={language}
        highlighted={highlighted.value}
        label={title}
        hint={t.hint}
        onChange={(source, isNew) => checker.write(source, isNew ? "" : undefined)}
        onSubmit={submit}
        onLine={shown?.hasSource ? shown.viewer.stepByLine : undefined}
      />
      {watchKit && !shown?.hasSource && (
        <KitExchange kit={{ text: watchKit, isFurther: false }} reader={watching} copyTestId="watch-start" />
      )}
      {!isWatching && checker.kit.value && (
        <KitExchange
          kit={pathKit ? { text: pathKit, isFurther: false } : checker.kit.value}
          reader={pathKit ? watcher : checker}
          copyTestId="check-start"
          isForPath={pathKit !== undefined}
        />
      )}
      {!isWatching && Boolean(watcher.followed.value?.stops.length) && <LineStepper watcher={watcher} />}
      {shown && isWide.value && <RecordingDetails key={shown.viewer} {...shown} />}
      <div class="row program-foot" hidden={isWatching && shown !== undefined}>
        <div class="grow">
          {language === "java" && !needsKit ? <HelperStatus /> : <p class="muted small">{t.private}</p>}
        </div>
        <OtherWays model={model} />
      </div>
    </div>
  );
}
