//! Hand-in links: `#hand-in/1/<payload>`, in the same envelope as a document.

use gridstep_core::InputError;
use gridstep_core::bytes::{ByteReader, put, put_bytes, put_launch, put_point};
use gridstep_games::{Case, GameId};

use super::address::{HAND_IN, address};
use super::{Address, decode_payload, encode_payload};
use crate::document::{HandIn, HandInAnswer, Reply};

/// Each answer counts as this many values against the limit, so that a link cannot hold millions of answers.
const ANSWER_COST: usize = 1_000;

pub fn encode(hand_in: &HandIn) -> String {
    let mut out = Vec::new();
    put_bytes(&mut out, hand_in.name.as_bytes());
    put_bytes(&mut out, hand_in.title.as_bytes());
    for HandInAnswer { fingerprint, reply } in &hand_in.answers {
        let mut content = Vec::new();
        write_reply(reply, &mut content);
        put(&mut out, *fingerprint);
        put_bytes(&mut out, &content);
    }
    encode_payload(HAND_IN, &out)
}

fn write_reply(reply: &Reply, out: &mut Vec<u8>) {
    match reply {
        Reply::Blank => put(out, 0),
        Reply::Looked => put(out, 1),
        Reply::Number(number) => {
            put(out, if *number < 0 { 6 } else { 2 });
            put(out, u32::try_from(number.unsigned_abs()).unwrap_or(u32::MAX));
        }
        Reply::Cell(at) => {
            put(out, 3);
            put_point(out, *at);
        }
        Reply::Words(words) => {
            put(out, 4);
            put_bytes(out, words.as_bytes());
        }
        Reply::Attempt { case, launch, guess } => {
            [5, *guess, case.game() as u32].into_iter().for_each(|number| put(out, number));
            case.write_bytes(out);
            if let Some(launch) = launch {
                put_launch(out, *launch);
            }
        }
    }
}

pub fn decode(link: &str) -> Result<HandIn, InputError> {
    let Some(Address::HandIn(rest)) = address(link) else { return Err(InputError::NotALink) };
    let content = decode_payload(HAND_IN, rest)?;
    let mut reader = ByteReader::new(&content);
    let mut hand_in = HandIn { name: reader.text()?, title: reader.text()?, answers: Vec::new() };
    while !reader.is_empty() {
        reader.reserve_values(ANSWER_COST)?;
        hand_in
            .answers
            .push(HandInAnswer { fingerprint: reader.number()?, reply: reader.enclosed(read_reply)? });
    }
    Ok(hand_in)
}

fn read_reply(part: &mut ByteReader) -> Result<Reply, InputError> {
    Ok(match part.number()? {
        0 => Reply::Blank,
        1 => Reply::Looked,
        2 => Reply::Number(part.number()?.into()),
        3 => Reply::Cell(part.point()?),
        4 => Some(part.text()?).filter(|words| !words.trim().is_empty()).map_or(Reply::Blank, Reply::Words),
        5 => {
            let (guess, case) = (part.number()?, Case::read_bytes(part.one_of(&GameId::ALL)?, part)?);
            let launch = if part.is_empty() { None } else { Some(part.launch()?) };
            Reply::Attempt { case, launch, guess }
        }
        6 => Reply::Number(-i64::from(part.number()?)),
        _ => return Err(InputError::LinkNewer),
    })
}
