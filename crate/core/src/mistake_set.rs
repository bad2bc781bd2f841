//! Sets of mistakes.

use serde::{Deserialize, Serialize};

/// A mistake's position in its game's catalogue. Links store it, so new mistakes go at the end.
pub type Mistake = u16;

/// A set of one game's mistakes, kept in the catalogue's order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(from = "Vec<Mistake>")]
pub struct Mistakes(#[cfg_attr(feature = "typescript", tsify(type = "number[]"))] Vec<Mistake>);

impl Mistakes {
    pub const NONE: Self = Self(Vec::new());

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, mistake: Mistake) -> bool {
        self.0.contains(&mistake)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Mistake> {
        self.0.iter().copied()
    }

    pub fn with(&self, mistake: Mistake) -> Self {
        self.iter().chain([mistake]).collect()
    }

    pub fn without(&self, mistake: Mistake) -> Self {
        self.iter().filter(|&other| other != mistake).collect()
    }
}

impl FromIterator<Mistake> for Mistakes {
    fn from_iter<I: IntoIterator<Item = Mistake>>(mistakes: I) -> Self {
        let mut set = Vec::new();
        for mistake in mistakes {
            if let Err(place) = set.binary_search(&mistake) {
                set.insert(place, mistake);
            }
        }
        Self(set)
    }
}

impl From<Vec<Mistake>> for Mistakes {
    fn from(mistakes: Vec<Mistake>) -> Self {
        mistakes.into_iter().collect()
    }
}

impl From<Mistake> for Mistakes {
    fn from(mistake: Mistake) -> Self {
        Self(vec![mistake])
    }
}
