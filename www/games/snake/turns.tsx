// The Turns tab, for editing the snake's turns and following them during the replay.

import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { limits } from "../../engine/core";
import { cellsOfStep, countUntil } from "../../engine/replay";
import type { Case, Point, SnakeEdit } from "../../engine/types";
import type { PanelProps } from "../../screens/shared/game";
import { common } from "../../ui/common";
import { NumberField, Paged } from "../../ui/fields";
import { IconButton } from "../../ui/icons";
import { messages } from "../../ui/language";
import { lazy } from "../../ui/lazy";
import { turnAt } from "./schedule";
import { allowsSteering } from "./tools";
import "./turns.css";

const t = messages(
  {
    title: "Turns",
    add: "Add a turn",
    fixed: (second: number, side: string) => `After second ${second}, turn ${side}:`,
    plan: "Find turns that eat every apple",
    none: "There are no turns, so the snake runs straight into the wall.",
    second: (index: number) => `Second of turn ${index}`,
    flip: (side: string) => `Turns ${side}; press to switch`,
    remove: (index: number) => `Remove turn ${index}`,
    taken: (second: number) => `Second ${second} has a turn already.`,
  },
  {
    title: "방향 전환",
    add: "방향 전환 추가",
    fixed: (second, side) => `${second}초 뒤 ${side}으로:`,
    plan: "사과를 다 먹는 경로 찾기",
    none: "방향 전환이 없어 벽까지 직진합니다.",
    second: (index) => `${index}번째 방향 전환 시각`,
    flip: (side) => `${side}으로 방향 전환, 누르면 반대로`,
    remove: (index) => `${index}번째 방향 전환 삭제`,
    taken: (second) => `${second}초에는 이미 방향 전환이 있습니다.`,
  },
);

const Planner = lazy(async () => (await import("./planner")).Planner);

/** How many turns are shown per page. The fields are reused between pages, because creating them is slow. */
const TURNS_PER_PAGE = 12;

export function Turns({ store, results, viewState }: PanelProps): VNode {
  const { schedule } = results.view.value;
  const turns = schedule.steps;
  const next = useComputed(() => countUntil(results.view.value.schedule, results.step.value)).value;
  const plans = useSignal(0);
  /** The result of the latest attempt to change a turn's time. It is ignored once the case changes again. */
  const retiming = useSignal<{ on: Case; taken?: number; order?: number[] }>();
  const { taken, order } =
    retiming.value?.on === store.current.value ? retiming.value : { taken: undefined, order: undefined };
  const seconds = order ?? turns;
  const sort = (): void => {
    if (order) retiming.value = undefined;
  };
  useEffect(() => {
    // A field commits on blur, which is in the middle of a click. Wait for the click to end before reordering the list.
    const clicked = ({ target }: Event): void => void (target instanceof HTMLInputElement || sort());
    addEventListener("click", clicked);
    return () => removeEventListener("click", clicked);
  });

  const edit = (action: SnakeEdit, token?: object): boolean => store.edit({ snake: action }, token) !== undefined;
  const canEdit = !store.puzzle.value || allowsSteering(store.puzzle.value);
  const add = (): void => {
    const now = results.step.peek();
    edit({ "set-turn": { second: now > 0 && !turns.includes(now) ? now : (turns.at(-1) ?? 0) + 1, side: "right" } });
  };
  const entry = (index: number): VNode => {
    const { second, side } = turnAt(schedule, order ? turns.indexOf(order[index] ?? 0) : index);
    const other = side === "left" ? "right" : "left";
    const letter = side === "left" ? "L ↺" : "D ↻";
    const moveTo = (to: number): void => {
      const token = {};
      const isMoved = !turns.includes(to) && edit({ "set-turn": { second: to, side } }, token);
      if (isMoved) edit({ "remove-turn": second }, token);
      const outcome = isMoved
        ? { order: [...seconds].with(index, to) }
        : { order, taken: to === second ? undefined : to };
      retiming.value = { on: store.current.peek(), ...outcome };
    };
    const where = (): Point[] => cellsOfStep(results.replay.value, second);
    return (
      <li
        key={index % TURNS_PER_PAGE}
        class="turn"
        aria-current={second === turns[next]}
        {...viewState.highlightHandlers(where)}
      >
        {canEdit ? (
          <>
            <NumberField label={t.second(index + 1)} value={second} min={1} max={limits().step} onCommit={moveTo} />
            <button
              type="button"
              title={t.flip(common.direction[side])}
              onClick={() => edit({ "set-turn": { second, side: other } })}
            >
              {letter}
            </button>
            <IconButton icon="close" label={t.remove(index + 1)} onClick={() => edit({ "remove-turn": second })} />
          </>
        ) : (
          <span class="fixed">
            {t.fixed(second, common.direction[side])} {letter}
          </span>
        )}
      </li>
    );
  };
  return (
    <fieldset
      class="stack turns"
      aria-label={t.title}
      data-testid="turns"
      disabled={store.isStale.value}
      onKeyUp={({ key }) => key === "Enter" && sort()}
    >
      {turns.length === 0 ? (
        <p class="muted">{t.none}</p>
      ) : (
        <Paged count={turns.length} size={TURNS_PER_PAGE} focus={next}>
          {entry}
        </Paged>
      )}
      <div class="row" hidden={!canEdit}>
        <button type="button" onClick={add}>
          {t.add}
        </button>
        {!store.puzzle.value && (
          <button type="button" onClick={() => plans.value++}>
            {t.plan}
          </button>
        )}
      </div>
      {plans.value > 0 && <Planner key={plans.value} store={store} />}
      {taken && (
        <p class="wrong" role="alert">
          {t.taken(taken)}
        </p>
      )}
    </fieldset>
  );
}
