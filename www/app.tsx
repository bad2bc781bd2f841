import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { AnswerPanel } from "./answer/panel";
import { Stage } from "./board/stage";
import { game } from "./document/store";
import { Palette } from "./editor/palette";
import { Turns } from "./editor/turns";
import { GalleryDialog } from "./gallery/dialog";
import { Header } from "./header";
import { CaseList } from "./input/case-list";
import { InputPanel } from "./input/panel";
import { acceptDropsAndPastes } from "./input/reading";
import { Controls } from "./player/controls";
import { HelpDialog } from "./player/help";
import { stopOnChange } from "./player/player";
import { handleKey } from "./player/shortcuts";
import { ShareDialog } from "./share/dialog";
import { openDialog } from "./ui/dialog";
import { NoticeBar } from "./ui/notices";

const DIALOGS = { gallery: GalleryDialog, share: ShareDialog, help: HelpDialog };

export function App(): VNode {
  useLayoutEffect(() => {
    addEventListener("keydown", handleKey);
    acceptDropsAndPastes();
    stopOnChange();
  }, []);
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
          <AnswerPanel />
          <CaseList />
          {game.value === "snake" && <Turns />}
          <InputPanel />
        </div>
      </main>
      {OpenDialog && <OpenDialog />}
    </>
  );
}
