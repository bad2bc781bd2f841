// The Check screen, which explains why an answer is wrong: the program on one side, the verdict and board on the other.

import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { Answer } from "../screens/shared/answer";
import type { App } from "../screens/shared/app";
import { BoardScreen, ComparePanel } from "../screens/shared/board-screen";
import { type TabPage, Tabs } from "../screens/shared/tabs";
import { viewModelAt } from "../screens/shared/view-model";
import { messages } from "../ui/language";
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
import "./check.css";

const t = messages(
  { program: "My program", byHand: "Any language", log: "Log", catalogue: "Mistakes" },
  { program: "내 코드", byHand: "다른 언어", log: "로그", catalogue: "실수 목록" },
);

export async function checkScreen(app: App): Promise<FunctionComponent> {
  await loadChecker();
  const model = viewModelAt(app, "check");
  const [checker, ByHand, Log] = [new Checker(model), byHandTab(model), logTab(model)];
  const watcher = new Watcher(model, checker);
  const asked = signal<{ line: number }>();
  checker.report.subscribe(() => (asked.value = undefined));
  watcher.highlighted.subscribe(() => (asked.value = undefined));
  model.tab.value = readStorage("session", "way") ?? "program";
  model.tab.subscribe((tab) => writeStorage("session", "way", tab));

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
  return () => {
    const tabs: Record<string, TabPage> = {
      program: [t.program, <ProgramPanel model={model} checker={checker} watcher={watcher} asked={asked} />],
      "by-hand": [t.byHand, <ByHand.Form />],
      ...(model.game.value.words.logging && { log: [t.log, <Log />] }),
      catalogue: [t.catalogue, <CatalogueList model={model} />],
    };
    const result = { program: <ProgramResult />, "by-hand": <ByHand.Result /> }[model.tab.value as string];
    const ofBoard = model.results.isComparing.value ? <ComparePanel model={model} /> : <Answer model={model} />;
    return (
      <BoardScreen
        model={model}
        kind={result ? "checking has-result" : "checking"}
        head={result ?? <div class="card">{ofBoard}</div>}
      >
        <Tabs model={model} own={tabs} offered={[]} />
      </BoardScreen>
    );
  };
}
