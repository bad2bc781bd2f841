//! How programs for Pinball are followed.

use gridstep_core::play::Frame;
use gridstep_core::traits::{Following, Stride};
use gridstep_core::{Phrase, Point, phrase};

use super::PinballEvent::*;
use super::{Cell, Face, Layout, PinballCause, PinballEvent};

impl Following for Layout {
    const LOGGED: &'static [&'static str] = &["sr", "sc", "r", "c", "score"];
    /// A program that never gets out of a wormhole still shows itself on the first.
    const GAUGES: &'static [&'static str] = &[
        "1/5/0 0 0 0 0/0 2 0 3 0/0 0 0 0 0/0 1 0 0 5/0 0 0 0 0",
        "1/5/0 0 0 3 0/0 6 0 0 0/2 0 0 0 -1/0 0 5 6 0/1 0 0 4 0",
    ];
    const STEP: Phrase = Phrase::new("Step", "번째 이동");

    fn stride(events: &[PinballEvent]) -> Stride {
        match events.last() {
            Some(&Bounced { face, .. }) => {
                Stride { is_optional: face == Face::Wall, reverses: face != Face::Slope }
            }
            Some(Teleported { .. } | Ended { cause: PinballCause::LaunchCell }) => {
                Stride { is_optional: true, reverses: false }
            }
            _ => Stride::default(),
        }
    }

    fn sentence(events: &[PinballEvent], frame: Frame, cell: &dyn Fn(Point) -> String) -> Phrase {
        let (entered, exit, way) = (cell(frame.entered), cell(frame.at), frame.direction.symbol());
        match events.last() {
            Some(Bounced { face: Face::Wall, .. }) => phrase!(
                "The ball meets the wall at {entered} and comes back.",
                "공은 {entered}의 벽에 부딪혀 되돌아옵니다."
            ),
            Some(Bounced { block, .. }) => phrase!(
                "The ball meets block {block} at {entered} and leaves it {way}.",
                "공은 {entered}의 {block}번 블록에 부딪혀 {way} 방향으로 갑니다."
            ),
            Some(Teleported { wormhole }) => phrase!(
                "The ball takes wormhole {wormhole} from {entered} to {exit}.",
                "공은 {entered}의 {wormhole}번 웜홀에 들어가 {exit}에서 나옵니다."
            ),
            Some(Ended { cause: PinballCause::BlackHole }) => phrase!(
                "The ball falls into the black hole at {entered} and the game ends.",
                "공은 {entered}의 블랙홀에 빠지고 게임이 끝납니다."
            ),
            Some(Ended { .. }) => phrase!(
                "The ball is back on its launch cell {entered} and the game ends.",
                "공은 출발 칸 {entered}에 돌아오고 게임이 끝납니다."
            ),
            _ => phrase!("The ball rolls {way} to {entered}.", "공은 {way} 방향으로 {entered} 칸에 갑니다."),
        }
    }

    fn lead(events: &[PinballEvent], frame: Frame, cell: &dyn Fn(Point) -> String) -> Option<Phrase> {
        let at = cell(frame.at);
        Some(match events.last()? {
            Bounced { face: Face::Wall, .. } => Phrase::new("After the wall", "벽에 부딪힌 뒤"),
            Bounced { block, .. } => phrase!("After block {block}", "{block}번 블록에 부딪힌 뒤"),
            Teleported { .. } => phrase!("Out of the wormhole at {at}", "{at}의 웜홀에서 나온 뒤"),
            _ => return None,
        })
    }

    fn exit(&self, at: Point) -> Point {
        let wormhole = at.is_on_board(self.size()).then(|| self[at]).filter(|cell| Cell::is_wormhole(*cell));
        wormhole.and_then(|cell| self.find(cell).find(|&end| end != at)).unwrap_or(at)
    }
}
