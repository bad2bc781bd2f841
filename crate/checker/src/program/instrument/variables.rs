//! Reads declarations, to find the variables that may be grids or may point into one.
//!
//! Variables are known by name alone, whatever their scope. A wrong guess is harmless, because the recorder looks at
//! the real type or value.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::outline::{Outline, Part};
use super::syntax::{BEFORE_VALUES, Syntax};

const CPP_LISTS: &[&str] = &["vector", "array", "deque", "string", "basic_string", "valarray"];
const JAVA_LISTS: &[&str] = &["List", "ArrayList"];

#[derive(Clone, Default)]
pub struct Declared {
    pub name: usize,
    /// The tokens of its type, with modifiers such as `static`.
    pub of_type: Range<usize>,
    pub brackets: usize,
    pub stars: usize,
    /// The dimensions that its type has, such as 2 for a vector of vectors.
    pub type_depth: usize,
    pub is_reference: bool,
    /// Its type is `auto` or `var`.
    pub is_inferred: bool,
    pub has_value: bool,
}

impl Declared {
    pub fn depth(&self) -> usize {
        self.brackets + self.stars + self.type_depth
    }

    pub fn may_be_grid(&self) -> bool {
        (2..=3).contains(&self.depth()) || self.is_inferred
    }
}

#[derive(Default)]
pub struct Variables<'a> {
    /// The dimensions of the types that a `typedef`, a `using` or a macro names.
    type_depths: HashMap<&'a str, usize>,
    /// The grids that are public members of each C or C++ struct.
    members: HashMap<&'a str, Vec<Declared>>,
    /// The names that may be a grid, with its dimensions, or 0 if those are not known.
    pub grids: HashMap<&'a str, usize>,
    /// The names that may point into a grid: pointers, references, array parameters and structs that hold one.
    pub aliases: HashSet<&'a str>,
    /// How many fields have each name.
    pub field_counts: HashMap<&'a str, usize>,
    pub functions: HashSet<&'a str>,
    /// The tokens at which a variable is declared.
    pub declaring_tokens: HashSet<usize>,
    pointer_grids: usize,
}

impl<'a> Variables<'a> {
    pub fn of(syntax: &Syntax<'a>, outline: &Outline<'a>) -> Self {
        let mut variables = Self { functions: outline.functions.clone(), ..Self::default() };
        for (name, words) in syntax.macros.iter().filter_map(|words| words.split_first()) {
            variables.type_depths.insert(name, variables.depth_of_words(syntax, words.iter().copied()));
        }
        for part in &outline.parts {
            match part.clone() {
                Part::FunctionStart { parameters, .. } => {
                    for declared in variables.in_parameters(syntax, parameters) {
                        variables.add(syntax, &declared, true);
                    }
                }
                Part::BodyStart { round: Some((_, head)), .. } | Part::Condition { head }
                    if head.len() > 1 =>
                {
                    variables.add_statement(syntax, syntax.inside(head.start + 1));
                }
                Part::Statement { tokens } => drop(variables.add_statement(syntax, tokens)),
                Part::Field { tokens, owner } => {
                    for declared in variables.add_statement(syntax, tokens) {
                        variables.add_field(syntax, declared, owner);
                    }
                }
                _ => {}
            }
        }
        variables
    }

    pub fn has_pointer_grid(&self) -> bool {
        self.pointer_grids > 0
    }

    /// Returns the grids inside a variable of a struct's type.
    pub fn members_of(&self, syntax: &Syntax, declared: &Declared) -> &[Declared] {
        let mut words = syntax.outside_brackets(declared.of_type.clone()).map(|at| syntax.text(at));
        let members = words.find_map(|word| self.members.get(word)).filter(|_| declared.depth() == 0);
        members.map_or(&[], |members| members)
    }

