//! Tests what all declared problems share: reading, editing, generating and the replay.
//! In these tests `/` stands for a line break.

mod common;

use gridstep_core::declaration::Declaration;
use gridstep_core::frames::Grids;
use gridstep_core::problem::ProblemEdit;
use gridstep_core::random::Random;
use gridstep_core::traits::Displaying;
use gridstep_core::{Direction, InputError, Launch, Point, Size};
use gridstep_games::GameId::{
    self, Breakwall, Dust, Houses, Maze, Population, Shark, Tiles, Tomatoes, Vacuum, Virus,
};
use gridstep_games::generate::{Generator, random_case, small_cases};
use gridstep_games::text::{Options, read, read_line, write_like_judge};
use gridstep_games::view::{CaseView, Recording};
use gridstep_games::{Case, Edit, with_game};

use common::*;

const ROOM: &str = "4 4/2 2 0/1 1 1 1/1 1 0 1/1 0 0 1/1 1 1 1";
const MAZE: &str = "2 3/011/110";
const DUST: &str = "6 6 1/0 0 0 0 0 0/0 0 0 9 0 0/-1 0 0 0 0 0/-1 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0";

const TOWN: &str = "5/11000/01000/00000/00010/00000";

fn problems() -> impl Iterator<Item = (GameId, &'static Declaration)> {
    GameId::ALL.into_iter().filter_map(|game| Some((game, with_game!(game, G => G::DECLARATION)?)))
}

fn recording(case: &Case) -> Recording {
    case.record(None, usize::MAX).unwrap().unwrap()
}

/// Returns the line, the column and the English message of the error.
fn refusal(text: &str, options: Options) -> (u32, u32, String) {
    let error = read(&text.replace('/', "\n"), options).expect_err(text);
    let (line, column) = error.place.as_ref().map_or((0, 0), |place| (place.line, place.column));
    (line, column, error.kind.clause(error.place.as_ref().map_or("", |place| &place.text)).en.into())
}

#[test]
fn inputs_are_read_as_people_bring_them() {
    for (game, clean, text) in [
        (Breakwall, MAZE, "2 3/0 1 1/1 1 0"),
        (Breakwall, MAZE, "\u{feff}2\t3 \r//011\r/110"),
        (Breakwall, MAZE, "2 3 011 110"),
        (Breakwall, MAZE, "2 3/[[0, 1, 1], [1, 1, 0]]"),
        (Breakwall, MAZE, "２ ３/０１１/１１０"),
        (Breakwall, MAZE, "예제 입력 1/2 3/011/110"),
        (Breakwall, MAZE, "```/2 3/011/110/```"),
        (Breakwall, MAZE, "# 2 3/# 011/# 110"),
        (Breakwall, MAZE, "2206 벽 부수고 이동하기/2 3/011/110"),
        (Vacuum, ROOM, "4 4/2 2 0/1111/1101/1001/1111"),
        (Vacuum, ROOM, "4,4/2,2,0/1,1,1,1/1,1,0,1/1,0,0,1/1,1,1,1"),
        (Vacuum, ROOM, &ROOM.replace('/', " ")),
        (Dust, DUST, &DUST.replace('-', "−")),
        (Dust, DUST, &DUST.replace("-1", "- 1")),
        (Houses, TOWN, "5/1 1 0 0 0/0 1 0 0 0/0 0 0 0 0/0 0 0 1 0/0 0 0 0 0"),
        (Houses, TOWN, &TOWN.replace('/', " ")),
        (Tomatoes, "3 2/1 0 0/0 -1 0", "3 2/[[1, 0, 0], [0, -1, 0]]"),
        (Shark, "2/9 1/0 2", "2/91/02"),
        (Tiles, "1/2", "1/2 /"),
    ] {
        let cases = read(&text.replace('/', "\n"), Options { game: Some(game), ..Options::default() });
        assert_eq!(cases.map(|found| found.input.cases), Ok(vec![case(game, clean)]), "{text}");
    }
}

#[test]
fn answers_beside_the_cases_are_kept() {
    for text in ["2 3/011/110/-1/1 2/00/2", "2 3/011/110/예제 출력 1/-1/예제 입력 2/1 2/00/ans: 2"] {
        let options = Options { game: Some(Breakwall), ..Options::default() };
        let input = read(&text.replace('/', "\n"), options).unwrap().input;
        let answers: Vec<i64> = input.expected.iter().map(|expected| expected.answer).collect();
        assert_eq!((input.cases.len(), answers), (2, vec![-1, 2]), "{text}");
    }
}

