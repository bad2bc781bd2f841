//! The macro that turns the list of games into enums over all games (`GameId`, `Case`, `Edit` and so on), and into the
//! macros `with_case!` and `with_game!`, which call a game's own code.
//!
//! Dispatch is a `match`, not a trait object, so that a WebAssembly module holds only the parts that it calls.

macro_rules! games {
    ($($Game:ident in $folder:ident $(: $Case:ident, $Event:ident, $Cause:ident, $Edit:ident)?;)+) => {
        use gridstep_core::frames::StepEvent;
        use gridstep_core::problem::ProblemEdit;
        use gridstep_core::{Point, Size};
        use serde::{Deserialize, Serialize};
        $(pub mod $folder;)+
        $($(use $folder::{$Cause, $Edit, $Event};)?)+

        /// The type of each game's cases, under the game's name.
        #[doc(hidden)]
        pub mod case_types {
            $(crate::any::list::case_type!($Game, $folder $(, $Case)?);)+
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        pub enum GameId {
            $($Game,)+
        }

        impl GameId {
            pub const ALL: [Self; [$(Self::$Game),+].len()] = [$(Self::$Game),+];
        }

        /// One test case of any game: what documents, links and files hold.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Case {
            $($Game(case_types::$Game),)+
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(untagged)]
        pub enum GameEvent {
            $($($Game($Event),)?)+
            Problem(StepEvent),
        }

        /// Why a game ended.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(untagged)]
        pub enum Cause {
            $($($Game($Cause),)?)+
        }

        /// An action of the editor, as data.
        #[derive(Clone, Copy, Debug, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        pub enum Edit {
            Paint { from: Point, to: Point, value: i16 },
            Resize(Size),
            $($($Game($Edit),)?)+
            Problem(ProblemEdit),
        }

        $(impl ListedGame for case_types::$Game {
            const ID: GameId = GameId::$Game;

            fn in_case(case: &Case) -> Option<&Self> {
                if let Case::$Game(typed) = case { Some(typed) } else { None }
            }

            fn into_case(self) -> Case {
                Case::$Game(self)
            }

            crate::any::list::conversions!($($Game, $Cause)?);
        })+

        /// `with_case!(case, typed => …)` runs its body with `typed` bound to the case in its game's own type.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! match_on_case {
            ($case:expr, $typed:ident => $body:expr) => {
                match $case {
                    $($crate::Case::$Game($typed) => $body,)+
                }
            };
        }

        /// `with_game!(game, G => …)` runs its body with `G` standing for the type of the game's cases.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! match_on_game {
            ($game:expr, $G:ident => $body:expr) => {
                match $game {
                    $($crate::GameId::$Game => {
                        type $G = $crate::case_types::$Game;
                        $body
                    })+
                }
            };
        }

        // Rust lets a macro that another macro has made be imported only under a second name.
        pub use {match_on_case as with_case, match_on_game as with_game};
    };
}

macro_rules! case_type {
    ($Game:ident, $folder:ident) => {
        pub type $Game = gridstep_core::problem::ProblemCase<crate::$folder::$Game>;
    };
    ($Game:ident, $folder:ident, $Case:ident) => {
        pub type $Game = crate::$folder::$Case;
    };
}

/// The members of `ListedGame` that convert events, causes and edits. All problems share one kind of each.
macro_rules! conversions {
    () => {
        crate::any::list::conversions!(Problem);

        fn any_cause(cause: Self::Cause) -> Cause {
            match cause {}
        }
    };
    ($Variant:ident, $Cause:ident) => {
        crate::any::list::conversions!($Variant);

        fn any_cause(cause: $Cause) -> Cause {
            Cause::$Variant(cause)
        }
    };
    ($Variant:ident) => {
        fn in_edit(edit: Edit) -> Option<Self::Edit> {
            if let Edit::$Variant(typed) = edit { Some(typed) } else { None }
        }

        fn any_event(event: Self::Event) -> GameEvent {
            GameEvent::$Variant(event)
        }
    };
}

pub(crate) use {case_type, conversions, games};