    fn add_statement(&mut self, syntax: &Syntax<'a>, tokens: Range<usize>) -> Vec<Declared> {
        let first = tokens.start;
        if syntax.text(first) == "using" && syntax.text(first + 2) == "=" {
            let depth = self.depth_of_words(syntax, (first + 3..tokens.end).map(|at| syntax.text(at)));
            self.type_depths.insert(syntax.text(first + 1), depth);
        } else if syntax.text(first) == "typedef" {
            for declared in self.in_statement(syntax, first + 1..tokens.end) {
                self.declaring_tokens.insert(declared.name);
                self.type_depths.insert(syntax.text(declared.name), declared.depth());
                // In `typedef struct { … } Board`, the members have been listed under the bracket.
                let members =
                    self.members.remove("{").unwrap_or_else(|| self.members_of(syntax, &declared).to_vec());
                self.members
                    .extend(Some((syntax.text(declared.name), members)).filter(|each| !each.1.is_empty()));
            }
        } else if syntax.text(first) == "auto"
            && syntax.text(first + 1) == "&"
            && syntax.text(first + 2) == "["
        {
            self.aliases
                .extend(syntax.inside(first + 2).map(|at| syntax.text(at)).filter(|&word| word != ","));
        }
        let declared = self.in_statement(syntax, tokens);
        declared.iter().for_each(|each| self.add(syntax, each, false));
        declared
    }

    fn add(&mut self, syntax: &Syntax<'a>, declared: &Declared, is_parameter: bool) {
        let name = syntax.text(declared.name);
        self.declaring_tokens.insert(declared.name);
        if declared.may_be_grid() {
            let depth = self.grids.entry(name).or_default();
            *depth = declared.depth().max(*depth);
            self.pointer_grids += usize::from(declared.stars > 0 && name != "argv");
        }
        let is_pointer = declared.stars > 0 || is_parameter && declared.depth() > 0;
        let holds_grid = declared.of_type.clone().any(|at| self.members.contains_key(syntax.text(at)));
        if is_pointer || declared.is_reference || declared.is_inferred || holds_grid {
            self.aliases.insert(name);
        }
    }

    fn add_field(&mut self, syntax: &Syntax<'a>, declared: Declared, owner: Option<usize>) {
        *self.field_counts.entry(syntax.text(declared.name)).or_default() += 1;
        let Some(keyword) = owner.filter(|_| !syntax.is_java && declared.may_be_grid()) else { return };
        let mut labels = (keyword..declared.name).rev().map(|at| syntax.text(at));
        let access = labels.find(|word| ["public", "private", "protected", "struct", "class"].contains(word));
        if matches!(access, Some("public" | "struct")) && !has_word(syntax, &declared, &["static", "const"]) {
            self.members.entry(syntax.text(keyword + 1)).or_default().push(declared);
        }
    }

