//! The core's problems, notes and events in English.

use gridstep_core::game::{Cause, Face, Frame};
use gridstep_core::limits::JudgeLimit;
use gridstep_core::problem::Item;
use gridstep_core::text::{Note, Remark};
use gridstep_core::{Direction, Event, Point, Problem, Side};

pub fn point(point: Point) -> String {
    format!("({}, {})", point.row, point.column)
}

pub fn direction(direction: Direction) -> &'static str {
    ["right", "down", "left", "up"][direction as usize]
}

/// "1 case", "2 cases".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn item(item: Item) -> &'static str {
    match item {
        Item::CaseCount => "the number of cases T",
        Item::Size => "the board size N",
        Item::Row => "a row of the board",
        Item::Cell => "a cell value",
        Item::BlackHoleCount => "the number of black holes",
        Item::AppleCount => "the number of apples K",
        Item::Apple => "an apple's row and column",
        Item::TurnCount => "the number of turns L",
        Item::Turn => "a turn such as `3 D`",
        Item::Second => "a turn's second X",
    }
}

fn lines_of(item: Item, count: u32) -> String {
    let noun = match item {
        Item::Apple => "apple line",
        Item::Turn => "turn line",
        _ => "row",
    };
    counted(count, noun)
}

fn judge_limit(limit: JudgeLimit) -> String {
    format!("outside the judge's limits, where {} is {} to {}", item(limit.item), limit.min, limit.max)
}

/// `text` is the offending text, if there is any.
pub fn problem(problem: &Problem, text: &str) -> String {
    let found = if text.is_empty() { String::new() } else { format!(", found `{text}`") };
    match *problem {
        Problem::Empty => "the input is empty: it holds no numbers to read".into(),
        Problem::Binary => "this is a binary file, not text; save the input as plain text (UTF-8)".into(),
        Problem::SourceCode => "this looks like source code; give the program's input instead".into(),
        Problem::TooLarge { mebibytes } => format!("the content is larger than the limit of {mebibytes} MiB"),
        Problem::Expected { item: what } => format!("expected {}{found}", item(what)),
        Problem::CutOff { item: what } => format!("the case is cut off: expected {}", item(what)),
        Problem::LineLength { item: what, expected, found } => {
            format!("expected {} ({}), but this line has {found}", item(what), counted(expected, "value"))
        }
        Problem::TooFew { item, announced, found } => {
            format!("expected {}, but the list is cut off after {found}", lines_of(item, announced))
        }
        Problem::TooMany { item, announced } => {
            format!("expected {}, but here is one more", lines_of(item, announced))
        }
        Problem::OutOfRange { item: what, min, max } => {
            format!("{} must be within the limit of {min} to {max}{found}", item(what))
        }
        Problem::WormholeCount { number, count, ref cells } => {
            let more = if count as usize > cells.len() { ", …" } else { "" };
            let cells = cells.iter().map(|&cell| point(cell)).collect::<Vec<_>>().join(", ");
            let times = if count == 1 { "once".into() } else { format!("{count} times") };
            format!("wormhole {number} appears {times}, at {cells}{more}; it must appear exactly twice")
        }
        Problem::AppleOffBoard { size } => {
            format!("this apple is off the board: rows and columns run from 1 to {size}{found}")
        }
        Problem::AppleOnStart => "an apple cannot be on (1, 1), where the snake starts".into(),
        Problem::AppleRepeated { apple } => format!("the apple at {} is repeated", point(apple)),
        Problem::TurnOrder { second, previous } if second == previous => {
            format!("the turn time X = {second} is repeated; times must be strictly increasing")
        }
        Problem::TurnOrder { second, previous } => {
            format!("the turn time X = {second} comes after {previous}; times must be strictly increasing")
        }
        Problem::UnknownTurn => format!("expected the turn letter L (left) or D (right){found}"),
        Problem::EitherGame => {
            "this reads as both Pinball and Snake; say which with --game pinball or --game snake".into()
        }
        Problem::NeedsGame => {
            "this is either a tiny Pinball board whose T or N is missing or wrong, or a broken \
            Snake case; say which with --game pinball or --game snake"
                .into()
        }
        Problem::AnswerOrSize => format!(
            "`{text}` is either an answer or the size N of a next case that is cut off; write `ans: {text}`, or remove it"
        ),
        Problem::NotJudgeLayout { ref expected } if expected.is_empty() => {
            "the judge's input would have ended before this line".into()
        }
        Problem::NotJudgeLayout { ref expected } => {
            format!("the judge would write this line as `{expected}`, in plain ASCII")
        }
        Problem::OutsideJudge { limit } => format!("this is {}", judge_limit(limit)),
        Problem::NotALink => "this is not a gridstep link, which has #pinball/1/… or #snake/1/… in it".into(),
        Problem::LinkDamaged => {
            "this link is cut off or damaged; ask for it again, as a file if it is long".into()
        }
        Problem::LinkNewer => "this link was made by a newer version of gridstep; update to open it".into(),
    }
}

