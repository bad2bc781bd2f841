// The four ways to find out why an answer is wrong. What is typed into each is kept while another is shown.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Choice } from "../../ui/fields";
import { messages } from "../../ui/language";
import type { Desk } from "../desk/desk";
import type { Screen } from "../desk/workbench";
import { answersWay } from "./answers";
import { CatalogueList } from "./catalogue";
import { logWay } from "./log";
import { pythonWay } from "./python";
import "./check.css";

const t = messages(
  {
    title: "Why is my answer wrong?",
    ways: { python: "Python", answers: "Any language", log: "Log", catalogue: "Mistakes" },
  },
  {
    title: "예제는 맞는데 왜 틀릴까?",
    ways: { python: "Python", answers: "다른 언어", log: "로그", catalogue: "실수 목록" },
  },
);

export function checkScreen(desk: Desk): Screen {
  const ways = {
    python: pythonWay(desk),
    answers: answersWay(desk),
    log: logWay(desk),
    catalogue: () => <CatalogueList desk={desk} />,
  };
  const way = signal<keyof typeof ways>("python");
  const Ways = (): VNode => {
    const Way = ways[way.value];
    return (
      <section class="card leading ways" aria-labelledby="check-title">
        <h2 id="check-title">{t.title}</h2>
        <Choice label={t.title} options={t.ways} value={way.value} onChange={(chosen) => (way.value = chosen)} />
        <Way />
      </section>
    );
  };
  return () => ({ below: <Ways /> });
}
