//! The games, a folder each, and the only list of them.

mod case;
mod list;
mod packed;

pub mod pinball;
pub mod snake;

pub use case::Listed;

// Each with the types of its case, event, cause and edit. Links store a game by its position, so new ones go last.
list::games! {
    Pinball in pinball: Layout, PinballEvent, PinballCause, PinballEdit;
    Snake in snake: Setup, SnakeEvent, SnakeCause, SnakeEdit;
}
