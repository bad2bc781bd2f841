//! Decides which hand-ins count. Each student's last one does, unless the teacher has chosen otherwise.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::gather::FoundHandIn;

/// The ids of the hand-ins that the teacher has decided on.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TeacherChoices {
    pub dropped: Vec<u32>,
    /// These count even if a later hand-in has the same name, because two students may share a name.
    pub counted: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum HandInStatus {
    Counted,
    /// A later hand-in has the same name.
    Replaced,
    Dropped,
}

/// Returns the status of each hand-in. `hand_ins` must be in the order in which they arrived.
pub(super) fn statuses(hand_ins: &[FoundHandIn], choices: &TeacherChoices) -> Vec<HandInStatus> {
    let mut later_names = BTreeSet::new();
    let status = |FoundHandIn { id, hand_in, .. }: &FoundHandIn| {
        if choices.dropped.contains(id) {
            return HandInStatus::Dropped;
        }
        let name: String = hand_in.name.to_lowercase().split_whitespace().collect();
        if later_names.insert(name) || choices.counted.contains(id) {
            HandInStatus::Counted
        } else {
            HandInStatus::Replaced
        }
    };
    let mut statuses: Vec<_> = hand_ins.iter().rev().map(status).collect();
    statuses.reverse();
    statuses
}
