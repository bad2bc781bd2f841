//! `gridstep link` and `gridstep unlink` convert between an input and a link to the page.

use std::io::Write;

use gridstep_checker::program::report::CheckReport;
use gridstep_classroom::{Document, link};
use gridstep_games::text::write_cases;

use crate::error::{CommandError, print_to_stderr};
use crate::input::{Source, read_text};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    base: Base,
}

#[derive(clap::Args)]
pub struct Base {
    /// The web address of the gridstep page that the link should open
    #[arg(long, value_name = "URL", env = "GRIDSTEP_URL", default_value = "http://127.0.0.1:5173/")]
    base: String,
}

impl Base {
    pub fn link_to(&self, document: &Document) -> String {
        self.with_fragment(&link::encode(document))
    }

    pub fn with_fragment(&self, fragment: &str) -> String {
        format!("{}{fragment}", self.base.split_once('#').map_or(self.base.as_str(), |(page, _)| page))
    }

    /// Returns the link that opens a report's failing input, or an empty string if it has none.
    pub fn link_to_failure(&self, report: &CheckReport) -> String {
        report.finding.as_ref().map(|finding| self.link_to(&finding.view.clone().into())).unwrap_or_default()
    }
}

pub fn link(arguments: &Arguments, out: &mut dyn Write) -> Result<(), CommandError> {
    let link = arguments.base.link_to(&arguments.source.read(false)?.0);
    if link.len() > link::SAFE_LENGTH {
        print_to_stderr(&format!(
            "note: chat apps may cut a link of {} characters; send it as a file",
            link.len()
        ));
    }
    Ok(writeln!(out, "{link}")?)
}

pub fn unlink(link: &str, out: &mut dyn Write) -> Result<(), CommandError> {
    let document = if link == "-" { link::decode(&read_text(None)?)? } else { link::decode(link)? };
    Ok(out.write_all(write_cases(&document.cases).as_bytes())?)
}