    fn depth_of_words<'w>(&self, syntax: &Syntax, words: impl Iterator<Item = &'w str>) -> usize {
        let lists = if syntax.is_java { JAVA_LISTS } else { CPP_LISTS };
        words
            .map(
                |word| {
                    if lists.contains(&word) { 1 } else { self.type_depths.get(word).copied().unwrap_or(0) }
                },
            )
            .sum()
    }

    pub fn in_parameters(&self, syntax: &Syntax, tokens: Range<usize>) -> Vec<Declared> {
        let (mut all, mut start) = (Vec::new(), tokens.start);
        while start < tokens.end {
            let declared = self.first_declared(syntax, start..tokens.end);
            let rest = declared.as_ref().map_or(start, |declared| declared.name)..tokens.end;
            start =
                syntax.outside_brackets(rest).find(|&at| syntax.text(at) == ",").unwrap_or(tokens.end) + 1;
            all.extend(declared);
        }
        all
    }

    /// Returns the variables that a statement declares.
    pub fn in_statement(&self, syntax: &Syntax, tokens: Range<usize>) -> Vec<Declared> {
        let Some(first) = self.first_declared(syntax, tokens.clone()) else { return Vec::new() };
        let rest = syntax.outside_brackets(first.name..tokens.end).take_while(|&at| syntax.text(at) != ";");
        let commas = rest.filter(|&at| syntax.text(at) == ",");
        let others: Vec<_> =
            commas.filter_map(|comma| self.declarator(syntax, first.of_type.clone(), comma + 1)).collect();
        let is_variable = |each: &Declared| {
            !self.functions.contains(syntax.text(each.name)) || syntax.text(each.name + 1) != "("
        };
        [first].into_iter().chain(others).filter(is_variable).collect()
    }

    /// Reads a type, and the first name after it.
    fn first_declared(&self, syntax: &Syntax, Range { start, end }: Range<usize>) -> Option<Declared> {
        if ["using", "typedef", "new", "template", "extern", "import", "package"]
            .iter()
            .chain(BEFORE_VALUES)
            .any(|&word| word == syntax.text(start))
        {
            return None;
        }
        let (mut at, mut found) = (start, None);
        while at < end {
            let is_after_type =
                at > start && !matches!(syntax.before(at), ":" | "." | "struct" | "enum" | "*" | "&");
            found = found.or_else(|| self.declarator(syntax, start..at, at).filter(|_| is_after_type));
            at = match syntax.text(at) {
                _ if found.is_some() => break,
                "<" => template_end(syntax, at..end)?,
                "[" if syntax.is_java && syntax.text(at + 1) == "]" => at + 2,
                "{" if matches!(syntax.text(start), "struct" | "class") => syntax.skip(at),
                ":" if syntax.text(at + 1) == ":" => at + 2,
                "." if syntax.is_java => at + 1,
                _ if syntax.is_name(at) => at + 1,
                _ => return None,
            };
        }
        found
    }

    /// Reads a name with its stars and brackets, such as `*rows[10]`.
    fn declarator(&self, syntax: &Syntax, of_type: Range<usize>, start: usize) -> Option<Declared> {
        let name = (start..)
            .find(|&at| !matches!(syntax.text(at), "*" | "&" | "const"))
            .filter(|&at| syntax.is_name(at))?;
        let end = syntax.outside_brackets(name + 1..usize::MAX).find(|&at| syntax.text(at) != "[")?;
        let is_end = matches!(syntax.text(end), "=" | ";" | "," | "(" | ")" | "{" | ":")
            && syntax.text(end + 1) != ":";
        let is_type = syntax.text(of_type.start) == "struct" && name == of_type.start + 1
            || syntax.is_java
                && syntax.text(name + 1) == "["
                && syntax.text(end) == ";"
                && syntax.text(name + 2) != "]";
        let count = |tokens: Range<usize>, text| {
            syntax.outside_brackets(tokens).filter(|&at| syntax.text(at) == text).count()
        };
        let brackets = count(name + 1..end, "[") + count(of_type.clone(), "[");
        let words = syntax.outside_brackets(of_type.clone()).map(|at| syntax.text(at));
        let mut declared = Declared {
            name,
            brackets,
            stars: count(start..name, "*"),
            type_depth: self.depth_of_words(syntax, words),
            is_reference: count(start..name, "&") > 0,
            is_inferred: matches!(syntax.before(of_type.end), "auto" | "var"),
            has_value: !matches!(syntax.text(end), ";" | ","),
            of_type,
        };
        if syntax.is_java {
            declared.type_depth = java_type_depth(syntax, &declared);
        }
        (is_end && !is_type).then_some(declared)
    }
}

pub fn has_word(syntax: &Syntax, declared: &Declared, words: &[&str]) -> bool {
    syntax.outside_brackets(declared.of_type.clone()).any(|at| words.contains(&syntax.text(at)))
}

/// A list of arrays is a queue and not a grid. An array of strings is a grid if the program looks at their letters.
fn java_type_depth(syntax: &Syntax, declared: &Declared) -> usize {
    let has_letters = |&at: &usize| {
        syntax.text(at) == syntax.text(declared.name)
            && syntax.text(at + 1) == "["
            && syntax.text(syntax.skip(at + 1) + 1) == "charAt"
    };
    match declared.brackets {
        0 => declared.type_depth,
        1 if has_word(syntax, declared, &["String"]) => {
            usize::from((0..syntax.len()).any(|at| has_letters(&at)))
        }
        _ => 0,
    }
}

/// If a template's arguments start here, returns the token after them.
fn template_end(syntax: &Syntax, tokens: Range<usize>) -> Option<usize> {
    let mut depth = 0;
    let inside = syntax.outside_brackets(tokens.clone()).take_while(|&at| syntax.text(at) != ";");
    let close = inside.filter(|_| !syntax.has(tokens.start, "<<")).find(|&at| {
        depth += i32::from(syntax.text(at) == "<") - i32::from(syntax.text(at) == ">");
        depth == 0
    });
    close.map(|close| close + 1)
}
