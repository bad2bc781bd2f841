import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { limits } from "../../engine/core";
import type { Doc } from "../../engine/types";
import { common } from "../../ui/common";
import { Dialog } from "../../ui/dialog";
import { download, isWebView } from "../../ui/download";
import { CopyButton } from "../../ui/fields";
import { counted, messages } from "../../ui/language";
import { clipped } from "../../ui/long-text";
import { courseOf, lessonOf, puzzleOf, simulationOf } from "../../work/activity";
import { downloadFragment, downloadLink, fileNameOf, fragmentOf, pageAddress, titleOf } from "../../work/links";
import type { Picture } from "../board/picture";
import { gif, type Panel, png } from "./images";
import { MAX_QR_LENGTH, QrCode } from "./qr";
import "./share.css";

const t = messages(
  {
    titles: {
      board: "Share",
      lesson: "Share the lesson",
      question: "Share the question",
      puzzle: "Share the puzzle",
      solution: "Send my solution",
      recording: "Share the recording",
    },
    link: "Link",
    stale:
      "Your input has an error, so this link holds the last board that could be read, not your text. To send the text, copy it from the Input tab.",
    holds: {
      board: "The link opens this board at this step. Nothing is uploaded.",
      lesson: "The link holds the whole lesson, and nobody’s answers. Nothing is uploaded.",
      question: "The link opens the question unanswered. Your answer is not in it.",
      puzzle: "The link opens the puzzle unsolved. Your attempt is not in it.",
      solution: "This link shows your solution to whoever opens it. To pass on the puzzle alone, use Share at the top.",
      recording:
        "The link holds the arrays, variables and output of this run, but not the program. Nothing is uploaded.",
    },
    long: (length: number) =>
      `This link has ${counted(length, "character")}, and chat apps may cut it. Send the file instead.`,
    local:
      "gridstep is running on your computer, so this link and its QR code work on this computer only. A friend can copy the link, open their own gridstep, and paste it there.",
    noQr: "There is no QR code, because this link is too long for one that a phone could scan.",
    notPuzzle: "This link opens the board, not your puzzle. For that, press “Share the puzzle” in the form.",
    send: "Send…",
    file: "Save as a file",
    png: "Picture (PNG)",
    gif: "Animation (GIF)",
    embed: "Embed in a blog or a slide",
    snippet: "HTML for embedding",
    paste: "Paste a gridstep link to open it here",
    open: "Open",
    single: "Download gridstep as one file, for use without a connection",
  },
  {
    titles: {
      board: "공유",
      lesson: "수업 공유",
      question: "질문 공유",
      puzzle: "퍼즐 공유",
      solution: "내 풀이 보내기",
      recording: "실행 기록 공유",
    },
    link: "링크",
    stale:
      "입력에 오류가 있어서, 이 링크에는 지금의 입력이 아니라 마지막으로 읽은 보드가 담깁니다. 입력 그대로 보내려면 입력 탭에서 복사하세요.",
    holds: {
      board: "링크를 열면 이 보드가 지금의 재생 위치로 열립니다. 서버에 올라가는 것은 없습니다.",
      lesson: "수업 전체가 링크에 담기며, 학생의 답은 담기지 않습니다. 서버에 올라가는 것은 없습니다.",
      question: "답하기 전 상태의 질문이 열립니다. 내 답은 담기지 않습니다.",
      puzzle: "처음 상태의 퍼즐이 열립니다. 내 풀이는 담기지 않습니다.",
      solution: "링크를 여는 사람에게 내 풀이가 보입니다. 퍼즐만 보내려면 위쪽의 공유 버튼을 누르세요.",
      recording: "링크에는 배열, 변수, 출력만 담기고 코드는 담기지 않습니다. 서버에 올라가는 것은 없습니다.",
    },
    long: (length) => `링크가 ${length}자라서 메신저에서 잘릴 수 있습니다. 파일로 보내 주세요.`,
    local:
      "gridstep이 내 컴퓨터에서 실행 중이라 이 링크와 QR 코드는 이 컴퓨터에서만 열립니다. 받는 사람은 링크를 복사해서 자기 gridstep 화면에 붙여넣으면 됩니다.",
    noQr: "링크가 너무 길어서 휴대폰으로 읽을 수 있는 QR 코드를 만들 수 없습니다.",
    notPuzzle: "이 링크는 퍼즐이 아니라 보드만 엽니다. 퍼즐을 보내려면 “퍼즐 공유” 버튼을 누르세요.",
    send: "보내기…",
    file: "파일로 저장",
    png: "이미지 (PNG)",
    gif: "애니메이션 (GIF)",
    embed: "블로그나 슬라이드에 삽입",
    snippet: "삽입용 HTML",
    paste: "받은 gridstep 링크를 붙여넣어 열기",
    open: "열기",
    single: "오프라인용 gridstep 다운로드 (HTML 파일 하나)",
  },
);

const isLocal =
  location.protocol === "file:" || /^(127\.|0\.0\.0\.0$|\[::1\]$)|(^|\.)localhost$/.test(location.hostname);

function kindOf(doc?: Doc): keyof typeof t.titles {
  const puzzle = doc && puzzleOf(doc);
  if (doc && lessonOf(doc)) return "lesson";
  if (puzzle) return puzzle.isHandedIn ? "solution" : "puzzle";
  return doc && simulationOf(doc)?.question ? "question" : "board";
}

