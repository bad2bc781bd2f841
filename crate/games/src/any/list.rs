//! The macro that turns the list of games into enums over all games (`GameId`, `Case`, `Edit` and so on), and into the
//! macros `with_case!` and `with_game!`, which call a game's own code.
//!
//! Dispatch is a `match`, not a trait object, so that a WebAssembly module holds only the parts that it calls.

macro_rules! games {
    ($($Game:ident in $folder:ident: $Case:ident, $Event:ident, $Cause:ident, $Edit:ident;)+) => {
        use serde::{Deserialize, Serialize};

        $(use $folder::{$Cause, $Edit, $Event};)+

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
            $($Game($folder::$Case),)+
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(untagged)]
        pub enum GameEvent {
            $($Game($Event),)+
        }

        /// Why a game ended.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(untagged)]
        pub enum Cause {
            $($Game($Cause),)+
        }

        /// An action of the editor, as data.
        #[derive(Clone, Copy, Debug, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        pub enum Edit {
            Paint { from: gridstep_core::Point, to: gridstep_core::Point, value: i8 },
            Resize(u16),
            $($Game($Edit),)+
        }

        $(impl ListedGame for $folder::$Case {
            const ID: GameId = GameId::$Game;

            fn in_case(case: &Case) -> Option<&Self> {
                if let Case::$Game(typed) = case { Some(typed) } else { None }
            }

            fn in_edit(edit: Edit) -> Option<$Edit> {
                if let Edit::$Game(typed) = edit { Some(typed) } else { None }
            }

            fn into_case(self) -> Case {
                Case::$Game(self)
            }

            fn any_event(event: $Event) -> GameEvent {
                GameEvent::$Game(event)
            }

            fn any_cause(cause: $Cause) -> Cause {
                Cause::$Game(cause)
            }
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
                        type $G = $crate::$folder::$Case;
                        $body
                    })+
                }
            };
        }

        // Rust lets a macro that another macro has made be imported only under a second name.
        pub use {match_on_case as with_case, match_on_game as with_game};
    };
}

pub(crate) use games;
