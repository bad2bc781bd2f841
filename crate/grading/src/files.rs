//! Collects a class's files, and those inside its zip files.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::content::{Content, Format, is_leftover};
use crate::students::hand_ins;
use crate::{HandIn, Reason, Reason::*};
use limits::*;

/// These let each of 200 students hand in a project of 500 files and 5 MB, zipped to 1.5 MB.
pub mod limits {
    pub const MAX_ZIP_BYTES: u64 = 300_000_000;
    /// This and the next are for all zip files together.
    pub const MAX_UNPACKED_BYTES: u64 = 1_000_000_000;
    pub const MAX_ENTRIES: usize = 100_000;
    pub const MAX_NESTING: u32 = 3;
}

/// A file as the driver has found it. A folder is given as a file in it whose name is empty.
#[derive(Clone, Debug)]
pub struct Found {
    /// The path as the user knows it.
    pub shown: String,
    /// The folders below the one that the user has given, and then the file's name.
    pub parts: Vec<String>,
    pub size: u64,
    /// Of two files from the same place, the newer has the greater number.
    pub modified: u64,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub found: Found,
    pub content: Content,
}

type Decode<'a> = &'a dyn Fn(&[u8]) -> String;

pub struct Files<'a> {
    decode_text: Decode<'a>,
    decode_name: Decode<'a>,
    entries: Vec<Entry>,
    unpacked_bytes: u64,
    zip_entries: usize,
}

impl Found {
    pub fn name(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }

    fn format(&self) -> Result<Format, Content> {
        match self.parts.iter().any(|part| is_leftover(part)) {
            true => Err(Content::Leftover),
            false => Format::of(self.name(), self.size),
        }
    }

    /// Whether [`Files::add`] will ask for its bytes.
    pub fn is_worth_reading(&self) -> bool {
        self.format().is_ok()
    }
}

impl<'a> Files<'a> {
    /// `decode_text` is for a file's bytes, and `decode_name` for a name in a zip file. The latter should also join the
    /// two or three letters that macOS writes for a Korean syllable.
    pub fn new(decode_text: Decode<'a>, decode_name: Decode<'a>) -> Self {
        Self { decode_text, decode_name, entries: Vec::new(), unpacked_bytes: 0, zip_entries: 0 }
    }

    /// `read` returns the file's bytes, or `None` if it cannot be read.
    pub fn add(&mut self, found: Found, read: impl FnOnce() -> Option<Vec<u8>>) {
        self.add_nested(found, 0, Box::new(|| read().ok_or(Unreadable)));
    }

    pub fn hand_ins(self) -> Vec<HandIn> {
        hand_ins(self.entries)
    }

    fn add_nested(
        &mut self,
        found: Found,
        nesting: u32,
        read: Box<dyn FnOnce() -> Result<Vec<u8>, Reason> + '_>,
    ) {
        let content = match found.format().and_then(|format| Ok((format, read().map_err(Content::Skipped)?)))
        {
            Err(content) => content,
            Ok((_, bytes)) if bytes.is_empty() => Content::Skipped(Empty),
            Ok((format, bytes)) if format == Format::Zip || bytes.starts_with(b"PK\x03\x04") => {
                match self.unpack(&found, nesting + 1, &bytes) {
                    Ok(()) => return,
                    Err(reason) => Content::Skipped(reason),
                }
            }
            Ok((format, bytes)) => format.content(found.name(), &(self.decode_text)(&bytes)),
        };
        self.entries.push(Entry { found, content });
    }

    /// Adds the entries as if the zip file were a folder. The limits are tested before anything is unpacked.
    fn unpack(&mut self, zip: &Found, nesting: u32, bytes: &[u8]) -> Result<(), Reason> {
        if nesting > MAX_NESTING {
            return Err(NestedTooDeep);
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Unreadable)?;
        if archive.is_empty() || self.zip_entries + archive.len() > MAX_ENTRIES {
            return Err(if archive.is_empty() { Empty } else { TooManyEntries });
        }
        let (mut listed, mut total) = (Vec::new(), self.unpacked_bytes);
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(|_| Unreadable)?;
            let path = (self.decode_name)(entry.name_raw()).replace('\\', "/");
            let own_parts =
                path.trim_start_matches('/').split('/').filter(|part| ![".", ".."].contains(part));
            let modified = entry
                .last_modified()
                .map_or(0, |time| u64::from(time.datepart()) << 16 | u64::from(time.timepart()));
            let parts = zip.parts.iter().cloned().chain(own_parts.map(String::from)).collect();
            let found = Found { shown: format!("{}/{path}", zip.shown), parts, size: entry.size(), modified };
            total = total.saturating_add(entry.size());
            listed.push((index, entry.encrypted(), found));
        }
        if total > MAX_UNPACKED_BYTES {
            return Err(UnpacksTooLarge);
        }
        (self.unpacked_bytes, self.zip_entries) = (total, self.zip_entries + listed.len());
        listed.sort_by(|(.., one), (.., other)| one.parts.cmp(&other.parts));
        for (index, has_password, found) in listed {
            let size = found.size;
            let read = || {
                let entry = archive
                    .by_index(index)
                    .map_err(|_| if has_password { HasPassword } else { Unreadable })?;
                // An entry can hold more than it says.
                let mut bytes = Vec::new();
                let length = entry.take(size + 1).read_to_end(&mut bytes).map_err(|_| Unreadable)?;
                if length as u64 == size { Ok(bytes) } else { Err(Unreadable) }
            };
            self.add_nested(found, nesting, Box::new(read));
        }
        Ok(())
    }
}