#[test]
fn a_size_alone_on_its_line_starts_a_case_and_other_numbers_are_outputs() {
    for (game, text, count, answers) in [
        (Houses, format!("{TOWN}/2/1/3"), 1, vec![2]),
        (Houses, format!("{TOWN}/예제 출력 1/2/1/3"), 1, vec![2]),
        (Houses, format!("{TOWN}/{TOWN}"), 2, vec![]),
        (Houses, format!("{TOWN}/2/1/3/{TOWN}/2/1/3"), 2, vec![2, 2]),
        (Tiles, "1/2/1/4".into(), 2, vec![]),
        (Tiles, "2/2 2/0 0/4/2/4 4/0 0/8".into(), 2, vec![4, 8]),
    ] {
        let found =
            read(&text.replace('/', "\n"), Options { game: Some(game), ..Options::default() }).expect(&text);
        let kept: Vec<i64> = found.input.expected.iter().map(|expected| expected.answer).collect();
        assert_eq!((found.input.cases.len(), kept), (count, answers), "{text}");
        assert!(!found.notes.iter().any(|note| note.remark.is_warning()), "{text}: {:?}", found.notes);
    }
}

#[test]
fn an_error_names_its_line_its_column_and_what_was_expected() {
    for (game, text, line, column, words) in [
        (Breakwall, "2 3/011/11", 3, 3, "3"),
        (Breakwall, "2 3/011/1100", 3, 4, "3"),
        (Breakwall, "2 3/021/110", 2, 2, "one of 0, 1, but this one is 2"),
        (Breakwall, "2 3/011/111", 3, 3, "bottom right"),
        (Breakwall, "3 3/011/110", 3, 4, "3"),
        (Breakwall, "2 3/011/110/000", 4, 1, "2"),
        (Breakwall, "1001 3/011", 1, 1, "1000"),
        (Vacuum, &ROOM.replace("2 2 0", "2 2 4"), 2, 5, "direction"),
        (Vacuum, &ROOM.replace("2 2 0", "4 2 0"), 2, 1, "starting row"),
        (Vacuum, &ROOM.replace("2 2 0", "1 1 0"), 4, 3, "inside a wall"),
        (Vacuum, &ROOM.replace("1 0 0 1", "0 0 0 1"), 5, 1, "edge of the board"),
        (Dust, &DUST.replace("6 6 1", "6 6 1001"), 1, 5, "1000"),
        (Dust, &DUST.replace('9', "1001"), 3, 7, "1000"),
        (Dust, &DUST.replace("-1", "0"), 2, 1, "no purifier"),
        (Dust, &DUST.replace('9', "-1"), 5, 1, "first column"),
        (Maze, "2 2/10/01", 3, 2, "no path"),
        (Maze, "2 2/01/11", 2, 1, "top left"),
        (Houses, "51/0", 1, 1, "50"),
        (Tomatoes, "2 2/-1 -1/-1 -1", 2, 1, "no tomato"),
        (Tomatoes, "3 2/1 0/0 0/0 0", 2, 4, "3"),
        (Population, "1 9 5/0", 1, 1, "greater than R"),
        (Virus, "3 3/2 0 0/0 0 0/0 0 0", 2, 1, "this board has 1"),
        (Virus, "3 3/2 2 1/1 1 1/1 0 0", 2, 1, "three empty cells"),
        (Shark, "2/0 1/0 0", 2, 1, "no shark"),
        (Shark, "2/9 1/0 9", 3, 3, "only one"),
        (Shark, "2/9 7/0 0", 2, 3, "one of 0, 1~6, 9"),
        (Tiles, "2/2 6/0 0", 2, 3, "one of 0, 2, 4, 8, 16"),
        (Tiles, "1/0", 2, 1, "no tile"),
    ] {
        let found = refusal(text, Options { game: Some(game), ..Options::default() });
        assert!((found.0, found.1) == (line, column) && found.2.contains(words), "{text}: {found:?}");
    }
}

#[test]
fn a_problem_is_never_guessed_but_those_that_fit_are_named() {
    for (game, text) in [(Vacuum, ROOM), (Breakwall, MAZE), (Dust, DUST)] {
        for open in [None].into_iter().chain(GameId::ALL.map(Some)) {
            let found = read(&text.replace('/', "\n"), Options { open, ..Options::default() });
            match found.map(|found| found.input.game).map_err(|error| error.kind) {
                Ok(read_as) => assert_eq!(Some(read_as), open),
                Err(InputError::ReadsAs { games, .. }) => assert!(games.contains(&game.name()), "{games:?}"),
                Err(other) => panic!("{text} with {open:?} open: {other:?}"),
            }
        }
    }
    assert!(refusal(ROOM, Options::default()).2.contains("looks like an input for Robot vacuum"));
    assert!(refusal("2 2/11/11", Options::default()).2.contains("looks like an input for Maze or Tomatoes"));
}

