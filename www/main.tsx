import { render } from "preact";
import { loadCore } from "./engine/core";
import { ignoreReportedErrors } from "./engine/guard";
import { allGames } from "./games";
import { followPlace, Page } from "./screens/page";
import { App } from "./screens/shared/app";
import { messages } from "./ui/language";
import { acceptDropsAndPastes } from "./work/files-and-pastes";
import { workOffline } from "./work/updates";
import "@fontsource/inter/latin-400.css";
import "@fontsource/inter/latin-600.css";
import "@fontsource/jetbrains-mono/latin-400.css";
import "./ui/styles/index.css";

const t = messages(
  {
    noWasm:
      "gridstep needs WebAssembly, which this browser lacks or has switched off. Try a current Chrome, Edge, Firefox or Safari.",
    failed: "gridstep could not be loaded. Check the connection and reload the page.",
  },
  {
    noWasm:
      "gridstep에는 WebAssembly가 필요한데, 이 브라우저에서는 쓸 수 없습니다. 최신 Chrome, Edge, Firefox, Safari에서 열어 주세요.",
    failed: "gridstep을 불러오지 못했습니다. 연결을 확인하고 새로고침해 주세요.",
  },
);

/**
 * Tests for the newest browser features that the page needs. `base.css` tests the same two CSS features, but it may not
 * have loaded yet.
 */
const isNewEnough =
  "toSorted" in Array.prototype &&
  "DecompressionStream" in window &&
  CSS.supports("selector(:has(a)) and (color: color-mix(in srgb, red, blue))");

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
  ignoreReportedErrors();
  const app = new App(allGames());
  const { session } = app;
  if (new URLSearchParams(location.search).has("embed")) {
    // An embedded board does not start the session, so it never touches the host page's history or the user's saved
    // work.
    await session.openLink(location.hash);
    const { Embed } = await import("./screens/embed");
    render(<Embed app={app} screen={await followPlace(app)} />, root);
    return;
  }
  await session.start();
  acceptDropsAndPastes(session);
  render(<Page app={app} screen={await followPlace(app)} />, root);
  workOffline();
}

if (isNewEnough) start(document.getElementById("app") ?? document.body);
else document.getElementById("too-old")?.classList.add("is-shown");
