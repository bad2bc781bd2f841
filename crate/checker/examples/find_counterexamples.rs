//! `cargo run --release -p gridstep-core --example find_counterexamples GAME` prints that game's `counterexamples.txt`.

use gridstep_checker::diagnosis::find_counterexamples::find_counterexamples;
use gridstep_games::GameId;

fn main() -> Result<(), String> {
    let game = std::env::args().nth(1).and_then(|name| GameId::from_name(&name)).ok_or("name a game")?;
    print!("{}", find_counterexamples(game)?);
    Ok(())
}
