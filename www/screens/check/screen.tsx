// The four ways to find out why an answer is wrong. What is typed into each is kept while another is shown.

import type { FunctionComponent } from "preact";
import { messages } from "../../ui/language";
import { Answer } from "../desk/answer";
import type { Room } from "../desk/room";
import { type Page, Tabs } from "../desk/tabs";
import { ComparePanel, Workbench } from "../desk/workbench";
import { answersWay } from "./answers";
import { CatalogueList } from "./catalogue";
import { logWay } from "./log";
import { pythonWay } from "./python";
import "./check.css";

const t = messages(
  { title: "Why is my answer wrong?", python: "Python", answers: "Any language", log: "Log", catalogue: "Mistakes" },
  { title: "예제는 맞는데 왜 틀릴까?", python: "Python", answers: "다른 언어", log: "로그", catalogue: "실수 목록" },
);

export function checkScreen(room: Room): FunctionComponent {
  const desk = room.deskAt("check");
  const [Python, Answers, Log] = [pythonWay(desk), answersWay(desk), logWay(desk)];
  desk.tab.value = "python";
  return () => {
    const ways: Record<string, Page> = {
      python: [t.python, <Python />],
      answers: [t.answers, <Answers />],
      log: [t.log, <Log />],
      catalogue: [t.catalogue, <CatalogueList desk={desk} />],
    };
    const head = (
      <div class="card">{desk.showing.isComparing.value ? <ComparePanel desk={desk} /> : <Answer desk={desk} />}</div>
    );
    return (
      <Workbench desk={desk} kind="checking" head={head}>
        <Tabs desk={desk} title={t.title} own={ways} offered={[]} />
      </Workbench>
    );
  };
}
