//! Prints the contents of a game's `counterexamples.txt`. Run it with
//! `cargo run --release -p gridstep-checker --example find_counterexamples GAME`.

use gridstep_checker::diagnosis::find_counterexamples::find_counterexamples;
use gridstep_games::GameId;

fn main() -> Result<(), String> {
    let game = std::env::args().nth(1).and_then(|name| GameId::from_name(&name)).ok_or("name a game")?;
    print!("{}", find_counterexamples(game)?);
    Ok(())
}
