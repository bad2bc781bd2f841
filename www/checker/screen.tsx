// The Check screen, which explains why an answer is wrong: the program on one side, the verdict and board on the other.

import { signal } from "@preact/signals";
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
import { logTab } from "./log";
import { ProgramPanel } from "./program";
import { CheckStatus } from "./status";
import { VerdictCard } from "./verdict";
import { loadChecker } from "./wasm";
import { WatchOffer } from "./watch";
import { Watcher } from "./watcher";
import { otherWayOf, WayHeading } from "./ways";
import "./check.css";

export async function checkScreen(app: App): Promise<FunctionComponent> {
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
    >
      <CheckStatus model={model} checker={checker} />
      <WatchOffer model={model} checker={checker} watcher={watcher} />
    </VerdictCard>
  );
  const Side = (): VNode => {
    const way = otherWayOf(model);
    return (
      <section class="card tabs">
        {way && <WayHeading model={model} way={way} />}
        {way === "input" && (
          <div class="row">
            {isWide.value && <Cases model={model} />}
            <InputMenu model={model} />
          </div>
        )}
        <BoardInput model={model} isHidden={way !== "input"} />
        {!way && <ProgramPanel model={model} checker={checker} watcher={watcher} asked={asked} />}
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
    const result = way ? way === "by-hand" && <ByHand.Result /> : <ProgramResult />;
    const ofBoard = isComparing ? <ComparePanel model={model} /> : <Answer model={model} />;
    // A board is shown only if it has to do with what the user is checking.
    const hasOwnBoard = checker.hasBoard.value || (isComparing && checker.program.value !== undefined);
    const hasBoard = way ? way !== "by-hand" || ByHand.hasFailure.value : hasOwnBoard;
    return (
      <BoardScreen
        model={model}
        kind={result ? "checking has-result" : "checking"}
        head={result || <div class="card">{ofBoard}</div>}
        hidesBoard={!hasBoard}
      >
        <Side />
      </BoardScreen>
    );
  };
}
