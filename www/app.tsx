import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { AnswerPanel } from "./answer/panel";
import { Stage } from "./board/stage";
import { doc, game, isComparing, route } from "./document/store";
import { Palette } from "./editor/palette";
import { Turns } from "./editor/turns";
import { Header } from "./header";
import { CaseList } from "./input/case-list";
import { InputPanel } from "./input/panel";
import { InsidePanel } from "./inside/panel";
import { Controls } from "./player/controls";
import { isPresenting, presenterText, togglePresenter } from "./player/presenter";
import { question } from "./predict/state";
import { section } from "./sections";
import { openDialog } from "./ui/dialog";
import { lazy } from "./ui/lazy";
import { NoticeBar } from "./ui/notices";

const DIALOGS = {
  gallery: lazy(async () => (await import("./gallery/dialog")).GalleryDialog),
  share: lazy(async () => (await import("./share/dialog")).ShareDialog),
  help: lazy(async () => (await import("./player/help")).HelpDialog),
};
const LessonsPanel = lazy(async () => (await import("./lessons/panel")).LessonsPanel);
const PuzzlesPanel = lazy(async () => (await import("./puzzles/panel")).PuzzlesPanel);
const CheckPanel = lazy(async () => (await import("./check/panel")).CheckPanel);
const ComparePanel = lazy(async () => (await import("./check/compare")).ComparePanel);
const PredictPanel = lazy(async () => (await import("./predict/panel")).PredictPanel);

const isScene = computed(() => Boolean(route.value || doc.value.lesson));

export function App(): VNode {
  const OpenDialog = openDialog.value && DIALOGS[openDialog.value];
  return (
    <>
      <Header />
      <NoticeBar />
      <main>
        <Palette />
        <Stage />
        <Controls />
        <div class="side">
          {isPresenting.value && !isScene.value && (
            <button type="button" class="quiet leave-presenter" onClick={togglePresenter}>
              {presenterText.leave}
            </button>
          )}
          {section.value === "lessons" && <LessonsPanel />}
          {section.value === "puzzles" && <PuzzlesPanel />}
          {isComparing.value && <ComparePanel />}
          {section.value === "check" && <CheckPanel />}
          {question.value && !isScene.value && <PredictPanel />}
          {isScene.value && <InsidePanel />}
          <AnswerPanel />
          <CaseList />
          {game.value === "snake" && <Turns />}
          {!isScene.value && <InsidePanel />}
          <InputPanel />
        </div>
      </main>
      {OpenDialog && <OpenDialog />}
    </>
  );
}
