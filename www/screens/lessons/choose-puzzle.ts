// Takes the author of a lesson to the puzzles, with a notice that says what to do there and offers the way back.

import { messages } from "../../ui/language";
import { type Notice, notify, withdraw } from "../../ui/notices";
import type { Place } from "../../work/places";
import type { Session } from "../../work/session";

const t = messages(
  {
    how: "To add a puzzle to your lesson, open one or make one, and press its “Add to…” button.",
    cancel: "Cancel, and go back to the lesson",
  },
  {
    how: "퍼즐을 열거나 새로 만든 뒤 “수업에 추가” 버튼을 누르세요.",
    cancel: "취소하고 수업으로 돌아가기",
  },
);

const PUZZLE_PLACES: Place[] = ["puzzles", "trying", "setting"];

export async function choosePuzzle(session: Session): Promise<void> {
  await session.goTo("puzzles");
  const notice: Notice = {
    text: () => t.how,
    stays: true,
    action: { label: () => t.cancel, run: () => session.goTo("writing") },
  };
  notify(notice);
  const stop = session.place.subscribe((place) => {
    if (PUZZLE_PLACES.includes(place)) return;
    withdraw(notice);
    queueMicrotask(() => stop());
  });
}
