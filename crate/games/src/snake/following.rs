//! What the checker needs to follow a student's Snake program.

use gridstep_core::timeline::Timeline;
use gridstep_core::traits::{Following, MovingPiece, Paths, Stride};
use gridstep_core::{Launch, Phrase};

use super::SnakeEvent::*;
use super::{Setup, SnakeEvent};

impl Following for Setup {
    const PATHS: Paths = Paths::One;
    const STEP_NAME: Phrase = Phrase::new("Second", "초");
    const PIECE_NAME: Phrase = Phrase::new("snake", "뱀");
    /// Each input has an early apple, so that the tail and the head are on different cells. One game ends in the body.
    /// Its apples are listed out of order, because otherwise storing them would look like the snake's path.
    const CALIBRATION_INPUTS: &'static [&'static str] = &[
        "7/2/1 2/4 5/6/4 D/8 D/10 D/12 L/13 L/16 L",
        "8/6/3 3/1 4/3 4/1 2/2 4/1 3/4/3 D/5 D/6 D/20 L",
        "6/1/1 3/4/2 D/4 L/6 L/7 L",
    ];

    fn right_path(&self, launch: Option<Launch>, last: usize) -> Option<Timeline<SnakeEvent>> {
        self.timeline(launch, last).ok()?
    }

    /// A program may test for the crash without looking at the cell.
    fn stride(events: &[SnakeEvent]) -> Stride {
        Stride { is_optional: matches!(events.last(), Some(Ended { .. })), reverses: false }
    }
}
