// Watching the two solvers fill the score map.
import { toScoreMap } from "../engine/score-map";
import { lend } from "../ui/lend";
import "./search.css";
import { computed, signal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { pictureParts } from "../board/state";
import { analysis, view } from "../document/analysis";
import { current, look, wantedStep } from "../document/store";
import { LabHelper, lab } from "../engine/lab";
import { ARROWS, cellIndex, cellPoint, DIRECTIONS, isOnBoard, lastStep, neighbour, showPoint } from "../engine/replay";
import type { Launch } from "../generated/core";
import type { Search } from "../generated/lab";
import { common } from "../messages/common";
import { messages } from "../messages/language";
import { IconButton } from "../ui/icons";
import { Stressed } from "../ui/stressed";
import { CostPlot, methodNames } from "./plot";

const t = messages(
  {
    watch: (method: string) => `Watch: ${method}`,
    steps: "steps",
    position: (method: string) => `Progress: ${method}`,
    stop: "Back to the replay",
    tooLarge: "The search can be watched on boards up to 100×100.",
    cycle: (length: number, launches: number) =>
      `This orbit is a *cycle* of ${length} steps. One lap scores its ${launches} launches.`,
    chain: (length: number, launches: number) =>
      `This orbit is a *chain* of ${length} steps between black holes. One pass scores its ${launches} launches.`,
    stopsTitle: "Why must the ball stop?",
    stops:
      "A state is a cell and a direction. Every step can be undone in exactly one way, so two states never lead to the same one, and a path can never merge into a loop that it did not start on. It comes back to its launch state or meets a black hole. The states thus fall into separate *orbits*.",
    cacheTitle: "Why not cache a score for each state?",
    cache: "Where a ball stops depends on its launch cell, which is not part of the state.",
    cacheHere:
      "On this board the first launch reaches the state of the second in one step, without scoring, yet they end differently:",
    cacheNowhere: "This board happens not to show it plainly. Try the example “Crossing the launch cell ends it”.",
  },
  {
    watch: (method) => `${method} 보기`,
    steps: "단계",
    position: (method) => `${method} 진행`,
    stop: "재생 화면으로",
    tooLarge: "탐색은 100×100 이하의 보드에서 볼 수 있습니다.",
    cycle: (length, launches) =>
      `이 궤도는 ${length}단계짜리 *고리*입니다. 한 바퀴만 돌면 발사 ${launches}개의 점수가 나옵니다.`,
    chain: (length, launches) =>
      `이 궤도는 블랙홀에서 블랙홀로 가는 ${length}단계짜리 *사슬*입니다. 한 번 지나가면 발사 ${launches}개의 점수가 나옵니다.`,
    stopsTitle: "공은 왜 반드시 멈출까?",
    stops:
      "상태는 칸과 방향의 쌍입니다. 한 단계를 거꾸로 돌리는 방법은 하나뿐이어서 두 상태가 한 상태로 합쳐지지 않습니다. 그래서 도중에 다른 고리로 빠져들 수 없고, 출발 상태로 돌아오거나 블랙홀을 만납니다. 이렇게 상태들은 서로 겹치지 않는 *궤도*로 나뉩니다.",
    cacheTitle: "상태마다 점수를 저장하면 왜 틀릴까?",
    cache: "공이 멈추는 곳은 출발 칸에 달려 있는데, 출발 칸은 상태에 들어 있지 않습니다.",
    cacheHere: "이 보드에서 첫 발사는 득점 없이 한 단계 만에 둘째 발사와 같은 상태가 되지만, 최종 점수는 다릅니다.",
    cacheNowhere: "이 보드에서는 그 차이가 잘 드러나지 않습니다. 예제 “출발 칸을 가로지르면 끝”을 열어 보세요.",
  },
);

const METHODS = ["plain", "orbit"] as const;
type Method = (typeof METHODS)[number];

const LARGEST = 100;
/** Both methods run at the same steps per second, chosen so that trying every launch takes about this long. */
const SECONDS = 12;
const TICK = 60;

const helper = new LabHelper();
const searches = signal<Record<Method, Search>>();
/** The method on the board, and how many of its walks are done. */
const watched = signal<{ method: Method; done: number; isRunning?: boolean }>();

const totalSteps = (search?: Search, done = search?.walks.length ?? 0): number => search?.walks[done - 1]?.steps ?? 0;

const shown = computed(() => {
  const [{ scores, best = 0 } = {}, now] = [analysis.value?.scoreMap, watched.value];
  const search = now && searches.value?.[now.method];
  if (!scores || !search) return undefined;
  const walk = search.walks[now.done - 1];
  const known = new Int32Array(scores.length).fill(-1);
  for (const index of search.order.slice(0, walk?.scored ?? 0)) known[index] = scores[index] ?? -1;
  const replay = walk && lab.walk(current.value, walk.start, now.method === "orbit");
  return { scoreMap: toScoreMap(known, best), replay, time: replay ? lastStep(replay) : 0, showsRoute: false };
});

/** Two launches, the second one step along the first, that score differently. */
const cacheTrap = computed((): [Launch, number][] | undefined => {
  const [scores, { size }] = [analysis.value?.scoreMap?.scores, view.value];
  for (const [index, score] of scores?.entries() ?? []) {
    const [at, direction] = [cellPoint(index >> 2, size), DIRECTIONS[index % 4] ?? "right"];
    const next = neighbour(at, direction);
    const other = score >= 0 && isOnBoard(next, size) ? (scores?.[4 * cellIndex(next, size) + (index % 4)] ?? -1) : -1;
    if (other >= 0 && other !== score)
      return [
        [{ at, direction }, score],
        [{ at: next, direction }, other],
      ];
  }
  return undefined;
});

function useSearches(): void {
  useSignalEffect(() => {
    const packed = current.value;
    searches.value = watched.value = undefined;
    if (view.value.size > LARGEST || view.value.game !== "pinball") return;
    Promise.all(METHODS.map((method) => helper.run("search", packed, method === "orbit"))).then(([plain, orbit]) => {
      if (plain && orbit && packed === current.peek()) searches.value = { plain, orbit };
    });
    return () => searches.peek() || helper.stop();
  });
  useSignalEffect(() => {
    for (const part of [wantedStep, analysis]) part.value;
    watched.value = undefined;
  });
  useSignalEffect(() => lend(pictureParts, shown.value));
  const { method, isRunning } = watched.value ?? {};
  useEffect(() => {
    const search = method && searches.peek()?.[method];
    if (!search || !isRunning) return;
    let steps = totalSteps(search, watched.peek()?.done);
    const timer = setInterval(() => {
      steps += (totalSteps(searches.peek()?.plain) * TICK) / 1000 / SECONDS;
      const done = search.walks.findLastIndex((walk) => walk.steps <= steps) + 1;
      watched.value = { method, done, isRunning: done < search.walks.length };
    }, TICK);
    return () => clearInterval(timer);
  }, [method, isRunning]);
}

function MethodRow({ method, search }: { method: Method; search: Search }): VNode {
  const mine = watched.value?.method === method ? watched.value : undefined;
  const [count, name] = [search.walks.length, methodNames[method]];
  const done = mine?.done ?? count;
  const toggle = (): void => {
    watched.value = { method, done: done % count || 0, isRunning: !mine?.isRunning };
  };
  return (
    <div class="method" data-testid={`search-${method}`}>
      <IconButton icon={mine?.isRunning ? "pause" : "play"} label={t.watch(name)} onClick={toggle} />
      <span>
        <b class={method}>{name}</b>{" "}
        <span class="muted">
          {done}/{count}
        </span>
      </span>
      <span>
        <b>{totalSteps(search, done).toLocaleString("en")}</b> {t.steps}
      </span>
      <input
        type="range"
        aria-label={t.position(name)}
        min={0}
        max={count}
        value={done}
        onInput={(event) => (watched.value = { method, done: event.currentTarget.valueAsNumber })}
      />
    </div>
  );
}

function describeOrbit(): string | undefined {
  const [now, replay] = [watched.value, shown.value?.replay];
  const walks = searches.value?.orbit.walks;
  const walk = now?.method === "orbit" ? walks?.[now.done - 1] : undefined;
  if (!now || !walk || !replay) return undefined;
  const isChain = view.value.cells[cellIndex(walk.start.at, view.value.size)] !== 0;
  return (isChain ? t.chain : t.cycle)(lastStep(replay), walk.scored - (walks?.[now.done - 2]?.scored ?? 0));
}

export function SearchView(): VNode {
  useSearches();
  const [found, orbit] = [searches.value, describeOrbit()];
  const isTooLarge = view.value.size > LARGEST;
  return (
    <div class="stack">
      {found
        ? METHODS.map((method) => <MethodRow key={method} method={method} search={found[method]} />)
        : !analysis.value?.problem && <p class="muted">{isTooLarge ? t.tooLarge : common.working}</p>}
      {watched.value && (
        <p class="small">
          {orbit && <Stressed text={orbit} />}{" "}
          <button type="button" class="link" onClick={() => (watched.value = undefined)}>
            {t.stop}
          </button>
        </p>
      )}
      <CostPlot />
      <details class="small">
        <summary>{t.stopsTitle}</summary>
        <p>
          <Stressed text={t.stops} />
        </p>
      </details>
      <details class="small">
        <summary>{t.cacheTitle}</summary>
        <p>
          {t.cache} {!isTooLarge && (cacheTrap.value ? t.cacheHere : t.cacheNowhere)}
        </p>
        <div class="row">
          {!isTooLarge &&
            cacheTrap.value?.map(([launch, score]) => (
              <button key={score} type="button" onClick={() => look({ launch })}>
                {showPoint(launch.at)} {ARROWS[launch.direction]} <b>{score}</b>
              </button>
            ))}
        </div>
      </details>
    </div>
  );
}
