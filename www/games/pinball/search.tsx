// The Search tab, which animates how each of the two solvers fills in the score map.

import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { core } from "../../engine/core";
import { ARROWS, cellPoint, DIRECTIONS, isOnBoard, neighbour, scoreOf, valueAt } from "../../engine/grid";
import { lastStep } from "../../engine/replay";
import { SearchWorker } from "../../engine/search";
import { teaching } from "../../engine/teaching";
import type { Case, CaseView, Launch, ScoreMap, Search, SolverMethod } from "../../engine/types";
import type { Picture } from "../../parts/board/picture";
import type { PanelProps, SearchProps } from "../../screens/shared/game";
import { common } from "../../ui/common";
import { showPoint } from "../../ui/counting";
import { IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import { RichText } from "../../ui/rich-text";
import { BLACK_HOLE } from "./cells";
import { CostPlot, METHODS, methodNames } from "./plot";
import "./search.css";
import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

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
      "A state is a cell and a direction. Every step can be undone in exactly one way, so two states never lead to the same one, and a path can never merge into a loop that it did not start on. It comes back to its launch state or meets a black hole. So the states form separate paths, which are called *orbits*.",
    cacheTitle: "Why not cache a score for each state?",
    cache: "Where a ball stops depends on its launch cell, which is not part of the state.",
    cacheHere:
      "On this board the first launch reaches the state of the second in one step, without scoring, yet they end differently:",
    cacheNowhere: "This board does not show that clearly. Try the example “Crossing the launch cell ends the game”.",
  },
  {
    watch: (method) => `${method} 보기`,
    steps: "번 이동",
    position: (method) => `${method} 진행`,
    stop: "재생 화면으로",
    tooLarge: "탐색은 100×100 이하의 보드에서 볼 수 있습니다.",
    cycle: (length, launches) =>
      `길이가 ${length}인 *사이클*입니다. 한 바퀴만 돌면 발사 ${launches}개의 점수가 나옵니다.`,
    chain: (length, launches) =>
      `블랙홀에서 블랙홀로 가는, 길이가 ${length}인 *체인*입니다. 한 번 지나가면 발사 ${launches}개의 점수가 나옵니다.`,
    stopsTitle: "공은 왜 반드시 멈출까?",
    stops:
      "상태는 칸과 방향의 쌍입니다. 직전 상태는 항상 하나뿐이어서 두 상태가 한 상태로 합쳐지지 않습니다. 그래서 도중에 다른 사이클에 빠질 수 없고, 출발 상태로 돌아오거나 블랙홀을 만납니다. 이렇게 상태들은 서로 겹치지 않는 *사이클*과 *체인*으로 나뉩니다.",
    cacheTitle: "메모이제이션을 하면 왜 틀릴까?",
    cache: "공이 멈추는 곳은 출발 칸에 달려 있는데, 출발 칸은 상태에 들어 있지 않습니다.",
    cacheHere:
      "이 보드에서 첫 발사는 득점 없이 한 번 이동해서 두 번째 발사와 같은 상태가 되지만, 최종 점수는 다릅니다.",
    cacheNowhere: "이 보드에서는 그 차이가 잘 드러나지 않습니다. 예제 “출발 칸을 가로지르면 끝”을 열어 보세요.",
  },
);

type Searches = Record<SolverMethod, Search>;

/** The solver being shown on the board, and how many of its runs have been shown. */
interface WatchedSearch {
  method: SolverMethod;
  done: number;
  isRunning?: boolean;
}

/** The judge's largest board. Every run of a search is recorded, which costs too much on larger ones. */
const MAX_SEARCH_SIZE = 100;
/** Both methods run at the same steps per second, chosen so that trying every launch takes about this long. */
const PLAIN_SEARCH_SECONDS = 12;
/** Each update rebuilds the score map, so the animation updates less often than every frame. */
const TICK_MILLISECONDS = 60;

const totalSteps = (search?: Search, done = search?.runs.length ?? 0): number => search?.runs[done - 1]?.steps ?? 0;

/** Returns a picture with the scores found so far and the path of the solver's latest run. */
function previewOf(packed: Case, map: ScoreMap, search: Search, { method, done }: WatchedSearch): Partial<Picture> {
  const run = search.runs[done - 1];
  const known = new Int32Array(map.scores.length).fill(-1);
  for (const index of search.order.slice(0, run?.scored ?? 0)) known[index] = map.scores[index] ?? -1;
  const replay = run && teaching.recordSolverRun(packed, method, run.start);
  return {
    scoreMap: core.scoreMap(known, map.heat.width, map.best),
    replay,
    time: replay ? lastStep(replay) : 0,
    showsRoute: false,
  };
}

