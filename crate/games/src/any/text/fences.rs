//! Reads notes in Markdown, where one fenced code block holds an input and another holds a drawing or a program.

use std::ops::Range;

use gridstep_core::scan::{NoteKind, lines};

use super::{Options, ScannedInput, recognise};

/// Reads only the fenced blocks that are inputs. This is tried when the text cannot be read as a whole.
pub fn read(text: &str, options: Options) -> Option<ScannedInput> {
    let fences = Some(find(text)).filter(|fences| fences.len() > 1)?;
    let kind = |fence: &Range<usize>| {
        let alone = recognise(&text[fence.clone()], options).ok()?;
        Some((alone.notes.repairs() > 0, alone.input.game))
    };
    let kinds: Vec<_> = fences.iter().map(kind).collect();
    // A drawing made of digits may pass for a board once it is repaired, so a fence that needs no repair wins.
    let best = *kinds.iter().flatten().min_by_key(|(is_repaired, _)| is_repaired)?;
    let of_kind = |is_input: bool| {
        let chosen = fences.iter().zip(&kinds).filter(|&(_, &kind)| (kind == Some(best)) == is_input);
        chosen.map(|(fence, _)| fence.clone()).collect::<Vec<_>>()
    };
    let (inputs, others) = (of_kind(true), of_kind(false));
    let drawings: Vec<_> =
        others.iter().filter(|&fence| !may_be_answers(&text[fence.clone()])).cloned().collect();

    // The words round the fences may give answers, so they are dropped only if they are in the way.
    let attempts = [(blanked(text, &drawings, true), &drawings), (blanked(text, &inputs, false), &others)];
    attempts.into_iter().find_map(|(rest, skipped)| {
        let mut found = recognise(&rest, options).ok()?;
        skipped.iter().for_each(|fence| found.notes.add(fence.start, NoteKind::SkippedFence));
        if skipped.is_empty() {
            found.notes.add_general(NoteKind::SkippedLabel);
        }
        Some(found)
    })
}

/// Finds each fenced block, including its opening and closing lines. The last block may be unclosed.
fn find(text: &str) -> Vec<Range<usize>> {
    let marks: Vec<_> = lines(text).filter(|(_, line)| is_mark(line)).collect();
    let end = |pair: &[(usize, &str)]| pair.get(1).map_or(text.len(), |(start, line)| start + line.len());
    marks.chunks(2).map(|pair| pair[0].0..end(pair)).collect()
}

fn is_mark(line: &str) -> bool {
    ["```", "~~~"].iter().any(|mark| line.trim_start().starts_with(mark))
}

fn may_be_answers(fence: &str) -> bool {
    let is_answer = |line: &str| line.starts_with('#') || line.parse::<u32>().is_ok();
    lines(fence).map(|(_, line)| line.trim()).all(|line| line.is_empty() || is_mark(line) || is_answer(line))
}

/// Replaces everything inside the parts with spaces, or everything outside them if `inside` is false. Line breaks are
/// kept, so errors keep their line numbers.
fn blanked(text: &str, parts: &[Range<usize>], inside: bool) -> String {
    let blank = |(at, byte): (usize, u8)| {
        let part = parts.get(parts.partition_point(|part| part.end <= at));
        let is_kept = part.is_some_and(|part| part.contains(&at)) != inside || matches!(byte, b'\n' | b'\r');
        if is_kept { byte } else { b' ' }
    };
    String::from_utf8_lossy(&text.bytes().enumerate().map(blank).collect::<Vec<_>>()).into_owned()
}
