import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { fragmentOf, pageAddress } from "../document/links";
import { doc, opened, route, snapshot } from "../document/store";
import { limits } from "../generated/core";
import { counted, messages } from "../messages/language";
import { Dialog } from "../ui/dialog";
import { CopyButton } from "../ui/fields";
import { downloadLink } from "./files";
import { offered } from "./state";

const t = messages(
  {
    title: "Share",
    link: "Link",
    holds: "The link holds the cases, the launch and the step. Nothing is uploaded.",
    long: (length: number) =>
      `This link has ${counted(length, "character")}, and chat apps may cut it. Send the file instead.`,
    file: "Save as a file",
  },
  {
    title: "공유",
    link: "링크",
    holds: "케이스, 발사 위치, 현재 단계가 링크 안에 담깁니다. 서버에 올라가는 것은 없습니다.",
    long: (length) => `링크가 ${length}자라서 메신저에서 잘릴 수 있습니다. 파일로 보내 주세요.`,
    file: "파일로 저장",
  },
);

export function ShareDialog(): VNode | null {
  const link = useSignal("");
  useSignalEffect(() => {
    doc.value;
    if (route.value && !opened.value.isEdited && !offered.value) {
      link.value = `${pageAddress()}#${route.value}`;
      return;
    }
    fragmentOf(offered.value ?? snapshot().doc).then((fragment) => (link.value = pageAddress() + fragment));
  });
  if (!link.value) return null;
  return (
    <Dialog title={t.title} isDropDown>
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
      </div>
      {link.value.length > limits().safeLink ? (
        <p class="warning">{t.long(link.value.length)}</p>
      ) : (
        <p class="muted">{t.holds}</p>
      )}
      <div class="row">
        <button type="button" onClick={() => downloadLink(offered.value ?? snapshot().doc)}>
          {t.file}
        </button>
      </div>
    </Dialog>
  );
}
