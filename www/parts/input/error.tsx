// Shows why the input could not be parsed. If the input is ambiguous, it asks the user what was meant.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { core } from "../../engine/core";
import type { CoreError, GameId, ReadOptions } from "../../engine/types";
import { localize, messages } from "../../ui/language";

/** Only this many characters before the error are quoted, so that the error itself stays visible on the line. */
const CONTEXT_LENGTH = 24;

const t = messages(
  {
    place: (line: number, column: number) => `Line ${line}, column ${column}`,
    which: "Which is it?",
    isAnswer: "It is an answer",
    openAs: (game: string) => `Open as ${game}`,
  },
  {
    place: (line, column) => `${line}번째 줄 ${column}번째 글자`,
    which: "어느 쪽인가요?",
    isAnswer: "예상 정답입니다",
    openAs: (game) => `${game} 문제로 열기`,
  },
);

interface Props {
  error: CoreError;
  gameNames: Record<GameId, string>;
  onGoTo: () => void;
  onRetry: (options: ReadOptions) => void;
}

export function ErrorBox({ error, gameNames, onGoTo, onRetry }: Props): VNode {
  const { kind, sentence } = error;
  // The input of another problem has nothing wrong in it to point at.
  const place = kind.code === "reads-as" ? undefined : error.place;
  const answer = (label: string, options: ReadOptions): VNode => (
    <button key={label} type="button" onClick={() => onRetry(options)}>
      {label}
    </button>
  );
  const asksGame = kind.code === "either-game" || kind.code === "needs-game";
  const detected = (Object.keys(gameNames) as GameId[]).filter((game) => asksGame && !core.declaration(game));
  const box = useRef<HTMLDivElement>(null);
  // Scroll to the error, because on a phone the input is below the fold.
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={box} class="bad error-box" role="alert" data-testid="error">
      <p>
        {place && (
          <button type="button" class="link" onClick={onGoTo}>
            {t.place(place.line, place.column)}
          </button>
        )}{" "}
        {localize(sentence)} {asksGame && t.which}
      </p>
      {place && place.before + place.text && (
        <code>
          {place.before.slice(-CONTEXT_LENGTH)}
          <mark>{place.text || " "}</mark>
          {place.after}
        </code>
      )}
      {asksGame && <div class="row">{detected.map((game) => answer(gameNames[game], { game }))}</div>}
      {kind.code === "reads-as" && (
        <div class="row">{kind.games.map((game: GameId) => answer(t.openAs(gameNames[game]), { game }))}</div>
      )}
      {kind.code === "answer-or-size" && <div class="row">{answer(t.isAnswer, { bareAnswers: true })}</div>}
    </div>
  );
}
