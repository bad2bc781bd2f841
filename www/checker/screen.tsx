// Why an answer is wrong: the program on one side, the verdict and the board on the other.

import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { Answer } from "../screens/desk/answer";
import { deskAt } from "../screens/desk/desk";
import type { Room } from "../screens/desk/room";
import { type Page, Tabs } from "../screens/desk/tabs";
import { ComparePanel, Workbench } from "../screens/desk/workbench";
import { messages } from "../ui/language";
import { keep, load } from "../ui/storage";
import { byHandWay } from "./by-hand";
import { CatalogueList } from "./catalogue";
import { Checker } from "./checker";
import { logWay } from "./log";
import { ProgramPanel } from "./program";
import { CheckStatus } from "./status";
import { Verdict } from "./verdict";
import { loadChecker } from "./wasm";
import { WatchOffer } from "./watch";
import { Watcher } from "./watcher";
import "./check.css";

const t = messages(
  { program: "My program", byHand: "Any language", log: "Log", catalogue: "Mistakes" },
  { program: "내 코드", byHand: "다른 언어", log: "로그", catalogue: "실수 목록" },
);

export async function checkScreen(room: Room): Promise<FunctionComponent> {
  await loadChecker();
  const desk = deskAt(room, "check");
  const [checker, ByHand, Log] = [new Checker(desk), byHandWay(desk), logWay(desk)];
  const watcher = new Watcher(desk, checker);
  const asked = signal<{ line: number }>();
  checker.report.subscribe(() => (asked.value = undefined));
  watcher.lit.subscribe(() => (asked.value = undefined));
  desk.tab.value = load("session", "way") ?? "program";
  desk.tab.subscribe((tab) => keep("session", "way", tab));

  const ProgramResult = (): VNode => (
    <Verdict
      desk={desk}
      report={checker.report.value ?? checker.early.value}
      isEarly={checker.early.value !== undefined}
      isNews={checker.hunter.status.value !== undefined}
      onLine={(line) => (asked.value = { line })}
    >
      <CheckStatus desk={desk} checker={checker} />
      <WatchOffer desk={desk} checker={checker} watcher={watcher} />
    </Verdict>
  );
  return () => {
    const ways: Record<string, Page> = {
      program: [t.program, <ProgramPanel desk={desk} checker={checker} watcher={watcher} asked={asked} />],
      "by-hand": [t.byHand, <ByHand.Form />],
      log: [t.log, <Log />],
      catalogue: [t.catalogue, <CatalogueList desk={desk} />],
    };
    const result = { program: <ProgramResult />, "by-hand": <ByHand.Result /> }[desk.tab.value as string];
    const ofBoard = desk.showing.isComparing.value ? <ComparePanel desk={desk} /> : <Answer desk={desk} />;
    return (
      <Workbench
        desk={desk}
        kind={result ? "checking has-result" : "checking"}
        head={result ?? <div class="card">{ofBoard}</div>}
      >
        <Tabs desk={desk} own={ways} offered={[]} />
      </Workbench>
    );
  };
}
