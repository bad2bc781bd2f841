//! Finds out what kind of link a text is, without decoding its payload.

use gridstep_games::GameId;

const LESSON: &str = "lesson";
pub(super) const HAND_IN: &str = "hand-in";
pub(super) const RECORDING: &str = "recording";

/// A mail program never wraps a payload this early, so a shorter first line is taken for the title of an input.
const MIN_WRAPPED_LINE: usize = 8;

pub enum Address<'a> {
    /// A document of this game. The string is everything after the game's name and its slash.
    Document(GameId, &'a str),
    /// A scene of a game's built-in lesson, counted from 0.
    Scene(GameId, u32),
    /// A document or scene of a game that this version does not have.
    UnknownGame,
    /// A student's hand-in. The string is everything after `hand-in/`.
    HandIn(&'a str),
    /// A recording of a program's arrays. The string is everything after `recording/`.
    Recording(&'a str),
}

/// Returns the route `lesson/<game>/<number>` of a built-in lesson's scene, without `#`. `scene` counts from 0.
pub fn scene_route(game: GameId, scene: u32) -> String {
    let name = game.name();
    if scene == 0 { format!("{LESSON}/{name}") } else { format!("{LESSON}/{name}/{}", u64::from(scene) + 1) }
}

/// Takes a whole link, from any host, or just the part after its `#`.
pub fn address(link: &str) -> Option<Address<'_>> {
    let link = link.trim_matches(|c: char| c.is_whitespace() || "\u{feff}<>\"'".contains(c));
    let (page, fragment) = link.split_once('#').unwrap_or(("", link));
    // A link may come inside a message. But an input whose comment holds a link or a slash is not a link.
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
    if name == RECORDING {
        return Some(Address::Recording(rest));
    }
    let (first, second) = rest.split_once('/')?;
    // An input under a title such as `#test/1/a` contains spaces. A link never does, even if it was wrapped.
    let is_payload = !second.is_empty()
        && second.bytes().all(|byte| self::is_payload(byte) || b"\r\n".contains(&byte))
        && second.lines().next().is_some_and(|line| line.len() >= MIN_WRAPPED_LINE || line == second);
    (link.contains('#') && is_name(name) && first.parse::<u32>().is_ok() && is_payload)
        .then_some(Address::UnknownGame)
}

/// Reads the part of a route after `lesson/`.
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
