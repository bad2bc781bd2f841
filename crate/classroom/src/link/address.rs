//! What a text that is meant as a link points at.

use gridstep_games::GameId;

const LESSON: &str = "lesson";
pub(super) const HAND_IN: &str = "hand-in";

pub enum Address<'a> {
    /// A game's name, and all that follows its slash.
    Document(GameId, &'a str),
    /// A scene, from 0, of a game's ready lesson.
    Scene(GameId, u32),
    /// Either of those, of a game that this version does not have.
    UnknownGame,
    /// All that follows the slash of a student's answers.
    HandIn(&'a str),
}

/// The route to a scene, from 0, of a game's ready lesson: `lesson/<game>/<number>`, without `#`.
pub fn scene_route(game: GameId, scene: u32) -> String {
    let name = game.name();
    if scene == 0 { format!("{LESSON}/{name}") } else { format!("{LESSON}/{name}/{}", u64::from(scene) + 1) }
}

/// Takes a whole link, from any host, or just the part after its `#`.
pub fn address(link: &str) -> Option<Address<'_>> {
    let link = link.trim_matches(|c: char| c.is_whitespace() || "\u{feff}<>\"'".contains(c));
    let (page, fragment) = link.split_once('#').unwrap_or(("", link));
    // A link may come in a message, but an input may also have a comment with a link or a slash in it.
    let is_message = || page.lines().last().is_some_and(|line| line.contains("://")) && !has_values(page);
    let (name, rest) = fragment.split_once('/').filter(|_| !page.contains('\n') || is_message())?;
    if let Some(game) = GameId::from_name(name) {
        return Some(Address::Document(game, rest));
    }
    if name == LESSON {
        return scene(rest);
    }
    if name == HAND_IN {
        return Some(Address::HandIn(rest));
    }
    let (first, second) = rest.split_once('/')?;
    // An input under a title such as `#test/1/a` has spaces, which even a wrapped link has not.
    let is_payload = !second.is_empty()
        && second.bytes().all(|byte| self::is_payload(byte) || b"\r\n".contains(&byte))
        && second.lines().next().is_some_and(|line| line.len() >= 8 || line == second);
    (link.contains('#') && is_name(name) && first.parse::<u32>().is_ok() && is_payload)
        .then_some(Address::UnknownGame)
}

/// From what follows `lesson/`.
fn scene(text: &str) -> Option<Address<'_>> {
    let (route, words) =
        text.split_at(text.bytes().take_while(|&byte| byte == b'/' || is_payload(byte)).count());
    let (name, number) = route.split_once('/').unwrap_or((route, ""));
    let number = number.strip_suffix('/').unwrap_or(number);
    let scene = if number.is_empty() { 0 } else { number.parse::<u32>().ok()?.checked_sub(1)? };
    (is_name(name) && !has_values(words))
        .then(|| GameId::from_name(name).map_or(Address::UnknownGame, |game| Address::Scene(game, scene)))
}

fn has_values(text: &str) -> bool {
    text.lines().any(|line| line.split_whitespace().next().is_some_and(|word| word.parse::<i32>().is_ok()))
}

pub(super) fn is_payload(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_')
}

fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-')
}
