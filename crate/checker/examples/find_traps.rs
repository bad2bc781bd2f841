//! `cargo run --release -p gridstep-core --example find_traps GAME` prints that game's `traps.txt`.

use gridstep_checker::diagnosis::find_traps::find_traps;
use gridstep_games::GameId;

fn main() -> Result<(), String> {
    let game = std::env::args().nth(1).and_then(|name| GameId::from_name(&name)).ok_or("name a game")?;
    print!("{}", find_traps(game)?);
    Ok(())
}
