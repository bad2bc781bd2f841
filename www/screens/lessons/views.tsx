// The views of a scene, side by side: a read-only board, and whichever other views the scene asks for.

import { useComputed } from "@preact/signals";
import type { CSSProperties, VNode } from "preact";
import { core } from "../../engine/core";
import { countUntil } from "../../engine/replay";
import { cellAt } from "../../parts/board/camera";
import { BoardCanvas } from "../../parts/board/canvas";
import { Variables } from "../../parts/code/code";
import { LANGUAGES } from "../../parts/code/listings";
import { chooseCodeLanguage, codeLanguage } from "../../parts/code/stepper";
import { explain } from "../../parts/input/input-text";
import { common } from "../../ui/common";
import { Choice } from "../../ui/fields";
import { IconButton } from "../../ui/icons";
import { language, messages } from "../../ui/language";
import { newDoc } from "../../work/activity";
import { BoardLegend } from "../shared/replay";
import { SecondBoard } from "../shared/stage";
import { DataPart } from "../shared/tabs";
import type { BoardViewModel } from "../shared/view-model";
import type { LessonPlayer } from "./lesson-player";
import { Recap } from "./scene";

const t = messages({ board: "The scene’s board" }, { board: "장면의 보드" });

/** A slide shows the input only up to this many lines, because a longer one is too much to read in a lesson. */
export const MAX_INPUT_LINES = 18;

/** Passes the text's dimensions to the CSS, which picks the largest font size that fits. */
const extent = (rows: number, columns: number): CSSProperties => ({ "--rows": rows, "--columns": columns });

function Board({ model }: { model: BoardViewModel }): VNode {
  const { results, viewState } = model;
  // A scene is about one launch, so the score map is shown only while a search is being previewed.
  const picture = useComputed(() => ({ ...model.picture.value, scoreMap: model.preview.value?.scoreMap }));
  const pick = ({ offsetX, offsetY }: MouseEvent): void => {
    const at = viewState.camera.current && cellAt(viewState.camera.current, offsetX, offsetY);
    if (at && model.asksCell.peek()) model.guessCell(at);
  };
  return (
    <div class={results.isComparing.value ? "boards two" : "boards"}>
      <BoardCanvas
        picture={picture}
        cameraRef={viewState.camera}
        data-testid="board"
        role="img"
        aria-label={t.board}
        aria-describedby="sentence"
        onClick={pick}
      />
      {results.isComparing.value && <SecondBoard model={model} />}
    </div>
  );
}

function Input({ model: { store, results, viewState } }: { model: BoardViewModel }): VNode {
  const written = useComputed(() => ({
    ...core.write(newDoc(store.game.value, store.cases.value)),
    cases: store.cases.value,
  })).value;
  const [{ schedule }, { selected }] = [results.view.value, store.doc.value];
  const nextStep = schedule.steps[countUntil(schedule, results.step.value)];
  const lines = written.text.trimEnd().split("\n");
  const explained = explain(written, 0, lines.length);
  const width = Math.max(...lines.map((line, index) => line.length + 1.1 * (explained.get(index)?.label.length ?? 0)));
  return (
    <ol class="fitted lines" style={extent(lines.length, width + 5)}>
      {lines.map((line, index) => {
        const found = explained.get(index);
        const [meaning] = found?.case === selected ? found.meanings : [];
        const spans = meaning?.cells ? [{ at: meaning.cells[0], to: meaning.cells[1] }] : [];
        const isHighlighted =
          written.cases.length > 1 ? meaning !== undefined : nextStep !== undefined && meaning?.step === nextStep;
        // While the answer is hidden, a scheduled event has no label, because its meaning may be the question.
        return (
          <li
            key={index}
            aria-current={isHighlighted}
            onPointerEnter={() => viewState.highlight(spans)}
            onPointerLeave={() => viewState.highlight([])}
          >
            <code>{line}</code>{" "}
            <span class="muted">{!(meaning?.step && results.isAnswerHidden.value) && found?.label}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** Shows only the main loop: the listing from its first marked line to the end of the block with its last. */
function Loop({ model: { stepper } }: { model: BoardViewModel }): VNode {
  const source = stepper.source.value ?? [];
  const indentOf = (index: number): number => source[index]?.parts[0]?.match(/^ */)?.[0].length ?? 0;
  const [first, last] = [source.findIndex(({ mark }) => mark), source.findLastIndex(({ mark }) => mark)];
  const indent = indentOf(first);
  const end = source.findIndex((_, index) => index > last && indentOf(index) <= indent);
  const loop = source.slice(first, end < 0 ? undefined : end);
  const width = Math.max(1, ...loop.map(({ parts }) => parts.join("").length - indent));
  return (
    <>
      <div class="row code-bar for-student">
        <Choice
          label={common.codeLanguage}
          options={LANGUAGES}
          value={codeLanguage.value}
          onChange={chooseCodeLanguage}
        />
        <IconButton icon="up" label={common.previousLine} onClick={() => stepper.stepLine(-1)} />
        <button type="button" class="primary" onClick={() => stepper.stepLine(1)}>
          {common.nextLine}
        </button>
      </div>
      <div class="view-area">
        <ol class="fitted loop" style={extent(loop.length, width + 2)}>
          {loop.map(({ parts, mark }, index) => (
            <li key={index} aria-current={mark !== undefined && mark === stepper.running.value.mark}>
              {parts.map((part, at) => (at % 2 ? <b key={at}>{part}</b> : at === 0 ? part.slice(indent) : part))}
            </li>
          ))}
        </ol>
      </div>
      <Variables running={stepper.running} language={codeLanguage.value} />
    </>
  );
}

function View({
  model,
  lessonPlayer,
  name,
}: {
  model: BoardViewModel;
  lessonPlayer: LessonPlayer;
  name: string;
}): VNode | null {
  const [{ store, results, viewState, preview }, { Search }] = [model, model.game.value];
  if (name === "code") return <Loop model={model} />;
  if (name === "search")
    return Search ? (
      <Search
        key={store.openKey.value}
        {...{ store, results, viewState }}
        runs={lessonPlayer.search.value}
        onPreview={(parts) => (preview.value = parts)}
      />
    ) : null;
  return (
    <div class="view-area">{name === "input" ? <Input model={model} /> : <DataPart model={model} only={name} />}</div>
  );
}

export function Views({
  model,
  lessonPlayer,
  names,
}: {
  model: BoardViewModel;
  lessonPlayer: LessonPlayer;
  names: string[];
}): VNode {
  const scene = lessonPlayer.openLesson.value?.builtInScene;
  return (
    <div class="views">
      <div class="card view-board">
        <Board model={model} />
        <BoardLegend model={model} picture={model.picture} />
      </div>
      {names.map((name) => (
        <div key={name} class={`card view-${name}`}>
          <View model={model} lessonPlayer={lessonPlayer} name={name} />
        </div>
      ))}
      {scene?.role === "recap" && (
        <div class="card view-recap">
          <Recap text={scene[language.value].text} />
        </div>
      )}
    </div>
  );
}
