// The problem statement in our own words: rules, pictures, formats, limits and a worked example.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { core } from "../../engine/core";
import { lastStep, nextEvent } from "../../engine/replay";
import type { Case, GameId, Phrase } from "../../engine/types";
import { describeStep } from "../../parts/player/sentence";
import { Dialog } from "../../ui/dialog";
import { language, localize, messages } from "../../ui/language";
import { NotLoaded } from "../../ui/lazy";
import { RichText } from "../../ui/rich-text";
import type { App } from "../shared/app";
import { layoutDoc, type Statement } from "../shared/content";
import { Thumbnail } from "../shared/thumbnail";
import "./dialogs.css";

const t = messages(
  {
    rules: "Rules",
    input: "Input",
    output: "Output",
    limits: "Limits",
    example: "A worked example",
    open: "Open it on the board",
    judge: (judge: string) => `The original statement: ${judge} ↗`,
  },
  {
    rules: "규칙",
    input: "입력",
    output: "출력",
    limits: "제한",
    example: "예제 따라가기",
    open: "보드에서 열기",
    judge: (judge) => `원문 보기: ${judge} ↗`,
  },
);

function Points({ of, translate = localize }: { of: Phrase[]; translate?: typeof localize }): VNode {
  return (
    <ul class="points prose">
      {of.map((point) => (
        <li key={point.en}>
          <RichText text={translate(point)} />
        </li>
      ))}
    </ul>
  );
}

/** Translates without renumbering, because the input format uses the judge's numbering whatever the user's setting. */
const asWritten: typeof localize = (phrase) => phrase[language.value];

function Worked({ app, game, example }: { app: App; game: GameId; example: Statement["example"] }): VNode {
  const { look, words } = app.games[game];
  const doc = useMemo(() => layoutDoc(game, example), [example]);
  const packed = doc.cases[0] as Case;
  const { answer, restOfOutput, best } = core.solve(packed, false);
  const { replay } = core.play(packed, doc.launch, best);
  const steps = [0];
  while (replay && steps.at(-1) !== lastStep(replay)) steps.push(nextEvent(replay, steps.at(-1) ?? 0, 1));
  const open = (): void => {
    app.closeDialog();
    app.session.open({ doc, name: { en: "Worked example", ko: "문제 설명의 예제" } }, "simulator");
  };
  return (
    <>
      <div class="worked">
        <div>
          <h4>{t.input}</h4>
          <pre>{core.write(doc).text}</pre>
          <h4>{t.output}</h4>
          <pre data-testid="worked-output">
            {example.output.replace("{answer}", [answer, ...restOfOutput].join("\n"))}
          </pre>
        </div>
        <Thumbnail look={look} doc={{ ...doc, launch: doc.launch ?? best }} step={Infinity} hasNumbers />
        <ol class="points" aria-label={words.headline}>
          {replay &&
            steps.map((step) => (
              <li key={step}>
                <RichText text={describeStep(replay, step)} />
              </li>
            ))}
        </ol>
      </div>
      <p>{localize(example)}</p>
      <button type="button" class="alone" onClick={open}>
        {t.open}
      </button>
    </>
  );
}

export function ProblemDialog({ app }: { app: App }): VNode | null {
  const game = app.session.game.value;
  const { look, words, statement } = app.games[game];
  const loaded = useSignal<Statement | "failed">();
  useEffect(
    () =>
      void statement()
        .catch(() => "failed" as const)
        .then((found) => (loaded.value = found)),
    [],
  );
  const found = loaded.value;
  if (!found) return null;
  return (
    <Dialog title={`${app.gameNames.value[game]} · ${words.headline}`} onClose={app.closeDialog}>
      {found === "failed" ? (
        <NotLoaded />
      ) : (
        <div class="stack statement" data-testid="problem">
          <a class="link" href={found.address} target="_blank" rel="noopener noreferrer">
            {t.judge(words.judge)}
          </a>
          <h3>{t.rules}</h3>
          <Points of={found.rules} />
          <div class="gallery">
            {found.figures.map((figure) => (
              <figure key={figure.en} class="small prose">
                <Thumbnail look={look} doc={layoutDoc(game, figure)} step={figure.step} />
                <figcaption>
                  <RichText text={localize(figure)} />
                </figcaption>
              </figure>
            ))}
          </div>
          <h3>{t.input}</h3>
          <Points of={found.input} translate={asWritten} />
          <h3>{t.output}</h3>
          <Points of={found.output} />
          <h3>{t.limits}</h3>
          <Points of={found.limits} translate={asWritten} />
          <h3>{t.example}</h3>
          <Worked app={app} game={game} example={found.example} />
        </div>
      )}
    </Dialog>
  );
}
