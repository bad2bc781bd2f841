//! Every rule of gridstep, once: the two games, their solvers, the text reader and the link format.
//!
//! The crate does no I/O, reads no clock and holds no prose. What goes wrong is a [`Problem`], which
//! the command line and the page put into words. Start reading at [`pinball::Board::step`] and
//! [`snake::Snake`].
//!
//! It serves the command line and the WebAssembly modules of this workspace and is not published.

pub mod budget;
pub mod case;
pub mod document;
pub mod edit;
pub mod game;
pub mod generate;
pub mod grid;
pub mod hunt;
pub mod limits;
pub mod link;
pub mod mistakes;
pub mod pinball;
pub mod problem;
pub mod puzzle;
pub mod random;
pub mod route;
pub mod snake;
pub mod solution;
pub mod text;
pub mod timeline;

pub use case::{Case, GameId};
pub use document::Document;
pub use game::{Event, Game};
pub use grid::{Direction, Point, Side};
pub use problem::Problem;
