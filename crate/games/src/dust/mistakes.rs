//! The mistakes that people make with Fine dust.

use gridstep_core::problem::prelude::*;

use super::{PURIFIER, Rules, blow};

pub fn make(id: &str, rules: &mut Rules) {
    match id {
        "spreads-in-place" => rules.spread = spread_in_place,
        "spreads-into-purifier" => {
            rules.spread = |room| {
                let mut next = super::spread(room);
                for at in Point::all(room.size()).filter(|&at| room[at] > 0) {
                    next[at] -=
                        room[at] / 5 * i16::from(at.neighbours().iter().any(|&to| room[to] == PURIFIER));
                }
                next
            };
        }
        "loses-corner" => {
            rules.blow = |room, ring| {
                blow(room, ring);
                let corner = usize::from(room.size().columns) - 1;
                room[ring[corner + 1]] = room[ring[corner]];
            };
        }
        "no-clean-air" => {
            rules.blow = |room, ring| {
                blow(room, ring);
                room[ring[1]] = room[ring[2]];
            };
        }
        "counts-purifier" => rules.amount = |cell| cell,
        _ => {}
    }
}

fn spread_in_place(room: &Grid<i16>) -> Grid<i16> {
    let mut room = room.clone();
    for at in Point::all(room.size()) {
        let share = room[at].max(0) / 5;
        for to in at.neighbours() {
            if room[to] >= 0 {
                (room[to], room[at]) = (room[to].saturating_add(share), room[at] - share);
            }
        }
    }
    room
}

pub const CATALOGUE: &[MistakeEntry] = &[
    MistakeEntry::new(
        "spreads-in-place",
        ["Spreads the dust one cell at a time in the same array", "한 배열에서 차례로 확산시킴"],
        [
            "Can dust that a cell has just received spread again in the same second?",
            "방금 받은 미세먼지가 같은 초에 또 확산되지 않나요?",
        ],
        [
            "The program changes the array while it reads it, so a cell passes on dust that it has only just received. Write the new amounts to a second array.",
            "배열을 읽는 도중에 값을 바꿔서, 방금 받은 미세먼지까지 확산됩니다. 확산 결과는 별도의 배열에 쓰세요.",
        ],
    ),
    MistakeEntry::new(
        "spreads-into-purifier",
        ["Spreads into the purifier", "공기청정기 칸으로도 확산시킴"],
        [
            "How many neighbours does the cell beside the purifier give dust to?",
            "공기청정기 옆 칸은 몇 방향으로 확산되나요?",
        ],
        [
            "A cell beside the purifier gives dust to it, and that dust is lost. Dust must not spread into the purifier, just as it does not spread into a wall.",
            "공기청정기 옆 칸이 그쪽으로도 나눠 줘서 그만큼이 사라집니다. 공기청정기 쪽으로는 벽처럼 확산되지 않습니다.",
        ],
    ),
    MistakeEntry::new(
        "loses-corner",
        ["Overwrites a corner when it moves the air", "순환 경로의 모서리를 덮어씀"],
        [
            "In which order do you shift the four sides of the air’s loop?",
            "경로의 네 변을 어떤 순서로 밀고 있나요?",
        ],
        [
            "The corner at the end of the purifier’s row is overwritten before it is copied, so its dust is lost. Start with the side that enters the purifier, and work backwards against the air flow.",
            "공기청정기 행의 오른쪽 끝 칸을 옮기기 전에 덮어써서 그 칸의 미세먼지가 사라집니다. 공기청정기로 들어가는 변부터 바람의 반대 순서로 미세요.",
        ],
    ),
    MistakeEntry::new(
        "no-clean-air",
        ["Does not clear the cell next to the purifier", "공기청정기 옆 칸을 비우지 않음"],
        [
            "What is in the cell to the right of the purifier after the air has moved?",
            "순환이 끝난 뒤 공기청정기 오른쪽 칸에는 무엇이 있나요?",
        ],
        [
            "The cell to the right of the purifier keeps its dust, so that dust is counted twice. The air that leaves the purifier is clean: set that cell to 0.",
            "공기청정기 오른쪽 칸에 미세먼지가 그대로 남아 두 번 세어집니다. 나오는 바람은 깨끗하므로 그 칸을 0으로 만드세요.",
        ],
    ),
    MistakeEntry::new(
        "counts-purifier",
        ["Adds the purifier to the total", "합계에 공기청정기를 포함함"],
        ["Which cells do you add up at the end?", "마지막에 어떤 칸들을 더하나요?"],
        [
            "The sum includes the two cells of -1, so the answer is 2 too small. Add only the positive cells.",
            "-1인 두 칸까지 더해서 답이 2 작습니다. 양수인 칸만 더하세요.",
        ],
    ),
];
