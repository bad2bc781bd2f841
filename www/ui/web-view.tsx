// A dialog with alternatives to a download, for browsers embedded in chat apps.

import { render, type VNode } from "preact";
import { Dialog } from "./dialog";
import { CopyButton } from "./fields";
import { messages } from "./language";

const t = messages(
  {
    title: "This app may not save files",
    text: (name: string) => `Copy the text of ${name}, or open this page in your browser and download it there.`,
    other: (name: string) => `To get ${name}, open this page in your browser and download it there.`,
    copy: "Copy the text",
    open: "Open in the browser",
    address: "Copy this page’s address",
    how: "The app’s menu has “Open in browser”. Saved boards and answers stay in this app.",
    anyway: "Try the download anyway",
  },
  {
    title: "이 앱에서는 파일이 저장되지 않을 수 있습니다",
    text: (name) => `${name}의 내용을 복사하거나, 이 페이지를 브라우저에서 열어 다운로드하세요.`,
    other: (name) => `${name} 파일은 이 페이지를 브라우저에서 열어 다운로드하세요.`,
    copy: "내용 복사",
    open: "브라우저에서 열기",
    address: "페이지 주소 복사",
    how: "앱 메뉴의 “다른 브라우저로 열기”를 써도 됩니다. 저장된 보드와 답은 이 앱에 남습니다.",
    anyway: "그래도 다운로드",
  },
);

interface Props {
  name: string;
  /** The file's content, or undefined for a binary file. */
  text?: string;
  onAnyway: () => void;
  onClose: () => void;
}

function OtherWays({ name, text, onAnyway, onClose }: Props): VNode {
  return (
    <Dialog title={t.title} onClose={onClose}>
      <p class="prose">{text === undefined ? t.other(name) : t.text(name)}</p>
      <div class="row">
        {text !== undefined && <CopyButton kind="primary" label={t.copy} text={() => text} />}
        <CopyButton kind="" label={t.address} text={() => location.href} />
        {navigator.userAgent.includes("KAKAOTALK") && (
          <a class="link" href={`kakaotalk://web/openExternal?url=${encodeURIComponent(location.href)}`}>
            {t.open}
          </a>
        )}
      </div>
      <p class="small muted">{t.how}</p>
      <button type="button" class="link alone small" onClick={onAnyway}>
        {t.anyway}
      </button>
    </Dialog>
  );
}

export async function offerOtherWays(name: string, content: string | Blob, onAnyway: () => void): Promise<void> {
  const text = typeof content === "string" ? content : content.type === "text/csv" ? await content.text() : undefined;
  // Render inside any open dialog. Otherwise that dialog would treat a click on this one as a click outside, and close.
  const container = (document.querySelector("dialog[open]") ?? document.body).appendChild(
    document.createElement("div"),
  );
  const close = (): void => {
    render(null, container);
    container.remove();
  };
  render(<OtherWays name={name} text={text} onAnyway={onAnyway} onClose={close} />, container);
}
