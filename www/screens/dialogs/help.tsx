import type { VNode } from "preact";
import { presenterText } from "../../parts/player/presenter";
import { countFrom, countsFrom } from "../../ui/counting";
import { Dialog } from "../../ui/dialog";
import { download } from "../../ui/download";
import { Choice } from "../../ui/fields";
import { messages } from "../../ui/language";
import type { App } from "../shared/app";
import "./dialogs.css";

const KEYS = {
  play: ["Space"],
  step: ["←", "→"],
  always: [",", "."],
  event: ["N", "Shift N"],
  ends: ["Home", "End"],
  speed: ["[", "]"],
  best: ["B"],
  tools: ["E", "M"],
  cursor: ["Tab", "← ↑ → ↓", "Enter"],
  drag: ["Shift ← ↑ → ↓"],
  undo: ["Ctrl Z", "Ctrl Y"],
  zoom: ["+", "−", "F"],
  present: ["P", "PageDown", "PageUp"],
  help: ["?"],
};

const t = messages(
  {
    title: "Help and settings",
    keys: "Keys",
    problem: "The problem and its rules",
    counting: "Count rows and columns from",
    counted: "Choose what your program uses. The input itself does not change.",
    touch: "On a touch screen a swipe scrolls the page. Pick a tool to draw, and tap it again to go back to scrolling.",
    play: "Play or pause",
    step: "Step back, step forward",
    always: "Step back, step forward, even while the arrow keys steer",
    event: "Next mark on the timeline, previous mark",
    ends: "To the start, to the end",
    speed: "Slower, faster",
    best: "Show the best launch",
    tools: (names: string) => `Tools: ${names}, erase, move the view`,
    cursor: "Go to the board, move its cursor, use the tool",
    drag: "Drag from the cursor: launch, paint, or move a wormhole",
    undo: "Undo, redo",
    zoom: "Zoom in, zoom out, fit",
    present: "Present; go to the next or previous scene or step",
    help: "Open this help",
    licences: "Open-source licences",
    pointer:
      "Zoom with the wheel or a pinch. Move the view with two fingers, the right button or the move tool. Drop a file or paste an input anywhere.",
  },
  {
    title: "도움말과 설정",
    keys: "단축키",
    problem: "문제 설명과 규칙",
    counting: "행·열 시작 번호",
    counted: "내 코드의 인덱스에 맞추세요. 입력은 채점 서버의 형식 그대로입니다.",
    touch: "터치 화면에서는 보드를 밀면 페이지가 스크롤됩니다. 그리려면 도구를 고르고, 다시 누르면 해제됩니다.",
    play: "재생, 일시정지",
    step: "이전 이동, 다음 이동",
    always: "조종하거나 편집하는 중에도 이전 이동, 다음 이동",
    event: "타임라인의 다음 눈금, 이전 눈금",
    ends: "처음으로, 끝으로",
    speed: "느리게, 빠르게",
    best: "최고 점수 경로 보기",
    tools: (names) => `도구: ${names}, 지우개, 화면 이동`,
    cursor: "보드에 포커스, 커서 이동, 도구 사용",
    drag: "커서에서 드래그: 발사, 놓기, 웜홀 옮기기",
    undo: "실행 취소, 다시 실행",
    zoom: "확대, 축소, 화면에 맞추기",
    present: "발표 모드, 다음·이전 장면 또는 이동",
    help: "이 도움말",
    licences: "오픈소스 라이선스",
    pointer:
      "휠이나 두 손가락으로 확대합니다. 화면은 두 손가락, 마우스 오른쪽 버튼, 화면 이동 도구로 옮깁니다. 파일 드래그 앤 드롭과 붙여넣기는 어디서나 됩니다.",
  },
);

/**
 * Links to the licences. The build writes them to a file beside the page, or embeds them in the single-file version.
 */
function Licences(): VNode {
  const inline = document.querySelector<HTMLTemplateElement>("template#licences")?.content.textContent;
  return inline ? (
    <button type="button" class="link alone small" onClick={() => download("licences.txt", inline)}>
      {t.licences}
    </button>
  ) : (
    <a class="link alone small" href="licences.txt" target="_blank" rel="noopener">
      {t.licences}
    </a>
  );
}

export function HelpDialog({ app }: { app: App }): VNode {
  const [toolKeys, toolNames] = app.games[app.session.game.value].words.tools;
  const keys = { ...KEYS, tools: [...toolKeys, ...KEYS.tools] };
  const present = (): void => {
    app.closeDialog();
    app.presenter.toggle();
  };
  return (
    <Dialog title={t.title} onClose={app.closeDialog}>
      <div class="row">
        <b>{t.counting}</b>
        <Choice
          label={t.counting}
          options={{ 0: "0", 1: "1" }}
          value={String(countsFrom.value)}
          onChange={(first) => countFrom(Number(first))}
        />
        <span class="small muted">{t.counted}</span>
      </div>
      <div class="row">
        <button type="button" onClick={() => app.show({ kind: "problem" })}>
          {t.problem}
        </button>
        <button type="button" onClick={present}>
          {presenterText.enter}
        </button>
      </div>
      <p>{t.touch}</p>
      <p>{t.pointer}</p>
      <h3>{t.keys}</h3>
      <dl class="keys">
        {(Object.keys(KEYS) as (keyof typeof KEYS)[]).map((name) => (
          <div key={name}>
            <dt>
              {keys[name].map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{name === "tools" ? t.tools(toolNames) : t[name]}</dd>
          </div>
        ))}
      </dl>
      <Licences />
    </Dialog>
  );
}