#[test]
fn the_open_problem_gives_way_to_a_game_that_is_detected_and_otherwise_gives_the_error() {
    let options = Options { open: Some(Breakwall), ..Options::default() };
    assert_eq!(read("5\n0\n1\n2 D\n", options).unwrap().input.game, GameId::Snake);
    assert!(refusal("2 3/021/110", options).2.contains("one of 0, 1"));
}

#[test]
fn small_boards_have_the_answers_worked_out_by_hand() {
    for (game, text, answer) in [
        (Vacuum, ROOM, 3),
        (Vacuum, "3 3/1 1 2/1 1 1/1 0 1/1 1 1", 1),
        (Breakwall, "1 1/0", 1),
        (Breakwall, "1 3/010", 3),
        (Breakwall, MAZE, -1),
        (Maze, "2 2/11/01", 3),
        (Houses, TOWN, 2),
        (Tomatoes, "3 2/1 1 -1/1 1 1", 0),
        (Tomatoes, "3 2/1 -1 0/0 0 0", 4),
        (Tomatoes, "3 2/1 -1 0/0 -1 0", -1),
        (Population, "2 10 10/0 10/50 50", 1),
        (Virus, "3 4/2 1 0 0/2 1 0 0/1 1 0 0", 3),
        // It takes the left fish, then the right one, and is then large enough for the fish above that.
        (Shark, "3/3 9 2/1 0 1/0 0 0", 5),
        (Tiles, "3/2 2 4/0 0 0/0 0 0", 8),
        (Tiles, &format!("8{}", "/1024 1024 1024 1024 1024 1024 1024 1024".repeat(8)), 32_768),
        (Dust, DUST, 9),
        // The 10 keeps 6 and gives 2 to each of two neighbours. The purifier then takes in the 6.
        (Dust, "6 6 1/0 0 0 0 0 0/10 0 0 0 0 0/-1 0 0 0 0 0/-1 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0", 4),
    ] {
        assert_eq!(case(game, text).answer(), Ok(answer), "{text}");
    }
}

#[test]
fn the_sizes_of_the_groups_follow_their_number() {
    assert_eq!(case(Houses, TOWN).output(), Ok(vec![2, 1, 3]));
}

#[test]
fn a_new_or_random_board_of_any_size_can_be_played() {
    let random = &mut Random::new(7);
    for (game, _) in problems() {
        for (side, density) in [(1, 100), (3, 100), (7, 1), (10, 60), (60, 100)] {
            assert!(Case::empty(game, side).answer().is_ok(), "{game:?} {side}");
            assert!(random_case(game, side, density, random).answer().is_ok(), "{game:?} {side} {density}");
        }
    }
}

#[test]
fn every_example_is_a_valid_input_with_a_sentence_for_each_step() {
    for (game, declaration) in problems() {
        for example in declaration.examples {
            let case = &read_line(game, example.text).expect(example.text)[0];
            assert_eq!(case.outside_judge(), None, "{}", example.text);
            let recording = recording(case);
            for step in 0..=recording.last_step() {
                let sentence = recording.sentence(step, |at| at.to_string());
                assert!(!format!("{}{}", sentence.en, sentence.ko).contains(['{', '}']), "{sentence:?}");
            }
        }
    }
}

#[test]
fn the_replay_ends_on_the_answer() {
    for (game, _) in problems() {
        for case in small_cases(game, 1).take(200).filter(|case| case.answer().unwrap() >= 0) {
            let recording = recording(&case);
            assert_eq!(Ok(recording.frame(recording.last_step()).count.into()), case.answer(), "{case:?}");
        }
    }
}

#[test]
fn the_changes_of_a_replay_add_up_to_the_last_board() {
    for case in small_cases(Dust, 2).take(50) {
        let mut grids = Grids::new(case.dimensions(), &CaseView::of(&case).cells, 0);
        grids.apply(&recording(&case).changes.items);
        assert_eq!(Ok(grids.values.iter().map(|&dust| i64::from(dust.max(0))).sum()), case.answer());
    }
}

#[test]
fn a_huge_search_joins_its_later_steps_and_keeps_its_end() {
    let recording = recording(&Case::empty(Breakwall, Size::new(600, 600)));
    assert!((200_000..202_000).contains(&recording.last_step()));
    assert_eq!(recording.frame(recording.last_step()).count, 1199);
    assert_eq!(recording.arrows.of_step(recording.last_step()).len(), 1198);
}

