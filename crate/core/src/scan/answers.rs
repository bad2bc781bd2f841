//! Matches the answers found in a text with its cases.

use super::{NoteKind, Notes};

#[derive(Clone, Copy, Debug)]
pub struct FoundAnswer {
    pub offset: usize,
    /// The index of the token that follows it.
    pub before: usize,
    /// The case number `t`, if the answer was written as `#t value`.
    pub number: Option<u32>,
    pub value: i64,
    /// The text labels this value "output". If a value labelled "answer" stands beside it, this one is what the
    /// writer's own program printed, and is skipped.
    pub is_output: bool,
}

/// Returns the answer to each case, if it has one. `starts` holds the index of each case's first token, and
/// `input_starts` the index of each input's first case.
pub fn assign(
    labelled: Vec<FoundAnswer>,
    bare: Vec<FoundAnswer>,
    starts: &[usize],
    input_starts: &[usize],
    notes: &mut Notes,
) -> Vec<Option<i64>> {
    let answers = merge(labelled, bare);
    // An answer belongs to the case above it, unless the text opens with one.
    let answers_lead = answers.first().is_some_and(|first| first.before <= starts[0]);
    let cases_above = |answer: &FoundAnswer| starts.partition_point(|&start| start < answer.before);
    let mut values = vec![None; starts.len()];
    let mut answered = 0;
    for block in answers.chunk_by(|a, b| cases_above(a) == cases_above(b)) {
        let above = cases_above(&block[0]);
        let has_named_answer = block.iter().any(|answer| !answer.is_output);
        let is_outranked = |answer: &&FoundAnswer| answer.is_output && has_named_answer;
        let (skipped, block): (Vec<&FoundAnswer>, Vec<_>) = block.iter().partition(is_outranked);
        skipped.iter().for_each(|answer| notes.add(answer.offset, NoteKind::SkippedLabel));
        // Answers belong to the input that they follow, unless there are more of them than it has cases.
        let last_input = input_starts.iter().copied().rfind(|&first| first < above).unwrap_or(0);
        let needed = block.iter().filter_map(|answer| answer.number).fold(block.len() as u32, u32::max);
        let open = if answers_lead {
            above..starts.len()
        } else if needed as usize <= above - last_input {
            answered.max(last_input)..above
        } else {
            answered..above
        };
        let (mut first_case, mut previous_number) = (open.start, None);
        for (position, answer) in block.iter().enumerate() {
            // Several inputs may be followed by their outputs, each numbered from 1.
            if answer.number == Some(1) && previous_number.is_some() {
                let next_input = input_starts.iter().copied().find(|&first| first > first_case);
                first_case = next_input.filter(|first| open.contains(first)).unwrap_or(first_case);
            }
            previous_number = answer.number;
            let case = match answer.number.map(|number| (number as usize).wrapping_sub(1)) {
                // Numbers start again with each input, or else run straight through.
                Some(index) if first_case + index < open.end && !answers_lead => first_case + index,
                Some(index) => index,
                None if block.len() == 1 && !answers_lead => above - 1,
                None => open.start + position,
            };
            match values.get_mut(case).filter(|value| value.is_none() && case < open.end) {
                Some(value) => {
                    *value = Some(answer.value);
                    notes.add(answer.offset, NoteKind::AnswerKept);
                }
                None => notes.add(answer.offset, NoteKind::AnswerWithoutCase),
            }
        }
        answered = above;
    }
    values
}

/// Merges two lists that are each sorted by offset.
fn merge(first: Vec<FoundAnswer>, second: Vec<FoundAnswer>) -> Vec<FoundAnswer> {
    let mut merged = Vec::new();
    let mut second = second.into_iter().peekable();
    for answer in first {
        merged.extend(std::iter::from_fn(|| second.next_if(|other| other.offset < answer.offset)));
        merged.push(answer);
    }
    merged.extend(second);
    merged
}
