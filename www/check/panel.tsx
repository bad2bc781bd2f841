import "./check.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { messages } from "../messages/language";
import { Choice } from "../ui/fields";
import { Answers } from "./answers";
import { Catalogue } from "./catalogue";
import { Log } from "./log";
import { PythonCheck } from "./python";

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

const WAYS = { python: PythonCheck, answers: Answers, log: Log, catalogue: Catalogue };
const way = signal<keyof typeof WAYS>("python");

export function CheckPanel(): VNode {
  const Way = WAYS[way.value];
  return (
    <section class="card leading ways" aria-labelledby="check-title">
      <h2 id="check-title">{t.title}</h2>
      <Choice label={t.title} options={t.ways} value={way.value} onChange={(chosen) => (way.value = chosen)} />
      <Way />
    </section>
  );
}
