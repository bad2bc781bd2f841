// The snake's turn list, to edit and to follow during the replay.

import { computed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { lighting } from "../board/state";
import { replay, view } from "../document/analysis";
import { applyEdit, doc } from "../document/store";
import { frameAt } from "../engine/replay";
import { limits, type Point, type Side } from "../generated/core";
import { common } from "../messages/common";
import { messages } from "../messages/language";
import { canSeek, last, step } from "../player/player";
import { NumberField, Paged } from "../ui/fields";
import { IconButton } from "../ui/icons";
import { lazy } from "../ui/lazy";

const t = messages(
  {
    title: "Turns",
    add: "Add a turn",
    plan: "Eat every apple",
    none: "No turns: the snake runs straight at the wall.",
    second: (index: number) => `Second of turn ${index}`,
    flip: (side: string) => `Turns ${side}; press to switch`,
    remove: (index: number) => `Remove turn ${index}`,
    taken: (second: number) => `Second ${second} has a turn already.`,
  },
  {
    title: "방향 전환",
    add: "추가",
    plan: "사과 다 먹는 길 찾기",
    none: "방향 전환이 없어 벽까지 직진합니다.",
    second: (index) => `${index}번째 방향 전환 시각`,
    flip: (side) => `${side} 회전, 누르면 반대로`,
    remove: (index) => `${index}번째 방향 전환 삭제`,
    taken: (second) => `${second}초에는 이미 방향 전환이 있습니다.`,
  },
);

const Planner = lazy(async () => (await import("../puzzles/planner")).Planner);

/** Turns shown at a time. Their fields are reused from page to page, since making them is slow. */
const PAGE = 9;

/** The index of the first turn still to come. */
export const nextTurn = computed(() => {
  const [{ turns }, now] = [view.value, step.value];
  const index = turns.findIndex((turn) => Math.abs(turn) > now);
  return index < 0 ? turns.length : index;
});

export function Turns(): VNode {
  const { turns } = view.value;
  const plans = useSignal(0);
  const clash = useSignal<number>();
  const isTaken = (second: number): boolean => turns.some((turn) => Math.abs(turn) === second);
  const add = (): void => {
    const now = step.peek();
    applyEdit({
      "set-turn": { second: now > 0 && !isTaken(now) ? now : Math.abs(turns.at(-1) ?? 0) + 1, side: "right" },
    });
  };
  const entry = (index: number): VNode => {
    const second = Math.abs(turns[index] ?? 0);
    const [side, other]: [Side, Side] = (turns[index] ?? 0) < 0 ? ["left", "right"] : ["right", "left"];
    const moveTo = (to: number): void => {
      const token = {};
      clash.value = to !== second && isTaken(to) ? to : undefined;
      if (!isTaken(to) && applyEdit({ "set-turn": { second: to, side } }, token))
        applyEdit({ "remove-turn": second }, token);
    };
    const where = (): Point[] =>
      replay.value && second < last.value && canSeek.value ? [frameAt(replay.value, second).at] : [];
    return (
      <li key={index % PAGE} class="turn" aria-current={index === nextTurn.value} {...lighting(where)}>
        <NumberField label={t.second(index + 1)} value={second} min={1} max={limits().second} onCommit={moveTo} />
        <button
          type="button"
          title={t.flip(common.side[side])}
          onClick={() => applyEdit({ "set-turn": { second, side: other } })}
        >
          {side === "left" ? "L ↺" : "D ↻"}
        </button>
        <IconButton icon="close" label={t.remove(index + 1)} onClick={() => applyEdit({ "remove-turn": second })} />
      </li>
    );
  };
  return (
    <section class="card turns" aria-labelledby="turns-title" data-testid="turns">
      <div class="heading">
        <h2 id="turns-title">{t.title}</h2>
        {!doc.value.puzzle && (
          <button type="button" class="quiet" onClick={() => plans.value++}>
            {t.plan}
          </button>
        )}
        <button type="button" class="quiet" onClick={add}>
          {t.add}
        </button>
      </div>
      {turns.length === 0 ? (
        <p class="muted">{t.none}</p>
      ) : (
        <Paged count={turns.length} size={PAGE} focus={nextTurn.value}>
          {entry}
        </Paged>
      )}
      {plans.value > 0 && <Planner key={plans.value} />}
      {clash.value && (
        <p class="wrong" role="alert">
          {t.taken(clash.value)}
        </p>
      )}
    </section>
  );
}
