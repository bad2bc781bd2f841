//! What the checker needs to follow a student's Pinball program.

use gridstep_core::timeline::Timeline;
use gridstep_core::traits::{Following, MovingPiece, Paths, Stride};
use gridstep_core::{Launch, Phrase, Point};

use super::PinballEvent::*;
use super::{Cell, Face, Layout, PinballCause, PinballEvent};

impl Following for Layout {
    const PATHS: Paths = Paths::OnePerLaunch;
    const CHANGES_BOARD: bool = false;
    const PIECE_NAME: Phrase = Phrase::new("ball", "공");
    const LOGGED: &'static [&'static str] = &["sr", "sc", "r", "c", "score"];
    /// The first input has no wormhole, so it also works for a program that gets stuck in one.
    const CALIBRATION_INPUTS: &'static [&'static str] = &[
        "1/5/0 0 0 0 0/0 2 0 3 0/0 0 0 0 0/0 1 0 0 5/0 0 0 0 0",
        "1/5/0 0 0 3 0/0 6 0 0 0/2 0 0 0 -1/0 0 5 6 0/1 0 0 4 0",
    ];

    fn right_path(&self, launch: Option<Launch>, last: usize) -> Option<Timeline<PinballEvent>> {
        self.timeline(launch, last).ok()?
    }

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

    fn exit(&self, at: Point) -> Point {
        let wormhole = at.is_on_board(self.size()).then(|| self[at]).filter(|cell| Cell::is_wormhole(*cell));
        wormhole.and_then(|cell| self.find(cell).find(|&end| end != at)).unwrap_or(at)
    }
}
