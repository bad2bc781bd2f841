//! Houses (Baekjoon 2667): the groups of houses that touch each other, and their sizes.
//!
//! It is flood fill. A scan looks for a house that is in no group yet, and a search from there finds the rest of its
//! group. Each house is visited once, so it takes O(N²).

mod mistakes;

use std::collections::VecDeque;

use gridstep_core::problem::prelude::*;

const EMPTY: i16 = 0;
const HOUSE: i16 = 1;
const GROUP_LAYER: usize = 0;

pub struct Houses;

type Group = Vec<Point>;

pub struct Rules {
    neighbours: fn(Point) -> Vec<Point>,
    /// The fewest houses that count as a group.
    smallest_group: usize,
    size: fn(&Group) -> usize,
    sort: fn(&mut [Group]),
}

impl Problem for Houses {
    const DECLARATION: &'static Declaration = &DECLARATION;
    const MISTAKES: &'static [MistakeEntry] = mistakes::CATALOGUE;
    const TEXTS: Texts = problem_texts! {
        titles: ["단지 번호 붙이기"],
        identifying_inputs: [VILLAGE, TWO_STREETS],
    };

    type Rules = Rules;
    const RULES: Rules = Rules {
        neighbours: |at| at.neighbours().into(),
        smallest_group: 1,
        size: Vec::len,
        sort: |groups| groups.sort_by_key(Vec::len),
    };

    fn solve(input: &GridInput, rules: &Rules, show: &mut impl Recorder) -> Result<Vec<i64>, Stopped> {
        let (mut is_new_house, mut groups) = (input.board.map(|cell| cell == HOUSE), Vec::new());
        show.step(&START)?;
        for first in Point::all(input.size()) {
            if is_new_house[first] {
                let group = fill(first, groups.len() as i32 + 1, &mut is_new_house, rules, show)?;
                groups.extend(Some(group).filter(|group| group.len() >= rules.smallest_group));
            }
        }
        show.focus(None);
        show.variable("groups", groups.len() as i32);
        show.step(&COUNTS)?;

        (rules.sort)(&mut groups);
        let mut output = vec![groups.len() as i64];
        for group in &groups {
            let size = (rules.size)(group);
            group.iter().for_each(|&at| show.highlight(at));
            show.variable("printed", output.len() as i32);
            show.variable("size", size as i32);
            show.step(&PRINTS)?;
            output.push(size as i64);
        }
        Ok(output)
    }

    fn make_mistake(mistake: &MistakeEntry, rules: &mut Rules) {
        mistakes::make(mistake.id, rules);
    }
}

/// Returns the houses that can be reached from `first`, and marks them.
fn fill(
    first: Point,
    number: i32,
    is_new_house: &mut Grid<bool>,
    rules: &Rules,
    show: &mut impl Recorder,
) -> Result<Group, Stopped> {
    let (mut group, mut queue) = (vec![first], VecDeque::from([first]));
    is_new_house[first] = false;
    show.enqueue(GROUP_LAYER, first);
    show.set_in_layer(GROUP_LAYER, first, number);
    show.focus(Some(first));
    show.variable("groups", number);
    show.variable("size", 1);
    show.step(&FINDS)?;
    while let Some(here) = queue.pop_front() {
        show.dequeue();
        for next in (rules.neighbours)(here) {
            if is_new_house[next] {
                is_new_house[next] = false;
                group.push(next);
                queue.push_back(next);
                show.enqueue(GROUP_LAYER, next);
                show.set_in_layer(GROUP_LAYER, next, number);
                show.arrow(GROUP_LAYER, here, next);
            }
        }
        show.variable("size", group.len() as i32);
        show.step(if queue.is_empty() { &COMPLETES } else { &VISITS })?;
    }
    Ok(group)
}