/** Returns the HTML for embedding. Lessons, questions and puzzles need a taller frame than a plain replay. */
function snippetOf(link: string, doc: Doc): string {
  const height = kindOf(doc) === "board" && !courseOf(doc) ? 600 : 900;
  const source = link.replace("#", "?embed#").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const title = (clipped(titleOf(doc)) || "gridstep").replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<iframe src="${source}" title="${title}" width="480" height="${height}" style="max-width: 100%; border: 0" loading="lazy"></iframe>`;
}

export interface ShareContent {
  /** Undefined on a screen that has no document. */
  doc?: Doc;
  /** Whether the input text has an error or is unparsed, so that the document does not match it. */
  isStale?: boolean;
  /** Whether the user is making a puzzle from this board, and may think that they are sharing that puzzle. */
  isMakingPuzzle?: boolean;
  /** A short route to share instead of the document's full link. */
  route?: string;
  /** The link of a recording, from its `#` on, to share instead of a document. */
  recording?: string;
  /** The picture to export. Undefined if the board shows something other than the shared document. */
  picture?: ReadonlySignal<Picture>;
  secondPicture?: ReadonlySignal<Picture | undefined>;
}

interface Props extends ShareContent {
  onOpen: (link: string) => void;
  onClose: () => void;
}

function Pictures({
  name,
  picture,
  secondPicture,
}: ShareContent & { name: string; picture: ReadonlySignal<Picture> }): VNode {
  const panels = (): Panel[] => {
    const [right, wrong] = [picture.peek(), secondPicture?.peek()];
    return wrong
      ? [
          { picture: right, heading: `✓ ${common.right}` },
          { picture: wrong, heading: `✗ ${common.mistaken}` },
        ]
      : [{ picture: right }];
  };
  const progress = useSignal<number>();
  const canAnimate = useComputed(() => picture.value.replay?.isCut === false).value;
  const animate = async (): Promise<void> => {
    download(`${name}.gif`, await gif(panels(), (part) => (progress.value = part)));
    progress.value = undefined;
  };
  return (
    <>
      <button type="button" onClick={async () => download(`${name}.png`, await png(panels()))}>
        {t.png}
      </button>
      <button type="button" disabled={!canAnimate || progress.value !== undefined} onClick={animate}>
        {progress.value === undefined ? t.gif : `${Math.round(100 * progress.value)}%`}
      </button>
    </>
  );
}

export function ShareDialog(props: Props): VNode | null {
  const { doc, isStale, isMakingPuzzle, route, recording, picture, secondPicture, onOpen, onClose } = props;
  const link = useSignal("");
  const pasted = useSignal("");
  useLayoutEffect(() => {
    let isWanted = true;
    if (route) link.value = `${pageAddress()}#${route}`;
    else if (recording) link.value = pageAddress() + recording;
    else if (doc)
      fragmentOf(doc).then((fragment) => {
        if (isWanted) link.value = fragment ? pageAddress() + fragment : "";
      });
    return () => (isWanted = false);
  }, [doc, route, recording]);
  if (!link.value) return null;
  const kind = recording ? "recording" : kindOf(doc);
  const openPasted = (event: Event): void => {
    event.preventDefault();
    onClose();
    onOpen(pasted.value);
  };
  return (
    <Dialog title={t.titles[kind]} isDropDown onClose={onClose}>
      {isStale && (
        <p class="warning" role="alert">
          {t.stale}
        </p>
      )}
      {isMakingPuzzle && <p class="warning">{t.notPuzzle}</p>}
      <div class="row">
        <input
          class="grow"
          readOnly
          aria-label={t.link}
          data-testid="share-link"
          value={link.value}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton kind="primary" text={() => link.value} />
        {"share" in navigator && (
          <button type="button" onClick={() => navigator.share({ url: link.value }).catch(() => undefined)}>
            {t.send}
          </button>
        )}
      </div>
      <div class="share-notes small">
        <div class="stack">
          {link.value.length > limits().safeLink ? (
            <p class="warning">{t.long(link.value.length)}</p>
          ) : (
            (doc || recording) && <p class={kind === "solution" ? "warning" : "muted"}>{t.holds[kind]}</p>
          )}
          {link.value.length > MAX_QR_LENGTH && <p class="muted">{t.noQr}</p>}
          {isLocal && <p class="warning">{t.local}</p>}
        </div>
        {link.value.length <= MAX_QR_LENGTH && <QrCode text={link.value} />}
      </div>
      {recording && (
        <div class="row small">
          <button type="button" onClick={() => downloadFragment("recording", recording)}>
            {t.file}
          </button>
        </div>
      )}
      {doc && (
        <>
          <div class="row small">
            <button type="button" onClick={() => downloadLink(doc)}>
              {t.file}
            </button>
            {picture && <Pictures name={fileNameOf(doc)} picture={picture} secondPicture={secondPicture} />}
          </div>
          <details class="small">
            <summary>{t.embed}</summary>
            <div class="row">
              <input class="grow" readOnly aria-label={t.snippet} value={snippetOf(link.value, doc)} />
              <CopyButton text={() => snippetOf(link.value, doc)} />
            </div>
          </details>
        </>
      )}
      <form class="row small" onSubmit={openPasted}>
        <input
          class="grow"
          required
          aria-label={t.paste}
          placeholder={t.paste}
          value={pasted.value}
          onInput={(event) => (pasted.value = event.currentTarget.value)}
        />
        <button type="submit">{t.open}</button>
      </form>
      {import.meta.env.MODE !== "single" && !isWebView && (
        <a class="link small" href="gridstep.html" download="gridstep.html">
          {t.single}
        </a>
      )}
    </Dialog>
  );
}
