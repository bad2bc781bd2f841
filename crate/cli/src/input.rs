//! Reads a document from a file or standard input. This module decodes the bytes, and the library crates parse the
//! text.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use encoding_rs::{EUC_KR, Encoding};
use gridstep_classroom::{Document, link};
use gridstep_core::InputError;
use gridstep_core::limits::MAX_BYTES;
use gridstep_core::scan::Note;
use gridstep_games::GameId;
use gridstep_games::text::{self, Options};

use crate::error::{CommandError, print_to_stderr};
use crate::messages;

#[derive(clap::Args)]
pub struct Source {
    /// The problem's name or number. If you leave it out, it is detected from the input
    #[arg(long, value_parser = game_parser())]
    pub game: Option<GameId>,
    /// The input, or a saved link; standard input if left out or -
    pub file: Option<PathBuf>,
}

/// A game is given by its name or its number. The help lists the names.
pub fn game_parser() -> impl TypedValueParser<Value = GameId> {
    PossibleValuesParser::new(
        GameId::ALL.map(|game| PossibleValue::new(game.name()).alias(game.number().to_string())),
    )
    .try_map(|text| GameId::from_name_or_number(&text).ok_or("no such game"))
}

impl Source {
    /// Reads the cases, and prints the parser's notes to standard error.
    pub fn read(&self, strict: bool) -> Result<(Document, Vec<Note>), CommandError> {
        let path = self.file.as_deref().filter(|&path| path != Path::new("-"));
        let text = read_text(path)?;
        if !strict && link::address(&text).is_some() {
            let document = link::decode(&text)?;
            if let Some(game) = self.game.filter(|&game| game != document.game) {
                let (given, linked) = (game.name(), document.game.name());
                return Err(CommandError::Message(format!("this is a {linked} link, but --game is {given}")));
            }
            return Ok((document, Vec::new()));
        }
        let options = Options { game: self.game, strict, ..Options::default() };
        let reading =
            text::read(&text, options).map_err(|error| CommandError::Input(name(path), error.into()))?;
        for note in &reading.notes {
            print_to_stderr(&messages::note(note));
        }
        Ok((reading.input.into(), reading.notes))
    }
}

fn name(path: Option<&Path>) -> String {
    path.map_or("input".into(), messages::printable_path)
}

/// Reads the text of a file, or of standard input if `path` is `None`.
pub fn read_text(path: Option<&Path>) -> Result<String, CommandError> {
    let bytes = read_bytes(path)
        .map_err(|error| CommandError::Message(format!("cannot read {}: {error}", name(path))))?;
    if bytes.len() > MAX_BYTES {
        return Err(CommandError::Input(name(path), Box::new(InputError::TOO_LARGE.into())));
    }
    Ok(decode(bytes))
}

/// Decodes UTF-8, or UTF-16 with a byte order mark, or else CP949, which Korean Windows saves. The byte order mark is
/// kept in the text, so that strict reading can reject it.
pub fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let encoding = Encoding::for_bom(error.as_bytes()).map_or(EUC_KR, |(encoding, _)| encoding);
        encoding.decode_without_bom_handling(error.as_bytes()).0.into_owned()
    })
}

/// Reads up to one byte more than [`MAX_BYTES`], so that the caller can tell that the input is too large.
pub fn read_bytes(path: Option<&Path>) -> io::Result<Vec<u8>> {
    let most = MAX_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    if let Some(path) = path {
        let file = File::open(path)?;
        bytes.reserve(file.metadata()?.len().min(most) as usize + 1);
        file.take(most).read_to_end(&mut bytes)?;
    } else {
        if io::stdin().is_terminal() {
            print_to_stderr("Paste the input, then press Ctrl-D (on Windows: Ctrl-Z, Enter).");
        }
        io::stdin().take(most).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
