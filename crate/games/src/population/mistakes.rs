//! The mistakes that people make with Population.

use gridstep_core::problem::prelude::*;

use super::{Border, Differences, Group, Rules, fill, groups, share_out};

pub fn make(id: &str, rules: &mut Rules) {
    match id {
        "averages-too-early" => rules.groups = groups_of_changing_land,
        "one-average" => rules.groups = |land, opens, borders| vec![groups(land, opens, borders).concat()],
        "excludes-least" => rules.least_difference = |least| least + 1,
        "excludes-greatest" => rules.greatest_difference = |greatest| greatest - 1,
        "day-too-many" => rules.days = |days| days + 1,
        _ => {}
    }
}

/// Searches from each country in turn, with the numbers that the earlier searches have left.
fn groups_of_changing_land(land: &Grid<i16>, opens: &Differences, _borders: &[Border]) -> Vec<Group> {
    let (mut land, mut groups) = (land.clone(), Vec::new());
    for first in Point::all(land.size()) {
        let group = fill(&land, opens, first, &mut Grid::new(land.size(), false));
        if group.len() > 1 {
            share_out(&mut land, &group, &mut Silent);
            groups.push(group);
        }
    }
    groups
}

pub const CATALOGUE: &[MistakeEntry] = &[
    MistakeEntry::new(
        "averages-too-early",
        [
            "Opens borders using populations that changed that day",
            "그날 이미 바뀐 인구로 국경을 또 열어 버림",
        ],
        ["Can a country join two groups on one day?", "한 나라가 하루에 두 연합에 들어갈 수 있나요?"],
        [
            "The program writes a group’s average before it has found the other groups of that day, and a later search includes the same countries again. Use one visited array for the whole day.",
            "다른 연합을 다 찾기 전에 평균을 적고, 그 나라들이 뒤의 탐색에 또 들어갑니다. 방문 배열은 하루에 하나만 쓰세요.",
        ],
    ),
    MistakeEntry::new(
        "one-average",
        ["Takes one average for all groups", "모든 연합을 합쳐 평균을 냄"],
        [
            "When do you reset the sum and the list of countries?",
            "인구의 합과 나라 목록을 언제 초기화하나요?",
        ],
        [
            "The program calculates one average for all countries with an open border. Calculate a separate average for each connected group.",
            "국경이 열린 나라를 모두 합쳐 평균을 하나만 냅니다. 서로 이어지지 않은 연합은 평균을 따로 구하세요.",
        ],
    ),
    MistakeEntry::new(
        "excludes-least",
        ["Keeps a border closed when the difference is exactly L", "차이가 L일 때 국경을 열지 않음"],
        ["What if two neighbours differ by exactly L?", "인구 차이가 정확히 L이면 어떻게 되나요?"],
        [
            "The test uses < where it needs <=. A difference of exactly L opens the border.",
            "<= 대신 <로 비교하고 있습니다. 차이가 정확히 L일 때도 국경이 열립니다.",
        ],
    ),
    MistakeEntry::new(
        "excludes-greatest",
        ["Keeps a border closed when the difference is exactly R", "차이가 R일 때 국경을 열지 않음"],
        ["What if two neighbours differ by exactly R?", "인구 차이가 정확히 R이면 어떻게 되나요?"],
        [
            "The test uses < where it needs <=. A difference of exactly R opens the border.",
            "<= 대신 <로 비교하고 있습니다. 차이가 정확히 R일 때도 국경이 열립니다.",
        ],
    ),
    MistakeEntry::new(
        "day-too-many",
        ["Counts the day on which nobody moves", "이동이 없는 날까지 셈"],
        ["What do you print if no border ever opens?", "국경이 한 번도 열리지 않으면 무엇을 출력하나요?"],
        [
            "The answer is 1 too large. Count a day only if at least one border has opened.",
            "답이 1 큽니다. 국경이 하나라도 열린 날만 세세요.",
        ],
    ),
];
