//! Finds the compilers and the Python interpreter on this computer.

use std::collections::{HashMap, HashSet};
use std::env::consts::EXE_EXTENSION;
use std::io;
use std::process::Command;

use gridstep_checker::program::ProgramLanguage;
use gridstep_checker::program::ProgramLanguage::*;

use crate::error::CommandError;
use crate::locale::localized_error;

pub struct Tool {
    pub path: String,
    /// The linker arguments of a C or C++ compiler. Other tools have none.
    pub link_arguments: &'static [&'static str],
}

pub struct Tools {
    by_language: HashMap<ProgramLanguage, Tool>,
}

impl Tools {
    /// Looks for a tool for each of these languages.
    pub fn find(languages: impl Iterator<Item = ProgramLanguage>) -> Self {
        // A program in C is timed against the listing in C++.
        let wanted: HashSet<_> =
            languages.flat_map(|language| [language, if language == C { Cpp } else { language }]).collect();
        Self {
            by_language: wanted
                .into_iter()
                .filter_map(|language| Some((language, first_working(language)?)))
                .collect(),
        }
    }

    pub fn require(&self, language: ProgramLanguage) -> Result<(), CommandError> {
        let (title, names) = (language.title(), names(language).join(", "));
        self.get(language).map(drop).map_err(|_| {
            localized_error(
                &format!("{title} needs a compiler, and none of these is on PATH: {names}"),
                &format!("{title} 컴파일러가 없습니다. 다음 중 하나를 설치해 PATH에 추가하세요: {names}"),
            )
        })
    }

    pub fn get(&self, language: ProgramLanguage) -> io::Result<&Tool> {
        Ok(self.by_language.get(&language).ok_or(io::ErrorKind::NotFound)?)
    }
}

fn names(language: ProgramLanguage) -> &'static [&'static str] {
    match language {
        Python if cfg!(windows) => &["py", "python", "python3"],
        Python => &["python3", "python", "py"],
        Java => &["javac"],
        Cpp => &["g++", "clang++", "c++"],
        C => &["gcc", "clang", "cc"],
    }
}

/// Returns the first tool that actually runs. Being on PATH is not enough: Windows has a `python` that only points to
/// its store, and macOS has a similar `javac`.
fn first_working(language: ProgramLanguage) -> Option<Tool> {
    // Python is asked for its real path, because a version manager's wrapper script is slow and depends on the folder.
    const WHERE: &str =
        "import sys; assert sys.version_info >= (3, 7); sys.stdout.buffer.write(sys.executable.encode())";
    let ask = |name: &str, arguments: &[&str]| {
        let output =
            Command::new(name).args(arguments).output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).into_owned())
    };
    let without_linker = |path| Tool { path, link_arguments: &[] };
    names(language).iter().find_map(|&name| match language {
        Python => ask(name, &["-c", WHERE]).map(without_linker),
        // We need the full path in order to use the `java` beside it. The `java` on PATH may be an older version.
        Java => ask(name, &["-version"]).and_then(|_| {
            let folders = std::env::var_os("PATH")?;
            let mut paths =
                std::env::split_paths(&folders).map(|folder| folder.join(name).with_extension(EXE_EXTENSION));
            Some(without_linker(
                std::path::absolute(paths.find(|path| path.is_file())?).ok()?.to_str()?.into(),
            ))
        }),
        Cpp | C => ask(name, &["-dumpmachine"])
            .map(|target| Tool { path: name.into(), link_arguments: link_arguments(&target) }),
    })
}

/// Returns the linker arguments for a compiler's target. Windows gives a program a stack of only 1 MB unless the linker
/// asks for more. Clang for Visual Studio uses Microsoft's linker, which has a different option for that and no
/// separate maths library.
fn link_arguments(target: &str) -> &'static [&'static str] {
    if target.contains("msvc") {
        &["-Wl,/STACK:67108864"]
    } else if ["mingw", "windows", "cygwin", "msys"].iter().any(|system| target.contains(system)) {
        &["-lm", "-Wl,--stack,67108864"]
    } else {
        &["-lm"]
    }
}

#[cfg(test)]
mod tests {
    use super::link_arguments;

    #[test]
    fn each_linker_gets_only_what_it_takes() {
        assert_eq!(link_arguments("x86_64-pc-windows-msvc"), ["-Wl,/STACK:67108864"]);
        assert_eq!(link_arguments("x86_64-w64-mingw32"), ["-lm", "-Wl,--stack,67108864"]);
        assert_eq!(link_arguments("arm64-apple-darwin23.1.0"), ["-lm"]);
    }
}
