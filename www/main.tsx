import { open } from "./document/store";
import { firstExample } from "./gallery/examples";
import { workOffline } from "./offline/updates";
import "./styles/index.css";
import { render } from "preact";
import { App } from "./app";
import { followAnalysis } from "./document/analysis";
import { openLink, resume } from "./document/session";
import { loadCore } from "./engine/load";
import { acceptDropsAndPastes } from "./input/reading";
import { messages } from "./messages/language";
import { handleKey } from "./player/shortcuts";

const t = messages(
  {
    noWasm:
      "gridstep needs WebAssembly, which this browser lacks or has switched off. Try a current Chrome, Edge, Firefox or Safari.",
    failed: "gridstep could not be loaded. Check the connection and reload the page.",
  },
  {
    noWasm:
      "gridstep에는 WebAssembly가 필요한데, 이 브라우저에서는 쓸 수 없습니다. 최신 Chrome, Edge, Firefox, Safari에서 열어 주세요.",
    failed: "gridstep을 불러오지 못했습니다. 연결을 확인하고 새로 고침해 주세요.",
  },
);

async function start(root: HTMLElement): Promise<void> {
  try {
    await loadCore();
  } catch {
    const reason = typeof WebAssembly === "undefined" ? t.noWasm : t.failed;
    render(
      <p class="cannot-start" role="alert" data-testid="error">
        {reason}
      </p>,
      root,
    );
    return;
  }
  if (new URLSearchParams(location.search).has("embed")) {
    // An embedded board leaves the history of the page round it, and the reader's saved work, alone.
    if (!(await openLink(location.hash))) open({ doc: firstExample("pinball") });
    followAnalysis();
    const { Embed } = await import("./share/embed");
    render(<Embed />, root);
    return;
  }
  await resume();
  followAnalysis();
  addEventListener("keydown", handleKey);
  acceptDropsAndPastes();
  render(<App />, root);
  workOffline();
}

start(document.getElementById("app") ?? document.body);