/** Finds two launches, one a step ahead of the other, with different scores. They show why caching by state fails. */
function cacheCounterexample(map: ScoreMap): Launch[] | undefined {
  const size = { rows: map.heat.height, columns: map.heat.width };
  for (const [index, score] of map.scores.entries()) {
    const [at, direction] = [cellPoint(index >> 2, size), DIRECTIONS[index % 4] ?? "right"];
    const next = { at: neighbour(at, direction), direction };
    const other = score >= 0 && isOnBoard(next.at, size) ? scoreOf(map, next) : -1;
    if (other >= 0 && other !== score) return [{ at, direction }, next];
  }
  return undefined;
}

/** All screens share this worker. It is stopped only to abandon a search that is no longer needed. */
const searchWorker = new SearchWorker();

function useSearches({ store, results }: PanelProps): Searches | undefined {
  const found = useSignal<{ packed: Case; searches: Searches }>();
  const [packed, { size }] = [store.current.value, results.view.value];
  useEffect(() => {
    if (size.rows > MAX_SEARCH_SIZE) return;
    Promise.all(METHODS.map((method) => searchWorker.run("search", packed, method))).then(([plain, fast]) => {
      if (plain && fast) found.value = { packed, searches: { plain, fast } };
    });
    return () => found.peek()?.packed === packed || searchWorker.stop();
  }, [packed]);
  return found.value?.packed === packed ? found.value.searches : undefined;
}

/** Holds and advances the search animation. It is cleared as soon as the replay moves or changes. */
function useWatched({ store, results }: PanelProps, searches?: Searches): Signal<WatchedSearch | undefined> {
  const watched = useSignal<WatchedSearch>();
  useSignalEffect(() => {
    for (const part of [store.step, results.replay]) part.value;
    watched.value = undefined;
  });
  const { method, isRunning } = watched.value ?? {};
  useEffect(() => {
    const search = method && searches?.[method];
    if (!search || !isRunning) return;
    let steps = totalSteps(search, watched.peek()?.done);
    const timer = setInterval(() => {
      steps += (totalSteps(searches.plain) * TICK_MILLISECONDS) / 1000 / PLAIN_SEARCH_SECONDS;
      const done = search.runs.findLastIndex((run) => run.steps <= steps) + 1;
      watched.value = { method, done, isRunning: done < search.runs.length };
    }, TICK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [method, isRunning]);
  return watched;
}

function MethodRow({
  method,
  search,
  watched,
}: {
  method: SolverMethod;
  search: Search;
  watched: Signal<WatchedSearch | undefined>;
}): VNode {
  const mine = watched.value?.method === method ? watched.value : undefined;
  const [count, name] = [search.runs.length, methodNames[method]];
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

function describeOrbit(view: CaseView, { runs }: Search, done: number): string | undefined {
  const [before, run] = [runs[done - 2], runs[done - 1]];
  if (!run) return undefined;
  const isChain = valueAt(view, run.start.at) === BLACK_HOLE;
  return (isChain ? t.chain : t.cycle)(run.steps - (before?.steps ?? 0), run.scored - (before?.scored ?? 0));
}

export function SearchView(props: SearchProps): VNode {
  const { store, results, runs, onPreview } = props;
  const found = useSearches(props);
  const watched = useWatched(props, found);
  useEffect(() => {
    if (runs && found) watched.value = { method: runs, done: 0, isRunning: true };
  }, [runs, found]);
  const [now, view, map] = [watched.value, results.view.value, results.solved.value?.scoreMap];
  useLayoutEffect(() => {
    if (now && found && map) onPreview(previewOf(store.current.peek(), map, found[now.method], now));
    return () => onPreview();
  }, [now, found, map]);
  const isTooLarge = view.size.rows > MAX_SEARCH_SIZE;
  const counterexample = useMemo(() => (map && !isTooLarge ? cacheCounterexample(map) : undefined), [map]);
  const orbit = found && now?.method === "fast" && describeOrbit(view, found.fast, now.done);
  return (
    <div class="stack">
      {found
        ? METHODS.map((method) => <MethodRow key={method} method={method} search={found[method]} watched={watched} />)
        : !results.playError.value && <p class="muted">{isTooLarge ? t.tooLarge : common.working}</p>}
      {watched.value && (
        <p class="small">
          {orbit && <RichText text={orbit} />}{" "}
          <button type="button" class="link" onClick={() => (watched.value = undefined)}>
            {t.stop}
          </button>
        </p>
      )}
      <CostPlot />
      <details class="small">
        <summary>{t.stopsTitle}</summary>
        <p>
          <RichText text={t.stops} />
        </p>
      </details>
      <details class="small">
        <summary>{t.cacheTitle}</summary>
        <p>
          {t.cache} {!isTooLarge && (counterexample ? t.cacheHere : t.cacheNowhere)}
        </p>
        <div class="row">
          {map &&
            counterexample?.map((launch) => (
              <button key={showPoint(launch.at)} type="button" onClick={() => store.select({ launch })}>
                {showPoint(launch.at)} {ARROWS[launch.direction]} <b>{scoreOf(map, launch)}</b>
              </button>
            ))}
        </div>
      </details>
    </div>
  );
}
