// The Check screen, which explains why an answer is wrong: the program on one side, the verdict and board on the other.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { Answer } from "../screens/shared/answer";
import type { App } from "../screens/shared/app";
import { BoardScreen, ComparePanel } from "../screens/shared/board-screen";
import { Cases } from "../screens/shared/stage";
import { BoardInput, InputMenu } from "../screens/shared/tabs";
import { viewModelAt } from "../screens/shared/view-model";
import { ErrorBoundary } from "../ui/lazy";
import { isWide } from "../ui/media";
import { readStorage, writeStorage } from "../ui/storage";
import { byHandTab } from "./by-hand";
import { CatalogueList } from "./catalogue";
import { Checker } from "./checker";
import { openedRow } from "./class/opened";
import { failureOf, isShown } from "./failure";
import { javaHelper } from "./java/helper";
import { logTab } from "./log";
import { ProgramPanel } from "./program";
import { RecordingDetails, SourceLine } from "./recording/details";
import { RulesPane } from "./recording/rules-pane";
import { RecordingStage } from "./recording/stage";
import { RecordingViewer } from "./recording/viewer";
import { WatchCard } from "./recording/watch-card";
import { Watching } from "./recording/watching";
import { CheckStatus } from "./status";
import { VerdictCard } from "./verdict";
import { loadChecker, wasm } from "./wasm";
import { WatchOffer } from "./watch";
import { Watcher } from "./watcher";
import { ModeTabs, otherWayOf, WayHeading } from "./ways";
import "./check.css";

export async function checkScreen(app: App): Promise<FunctionComponent> {
  javaHelper.look();
  await loadChecker();
  const model = viewModelAt(app, "check");
  const [checker, ByHand, Log] = [new Checker(model), byHandTab(model), logTab(model)];
  const watcher = new Watcher(model, checker);
  const asked = signal<{ line: number }>();
  checker.report.subscribe(() => (asked.value = undefined));
  watcher.highlighted.subscribe(() => (asked.value = undefined));
  model.tab.value = readStorage("session", "way") ?? "program";
  model.tab.subscribe((tab) => {
    writeStorage("session", "way", tab);
    if (tab === "input") checker.useBoard();
  });

  effect(() => {
    const row = openedRow.value;
    if (!row || app.session.place.value !== "check") return;
    openedRow.value = undefined;
    untracked(() => {
      if (row === "closed") return checker.closeStudent();
      model.tab.value = "program";
      checker.openStudent(row.student, row.code, row.report);
    });
  });

  const watching = new Watching(checker);
  app.session.recordingToOpen.subscribe((link) => {
    if (!link) return;
    watching.showLink(link);
    [model.tab.value, app.session.recordingToOpen.value] = ["watch", undefined];
  });
  /** Whether a failure is shown as the program's own run, and not as the rules' replay alone. */
  const showsOwnRun = signal(true);
  checker.report.subscribe(() => (showsOwnRun.value = true));
  const failingRun = computed(() => {
    const report = checker.report.value;
    const failure = report?.recordingLink && failureOf(report);
    if (!failure || !report.recordingLink) return undefined;
    return {
      failure,
      viewer: new RecordingViewer(wasm.replayOfLink(report.recordingLink), report.line, report.compared?.difference),
    };
  });
  const recording = computed(() => {
    const [{ viewer, origin } = {}, failing] = [watching.outcome.value, failingRun.value];
    if (model.tab.value === "watch") return viewer && { viewer, hasSource: origin === "program" };
    const isWanted = failing && showsOwnRun.value && !otherWayOf(model) && isShown(model, failing.failure);
    return isWanted ? { viewer: failing.viewer, hasSource: true } : undefined;
  });
  effect(() => {
    app.recordingLink.value = model.tab.value === "watch" ? recording.value?.viewer.link : undefined;
  });

  app.session.broughtIn.subscribe(() => {
    if (app.session.place.peek() === "check" && model.isBoardHidden.peek()) model.tab.value = "input";
  });

  const ProgramResult = (): VNode => (
    <VerdictCard
      model={model}
      report={checker.report.value ?? checker.earlyReport.value}
      isEarly={checker.earlyReport.value !== undefined}
      hasNewContent={checker.runner.status.value !== undefined}
      onLine={(line) => (asked.value = { line })}
      showsOwnRun={failingRun.value && showsOwnRun}
    >
      <CheckStatus model={model} checker={checker} />
      <WatchOffer model={model} checker={checker} watcher={watcher} />
    </VerdictCard>
  );
  const Side = (): VNode => {
    const way = otherWayOf(model);
    return (
      <section class="card tabs">
        {way ? (
          <WayHeading model={model} way={way} />
        ) : (
          <ModeTabs model={model} checker={checker} watching={watching} />
        )}
        {way === "input" && (
          <div class="row">
            {isWide.value && <Cases model={model} />}
            <InputMenu model={model} />
          </div>
        )}
        <BoardInput model={model} isHidden={way !== "input"} />
        {!way && (
          <ProgramPanel
            model={model}
            checker={checker}
            watcher={watcher}
            watching={watching}
            recording={recording}
            asked={asked}
          />
        )}
        {way && way !== "input" && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
          <div class="stack tab-page" tabIndex={0} key={way}>
            <ErrorBoundary>
              {{ "by-hand": <ByHand.Form />, log: <Log />, catalogue: <CatalogueList model={model} /> }[way]}
            </ErrorBoundary>
          </div>
        )}
      </section>
    );
  };
  return () => {
    const [way, isComparing] = [otherWayOf(model), model.results.isComparing.value];
    const [isWatching, shown] = [model.tab.value === "watch", recording.value];
    const ownResult = isWatching ? (
      <WatchCard model={model} checker={checker} watching={watching} />
    ) : (
      <ProgramResult />
    );
    const result = way ? way === "by-hand" && <ByHand.Result /> : ownResult;
    const ofBoard = isComparing ? <ComparePanel model={model} /> : <Answer model={model} />;
    // A board is shown only if it has to do with what the user is checking.
    const hasOwnBoard = checker.hasBoard.value || (isComparing && checker.program.value !== undefined);
    const hasBoard = way ? way !== "by-hand" || ByHand.hasFailure.value : hasOwnBoard && !isWatching;
    const compared = isWatching ? undefined : checker.report.value?.compared;
    const stage = shown && (
      <RecordingStage
        key={shown.viewer}
        viewer={shown.viewer}
        rules={compared && <RulesPane model={model} viewer={shown.viewer} compared={compared} />}
      >
        {!isWide.value && shown.hasSource && <SourceLine source={checker.source.value} viewer={shown.viewer} />}
        {!isWide.value && <RecordingDetails {...shown} />}
      </RecordingStage>
    );
    return (
      <BoardScreen
        model={model}
        kind={result ? "checking has-result" : "checking"}
        head={result || <div class="card">{ofBoard}</div>}
        hidesBoard={!hasBoard}
        otherStage={
          shown && stage && { element: stage, player: shown.viewer.player, viewState: shown.viewer.viewState }
        }
      >
        <Side />
      </BoardScreen>
    );
  };
}