static START: Step = Step::new(
    "start",
    "We scan the board row by row, looking for a house that is not in a group yet.",
    "한 행씩 훑으며 아직 단지에 속하지 않은 집을 찾습니다.",
);
static FINDS: Step = Step::new(
    "find",
    "The scan finds a new house at *{at}*. It starts *group {groups}*, and goes into the queue.",
    "*{at}* 칸에서 새 집을 찾았습니다. *{groups}번 단지*의 첫 집으로 큐에 넣습니다.",
);
static VISITS: Step = Step::new(
    "visit",
    "Take *{at}* from the queue and add any new houses beside it to group {groups}. The group’s size is now *{size}*.",
    "큐에서 *{at}* 칸을 꺼내고, 이웃한 새 집을 {groups}번 단지에 넣습니다. 지금까지 *{size}채*입니다.",
);
static COMPLETES: Step = Step::new(
    "visit",
    "Take {at} from the queue. The queue is now empty, so *group {groups}* is complete. Its size is *{size}*.",
    "{at} 칸을 꺼내자 큐가 비었습니다. *{groups}번 단지*는 모두 *{size}채*입니다.",
)
.ending_round();
static COUNTS: Step = Step::new(
    "count",
    "The scan has reached the end. The number of groups is printed first: *{groups}*.",
    "끝까지 훑었습니다. 먼저 단지의 수를 출력합니다: *{groups}*",
)
.ending_round();
static PRINTS: Step = Step::new(
    "print",
    "The sizes are printed in order. The marked group is number {printed} of {groups}, and its size is *{size}*.",
    "단지의 크기를 차례로 출력합니다. {groups}개 중 {printed}번째는 표시한 단지입니다: *{size}*",
)
.ending_round();

const VILLAGE: &str = "7/1110011/1010001/1110101/0100100/0110001/1001011/1101000";
const TWO_STREETS: &str = "5/11100/00000/11110/10010/00011";

const HOUSE_SHAPE: &str = "M12 2 1 12h3v10h16V12h3z";

const DECLARATION: Declaration = Declaration {
    about: About {
        name: "houses",
        number: 2667,
        title: Phrase::new("Houses", "단지번호붙이기"),
        topic: Phrase::new("flood fill", "플러드 필"),
        question: Phrase::new("How many groups of houses are there?", "단지는 몇 개일까?"),
        summary: Phrase::new(
            "Houses that share a side form a group. Print how many groups there are, and then their sizes.",
            "변을 맞댄 집들이 한 단지입니다. 단지의 수와 각 단지의 크기를 출력합니다.",
        ),
        unit: Phrase::new("groups", "개 단지"),
        variables: &["groups", "size", "printed"],
        count: Phrase::new("so far", "지금까지"),
        rounds: Phrase::new("By group", "단지별로"),
        next: Some(Phrase::new(
            "Which house is visited next, not counting the current one?",
            "지금 집을 빼고, 다음에 방문할 집은 어디일까요?",
        )),
    },
    format: Format::new(&[&[HeaderNumber::side("N", [5, 25]).accepting([5, 50])]])
        .with_digit_rows()
        .with_counted_output(),
    look: Look {
        cells: &[
            CellStyle::new(EMPTY, "Empty", "빈칸", Colour::Floor),
            CellStyle::new(HOUSE, "House", "집", Colour::Wall)
                .with_shape(HOUSE_SHAPE)
                .with_coloured_icon("M10 22v-7h4v7", Colour::Floor),
        ],
        layers: &[Layer {
            name: Phrase::new("Group", "단지"),
            cells: &[CellStyle::new(HOUSE, "Group", "단지", Colour::Blue)
                .with_shape(HOUSE_SHAPE)
                .with_scale(Scale::Groups)],
        }],
        piece: None,
        marks: &[
            MarkStyle::JUST_TAKEN,
            MarkStyle::QUEUE,
            MarkStyle::REACHED_FROM,
            MarkStyle::new(MarkKind::Highlight, "Being printed", "출력 중인 단지"),
        ],
    },
    examples: &[
        ExampleInput::new("A village", "작은 마을", VILLAGE),
        ExampleInput::new(
            "Diagonal houses are not connected",
            "대각선은 이어지지 않는다",
            "5/11000/11000/00110/00110/00001",
        ),
        ExampleInput::new("A ring is one group", "고리 모양도 한 단지", "5/11111/10001/10101/10001/11111"),
        ExampleInput::new("Two streets", "두 골목", TWO_STREETS),
    ],
};