#[test]
fn the_last_frame_of_a_search_shows_the_way_through_both_layers() {
    let recording = recording(&case(Breakwall, "1 4/0010"));
    let way = recording.arrows.of_step(recording.last_step()).iter();
    let moves: Vec<_> = way.map(|arrow| (arrow.layer, arrow.from.column, arrow.to.column)).collect();
    assert_eq!(moves, [(1, 3, 4), (1, 2, 3), (0, 1, 2)]);
}

#[test]
fn generated_inputs_are_within_the_judges_conditions_and_reach_each_of_its_limits() {
    for (game, declaration) in problems() {
        let strict = Options { game: Some(game), strict: true, ..Options::default() };
        let texts: Vec<String> =
            Generator::new(game, 5).take(40).map(|cases| write_like_judge(&cases)).collect();
        for text in &texts {
            assert_eq!(read(text, strict).map(|found| found.notes), Ok(Vec::new()), "{text}");
        }
        for (index, number) in declaration.format.header[0].iter().enumerate() {
            let largest =
                texts.iter().map(|text| text.split_whitespace().nth(index).unwrap().parse().unwrap()).max();
            assert_eq!(largest, Some(number.promised[1]), "{game:?} {}", number.letter);
        }
    }
}

fn painted(case: &Case, row: u16, column: u16, value: i16) -> Option<Case> {
    let at = Point::new(row, column);
    case.edited(Edit::Paint { from: at, to: at, value })
}

#[test]
fn an_unfinished_board_is_kept_and_says_what_is_missing() {
    let erased = painted(&case(Dust, DUST), 3, 1, 0).unwrap();
    assert!(erased.answer().unwrap_err().clause("").en.contains("no purifier"));
    assert!(erased.edited(Edit::Resize(Size::new(8, 8))).unwrap().answer().is_err());
    assert_eq!(painted(&erased, 1, 5, -1), Some(case(Dust, DUST)), "it goes to the nearest allowed place");
}

#[test]
fn edits_keep_to_the_declared_format() {
    let (room, dust) = (case(Vacuum, ROOM), case(Dust, DUST));
    assert_eq!(painted(&room, 1, 2, 0).as_ref(), Some(&room), "the border stays");
    assert_eq!(painted(&room, 2, 2, 2), None, "only a replay cleans a cell");
    let wider = room.edited(Edit::Resize(Size::new(4, 5)));
    assert_eq!(wider, Some(case(Vacuum, "4 5/2 2 0/11111/11001/10001/11111")));
    let robot = |row, column| {
        let piece = Launch { at: Point::new(row, column), direction: Direction::Left };
        room.edited(Edit::Problem(ProblemEdit::PlacePiece(piece)))
    };
    assert_eq!((robot(2, 3), robot(1, 3)), (Some(case(Vacuum, &ROOM.replace("2 2 0", "1 2 3"))), None));
    let seconds = |value| dust.edited(Edit::Problem(ProblemEdit::SetNumber { index: 0, value }));
    assert_eq!((seconds(7), seconds(0)), (Some(case(Dust, &DUST.replace("6 6 1", "6 6 7"))), None));
}

#[test]
fn a_stroke_that_does_less_or_more_than_asked_says_why() {
    let remark = |case: &Case, from: (u16, u16), to: (u16, u16), value| {
        let (from, to) = (Point::new(from.0, from.1), Point::new(to.0, to.1));
        case.remark_on(Edit::Paint { from, to, value }).map(|remark| remark.en.into_owned())
    };
    let (room, snake) = (case(Vacuum, ROOM), case(GameId::Snake, "3/0/0"));
    assert!(remark(&room, (1, 2), (1, 2), 0).unwrap().contains("edge cannot be changed"));
    assert_eq!((remark(&room, (1, 2), (1, 2), 1), remark(&room, (2, 2), (2, 2), 1)), (None, None));
    assert!(remark(&snake, (1, 3), (1, 0), 1).unwrap().contains("the snake starts there"));
    assert_eq!((remark(&snake, (1, 1), (1, 1), 0), remark(&snake, (1, 2), (1, 3), 1)), (None, None));
    let pinball = case(GameId::Pinball, "1/3/6 0 0/0 0 0/0 6 0");
    assert!(remark(&pinball, (1, 1), (1, 1), 0).unwrap().contains("other end at (3, 2)"));
    assert_eq!(remark(&pinball, (2, 1), (2, 3), 5), None);
}