pub fn note(note: &Note) -> String {
    let text = match note.remark {
        Remark::SkippedLabel => "skipped a line of text".into(),
        Remark::SkippedRemark => "skipped a remark after the values".into(),
        Remark::ValuesAfterLabel => "read the numbers after a label as values".into(),
        Remark::CommentMarks => "read the values behind a comment mark".into(),
        Remark::Punctuation => "took commas, brackets or quotes as separators".into(),
        Remark::Spelling => "read a value that the judge would spell differently".into(),
        Remark::RightAsR => "read R as a right turn, which the judge writes D".into(),
        Remark::SplitMinus => "read `- 1` as -1".into(),
        Remark::OneLine => "read a case whose values run on in one line".into(),
        Remark::MissingCount => "the number of cases T is missing; read the boards that are there".into(),
        Remark::MissingSize { size } => format!("the size N is missing; took {size} from the rows"),
        Remark::WrongCount { announced, found } => {
            format!("T is {announced}, but found {}", counted(found, "board"))
        }
        Remark::WrongSize { announced, size } => {
            format!("took the size {size} from the rows, although this line says {announced}")
        }
        Remark::AnotherInput => "another input starts here; its cases are numbered on".into(),
        Remark::AnswerKept => "kept an expected answer to compare with".into(),
        Remark::AnswerWithoutCase => "skipped an answer that has no case".into(),
        Remark::OutsideJudge { case, limit } => format!("case {} is {}", case + 1, judge_limit(limit)),
    };
    let level = if note.remark.is_repair() { "warning" } else { "note" };
    let line = note.line.map_or(String::new(), |line| format!("line {line}: "));
    let more = if note.count > 1 { format!(" (and {} more like it)", note.count - 1) } else { String::new() };
    format!("{level}: {line}{text}{more}")
}

pub fn event(event: Event, frame: Frame) -> String {
    match event {
        Event::Moved { direction: way } => format!("moves {} to {}", direction(way), point(frame.entered)),
        Event::Bounced { face: Face::Wall, to, .. } => format!("bounces {} off the wall", direction(to)),
        Event::Bounced { block, face, to } => {
            let face = if face == Face::Slope { "the slope" } else { "a flat side" };
            format!("bounces {} off {face} of block {block}", direction(to))
        }
        Event::Teleported { wormhole } => format!("takes wormhole {wormhole} to {}", point(frame.at)),
        Event::Ate => "eats the apple".into(),
        Event::TailFreed => "frees its tail cell".into(),
        Event::Turned { side, to } => {
            format!("turns {} to face {}", if side == Side::Left { "left" } else { "right" }, direction(to))
        }
        Event::Ended { cause } => match cause {
            Cause::LaunchCell => "is back on its launch cell",
            Cause::BlackHole => "falls into the black hole",
            Cause::Wall => "hits the wall",
            Cause::Body => "hits its body",
            Cause::Tail => "hits its tail, which has not moved yet",
            Cause::Stopped => "is stopped",
            Cause::Loop => "goes round for ever",
        }
        .into(),
    }
}
