//! The mistakes that people make with Robot vacuum.

use gridstep_core::problem::prelude::*;

use super::{DIRTY, Rules};

pub fn make(id: &str, rules: &mut Rules) {
    match id {
        "turns-right" => rules.turn = |_, robot| robot.direction.turned(Side::Right),
        "turns-while-backing" => rules.direction_after_backing = Direction::reversed,
        "cleaned-is-wall" => rules.blocks_backing = |cell| cell != DIRTY,
        "looks-before-turning" => {
            rules.turn = |room, Launch { at, direction }| {
                if room[at.neighbour(direction)] == DIRTY { direction } else { direction.turned(Side::Left) }
            };
        }
        _ => {}
    }
}

pub const CATALOGUE: &[MistakeEntry] = &[
    MistakeEntry::new(
        "turns-right",
        ["Turns right instead of left", "왼쪽이 아니라 오른쪽으로 돌게 함"],
        [
            "If your robot faces 0 (up), which way does it face after one turn?",
            "0(위쪽) 다음에 어느 방향을 보게 되나요?",
        ],
        [
            "The robot turns clockwise. The directions 0 to 3 run clockwise, so a left turn is (d + 3) % 4.",
            "로봇이 시계 방향으로 돕니다. 방향 0~3이 시계 방향 순서이므로 왼쪽으로 돌면 (d + 3) % 4입니다.",
        ],
    ),
    MistakeEntry::new(
        "turns-while-backing",
        ["Turns round while backing up", "후진하면서 방향을 바꿈"],
        [
            "Which way does the robot face after it has backed up?",
            "후진한 뒤에 로봇은 어느 쪽을 보고 있나요?",
        ],
        [
            "The program changes the robot’s direction when it backs up. The robot must keep facing the same way.",
            "후진 방향을 로봇의 방향으로 저장합니다. 로봇은 보는 방향을 유지한 채 후진해야 합니다.",
        ],
    ),
    MistakeEntry::new(
        "cleaned-is-wall",
        ["Treats a cleaned cell as a wall", "청소한 칸을 벽으로 처리함"],
        ["Can your array tell a cleaned cell from a wall?", "배열에서 청소한 칸과 벽을 구별할 수 있나요?"],
        [
            "The robot stops when a cleaned cell is behind it. Only a wall stops it, so mark cleaned cells with another value.",
            "뒤쪽이 청소한 칸이어도 멈춥니다. 벽일 때만 멈춰야 하므로 청소한 칸은 다른 값으로 표시하세요.",
        ],
    ),
    MistakeEntry::new(
        "looks-before-turning",
        ["Looks ahead before turning", "돌기 전에 앞 칸부터 확인함"],
        ["The cell ahead is dirty. Does the robot go straight there?", "앞 칸이 더러우면 곧바로 전진하나요?"],
        [
            "The robot goes straight on if the cell ahead is dirty. It must always turn left first, so that cell is tried last.",
            "앞 칸이 더러우면 그대로 전진합니다. 항상 왼쪽으로 먼저 돌아야 하므로 원래의 앞 칸은 마지막에 확인합니다.",
        ],
    ),
];
