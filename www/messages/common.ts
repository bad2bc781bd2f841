import { messages } from "./language";

/** By block number. */
export const SHAPES = ["", "◣", "◤", "◥", "◢", "■"];

export const common = messages(
  {
    game: { pinball: "Pinball", snake: "Snake" },
    direction: { right: "right", down: "down", left: "left", up: "up" },
    side: { left: "left", right: "right" },
    close: "Close",
    cancel: "Cancel",
    copy: "Copy",
    copied: "Copied",
    copyFailed: "This browser would not copy. Select the text and copy it by hand.",
    download: "Download",
    undo: "Undo",
    redo: "Redo",
    size: "Size",
    earlier: "Earlier",
    later: "Later",
    working: "Working…",
    notLoaded: "This part could not be loaded. Check the connection and reload the page.",
  },
  {
    game: { pinball: "핀볼", snake: "뱀" },
    direction: { right: "오른쪽", down: "아래쪽", left: "왼쪽", up: "위쪽" },
    side: { left: "왼쪽", right: "오른쪽" },
    close: "닫기",
    cancel: "취소",
    copy: "복사",
    copied: "복사됨",
    copyFailed: "브라우저가 복사를 막았습니다. 직접 선택해서 복사해 주세요.",
    download: "내려받기",
    undo: "되돌리기",
    redo: "다시 하기",
    size: "크기",
    earlier: "이전",
    later: "다음",
    working: "계산 중…",
    notLoaded: "이 부분을 불러오지 못했습니다. 연결을 확인하고 새로 고침해 주세요.",
  },
);
