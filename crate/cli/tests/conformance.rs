//! Every `GAME/NAME.in` must give `NAME.out`. If there is no such file, the input must be rejected with a line number.
//! The cases are those in `tests/cases`, and those in the folder that `GRIDSTEP_CASES` names. A declared problem has its
//! folder under `problems`.

mod common;

use std::fs;
use std::path::PathBuf;

use gridstep_games::GameId;

use common::gridstep;

#[test]
fn every_case_gives_its_output_or_an_error() {
    let own = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    for folder in [own].into_iter().chain(std::env::var_os("GRIDSTEP_CASES").map(PathBuf::from)) {
        for game in GameId::ALL {
            let parent = if game.is_detected() { folder.clone() } else { folder.join("problems") };
            let files = fs::read_dir(parent.join(game.name())).unwrap().map(|entry| entry.unwrap().path());
            let inputs: Vec<_> =
                files.filter(|path| path.extension().is_some_and(|end| end == "in")).collect();
            assert!(!inputs.is_empty());
            let number = game.number().to_string();
            let namings = [
                vec!["--game", game.name()],
                if game.is_detected() { vec![] } else { vec!["--game", &number] },
            ];
            for (input, named) in
                inputs.iter().flat_map(|input| namings.iter().map(move |named| (input, named)))
            {
                let result = gridstep(&[&["solve", input.to_str().unwrap()], &named[..]].concat(), "");
                match fs::read_to_string(input.with_extension("out")) {
                    Ok(wanted) => {
                        assert_eq!(result.out.trim_end(), wanted.trim_end(), "{input:?}: {}", result.err);
                    }
                    Err(_) => {
                        assert!(
                            result.status == 2 && result.err.contains(", line "),
                            "{input:?}: {}",
                            result.err
                        );
                    }
                }
            }
        }
    }
}
