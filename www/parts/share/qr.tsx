import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { encode } from "uqr";
import { messages } from "../../ui/language";

/** A longer link makes a QR code that is too dense to scan from the back of a classroom. */
export const MAX_QR_LENGTH = 700;

const t = messages(
  { label: "QR code of the link", enlarge: "Enlarge", shrink: "Close" },
  { label: "링크의 QR 코드", enlarge: "크게 보기", shrink: "닫기" },
);

/** A QR code that fills the screen when clicked. */
export function QrCode({ text }: { text: string }): VNode {
  const isLarge = useSignal(false);
  const { data, size } = encode(text, { border: 4 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <button
      type="button"
      class={isLarge.value ? "qr large" : "qr"}
      data-testid="qr"
      onClick={() => (isLarge.value = !isLarge.value)}
    >
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t.label} shape-rendering="crispEdges">
        <path d={modules} />
      </svg>
      {isLarge.value ? t.shrink : t.enlarge}
    </button>
  );
}
