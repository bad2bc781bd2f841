//! The `gridstep` command. Each subcommand has its own module.
//!
//! This crate handles arguments, files, processes and the terminal. It holds no game rules and decides no verdicts:
//! those come from the library crates, which the page uses too.

mod check;
mod driver;
mod error;
mod hunt;
mod input;
mod links;
mod locale;
mod messages;
mod pack;
mod process;
mod report;
mod resource_usage;
mod route;
mod solve;
mod trace;
mod watch;

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use error::CommandError;

/// Solve, trace and share the grid problems of coding tests, and find out why a program is wrong.
#[derive(Parser)]
#[command(name = "gridstep", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the judge's output for an input
    Solve(solve::Arguments),
    /// Print the board after each step (for Pinball, the best launch is shown)
    Trace(input::Source),
    /// Print a link that opens every case of an input in the page
    Link(links::Arguments),
    /// Print the cases of a link in the judge's format
    Unlink {
        /// The link, or - to read it from standard input
        link: String,
    },
    /// Test a Java, Python, C or C++ source file, or a class's folder or zip file, and explain any failure
    Check(check::Arguments),
    /// Run a Java, Python, C or C++ source file on standard input, and show its grids as they change
    Watch(watch::Arguments),
    /// Find a small input on which a program fails, and name its likely mistake
    Hunt(hunt::Arguments),
    /// Write test inputs and their answers to a folder
    Gen(pack::Arguments),
    /// Find turns with which the snake eats every apple, and print the input with those turns
    Route {
        /// The input file. If you leave it out or give -, standard input is read
        file: Option<PathBuf>,
    },
}

/// Parses the arguments. clap's error messages quote them, and a shell's `*` can put any file name there. So after an
/// error they are parsed again without control characters, and that error is shown.
fn arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        let printable = std::env::args_os().map(|word| messages::printable_path(word.as_ref()));
        Arguments::try_parse_from(printable).err().unwrap_or(error).exit()
    })
}

fn main() -> ExitCode {
    let out = &mut BufWriter::new(std::io::stdout().lock());
    let result = match arguments().command {
        Command::Solve(arguments) => solve::run(&arguments, out),
        Command::Trace(source) => trace::run(&source, out),
        Command::Link(arguments) => links::link(&arguments, out),
        Command::Unlink { link } => links::unlink(&link, out),
        Command::Check(arguments) => check::run(&arguments, out),
        Command::Watch(arguments) => watch::run(&arguments, out),
        Command::Hunt(arguments) => hunt::run(&arguments, out),
        Command::Gen(arguments) => pack::run(&arguments, out),
        Command::Route { file } => route::run(file, out),
    };
    let flushed = out.flush().map_err(CommandError::from);
    result.and(flushed).map_or_else(CommandError::report, |()| ExitCode::SUCCESS)
}
