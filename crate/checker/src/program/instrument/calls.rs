//! The text of each call to the recorder, in Java and in C and C++.

use std::ops::Range;

use super::accesses::Cell;
use super::syntax::Syntax;
use super::variables::{Declared, Variables, has_word};

#[derive(Clone, Copy, PartialEq)]
pub enum Scope<'a> {
    Local,
    Parameter,
    /// `owner` is the keyword of the class that it is in. A global variable has none.
    Field {
        owner: Option<&'a str>,
    },
}

#[derive(Clone, Copy)]
pub struct Calls<'a> {
    pub syntax: &'a Syntax<'a>,
    pub variables: &'a Variables<'a>,
}

impl Calls<'_> {
    fn either(&self, java: String, c: String) -> String {
        if self.syntax.is_java { java } else { c }
    }

    pub fn enter(&self) -> String {
        self.either(" GridstepRecorder.enter(); try {".into(), " GRIDSTEP_ENTER".into())
    }

    /// In C and C++ the variable that `GRIDSTEP_ENTER` declares does this, when it goes out of scope.
    pub fn leave(&self) -> String {
        self.either("} finally { GridstepRecorder.leave(); } ".into(), String::new())
    }

    pub fn start(&self, site: usize, is_loop: bool) -> String {
        let flag = u8::from(is_loop);
        self.either(
            format!("GridstepRecorder.start({site}, {is_loop}); "),
            format!("gridstep_start({site}, {flag}); "),
        )
    }

    pub fn compare_later(&self, site: usize) -> String {
        self.either(
            format!("GridstepRecorder.compareLater({site}); "),
            format!("gridstep_later(GRIDSTEP_ALL, {site}); "),
        )
    }

    /// Marks the output after a statement that prints. Java's recorder sees the output grow, and needs no call.
    pub fn prints(&self, site: usize, tokens: Range<usize>) -> String {
        let stream = self.syntax.own_tokens(tokens).find_map(|at| match self.syntax.text(at) {
            "cout" if self.syntax.text(at + 1) == "<" => Some("COUT"),
            "printf" | "printf_s" | "puts" | "putchar" => Some("STDIO"),
            _ => None,
        });
        self.either(
            String::new(),
            stream.map(|stream| format!("gridstep_later(GRIDSTEP_{stream}, {site}); ")).unwrap_or_default(),
        )
    }

    /// Follows the program, where `cout` has been declared if it is used.
    pub fn ending(&self) -> String {
        let has_cout = self.syntax.is_cpp && !self.syntax.tokens.find("cout <").is_empty();
        let body = if has_cout { "std::cout.put(30);" } else { "" };
        self.either(String::new(), format!("\nstatic void gridstep_mark_cout(void) {{ {body} }}\n"))
    }

    /// Returns the start of the call that wraps one index of a cell, up to its last argument.
    pub fn index(&self, site: usize, cell: &Cell, position: usize) -> String {
        let Cell { assigns, has_member, is_alias, .. } = *cell;
        let (array, count) = (self.syntax.tokens.joined(cell.array.clone()), cell.indices.len());
        let flags = u8::from(assigns) + 2 * u8::from(has_member) + 4 * u8::from(is_alias);
        match self.syntax.is_java {
            true if position + 1 < count => "GridstepRecorder.index(".into(),
            true => format!("GridstepRecorder.cell({site}, {array}, {count}, {assigns}, "),
            false => format!("gridstep_index({site}, {position}, {count}, {flags}, gridstep_root({array}), "),
        }
    }

    pub fn visit(&self, site: usize, targets: [Range<usize>; 2]) -> String {
        let [row, column] = targets.map(|target| self.syntax.tokens.joined(target));
        self.either(
            format!(" GridstepRecorder.visit({site}, {row}, {column});"),
            format!(" gridstep_visit({site}, GRIDSTEP_NUMBER({row}), GRIDSTEP_NUMBER({column}));"),
        )
    }

    /// A Java variable gets another array. In C and C++ an assignment changes the variable's own cells.
    pub fn assign(&self, site: usize, path: Range<usize>) -> String {
        let (field, value) = (self.syntax.text(path.end - 1), self.syntax.tokens.joined(path.clone()));
        let Some(depth) = self.variables.grids.get(field).filter(|_| self.syntax.is_java) else {
            return String::new();
        };
        let is_only_field = self.variables.field_counts.get(field) == Some(&1);
        let (name, scope) =
            (if is_only_field { field } else { &value }, if path.len() == 1 { "ASSIGNED" } else { "FIELD" });
        format!(" GridstepRecorder.bind({site}, \"{name}\", {value}, {depth}, GridstepRecorder.{scope});")
    }

    pub fn declare(&self, site: usize, declared: &Declared, scope: Scope) -> String {
        if self.syntax.is_java {
            self.declare_in_java(site, declared, scope)
        } else {
            self.declare_in_c(site, declared, scope)
        }
    }

    fn declare_in_java(&self, site: usize, declared: &Declared, scope: Scope) -> String {
        let (name, depth) = (self.syntax.text(declared.name), declared.depth());
        let bind = |value: &str, scope: &str| {
            format!(" GridstepRecorder.bind({site}, \"{name}\", {value}, {depth}, GridstepRecorder.{scope});")
        };
        let has_value = self
            .syntax
            .outside_brackets(declared.name + 1..self.syntax.len())
            .map(|at| self.syntax.text(at))
            .find(|&text| text != "[")
            == Some("=");
        match scope {
            _ if !declared.may_be_grid() => String::new(),
            Scope::Local => bind(if has_value { name } else { "null" }, "LOCAL"),
            Scope::Parameter => bind(name, "PARAMETER"),
            // A field is bound in an initialiser block, which an interface cannot have.
            Scope::Field { owner } if has_value && owner != Some("interface") => {
                let modifier = if has_word(self.syntax, declared, &["static"]) { " static" } else { "" };
                format!("{modifier} {{{} }}", bind(name, "FIELD"))
            }
            Scope::Field { .. } => String::new(),
        }
    }

    fn declare_in_c(&self, site: usize, declared: &Declared, scope: Scope) -> String {
        let syntax = self.syntax;
        // Such a parameter is a pointer into an array that is already watched. A constant is a table, and not a board.
        let is_pointer = scope == Scope::Parameter
            && (declared.brackets + declared.stars > 0 || !syntax.is_cpp && declared.depth() > 0);
        let is_constant = has_word(syntax, declared, &["const", "constexpr", "volatile"]);
        if declared.is_reference
            || is_pointer
            || is_constant
            || matches!(scope, Scope::Field { owner: Some(_) })
        {
            return String::new();
        }
        let name = syntax.text(declared.name);
        // A name that is never used may be ambiguous, as `prev` is after `using namespace std`.
        if (0..syntax.len()).filter(|&at| syntax.text(at) == name).count() == 1
            && syntax.macros.iter().all(|words| !words.contains(&name))
        {
            return String::new();
        }
        let members = self.variables.members_of(syntax, declared).iter();
        let grids = members.map(|member| (format!("{name}.{}", syntax.text(member.name)), member));
        let declare = |(path, grid): (String, &Declared)| {
            let is_fresh =
                scope == Scope::Local && !declared.has_value && !has_word(syntax, declared, &["static"]);
            let is_bare =
                path == name && grid.brackets > 0 && grid.type_depth == 0 || grid.stars > 0 && path == name;
            let to_clear = if is_fresh && is_bare { format!("sizeof({path})") } else { "0".into() };
            let call = format!(
                "gridstep_declare({site}, \"{path}\", &{path}, {}, {to_clear})",
                self.type_of(&path, grid)
            );
            let variable = format!("gridstep_array_{}_{}", declared.name, grid.name);
            match scope {
                Scope::Field { .. } => format!(" GRIDSTEP_GLOBAL({variable}, {call})"),
                _ => format!(" GRIDSTEP_LOCAL({variable}) = {call};"),
            }
        };
        grids.chain(declared.may_be_grid().then(|| (name.into(), declared))).map(declare).collect()
    }

    /// Describes a variable's type to the recorder. C++ can work out all of it but the sizes that are not constants.
    fn type_of(&self, path: &str, declared: &Declared) -> String {
        let arrays = declared.brackets + if self.syntax.is_cpp { 0 } else { declared.type_depth };
        let item = |level: usize| format!("{path}{}", "[0]".repeat(level));
        let levels = arrays + declared.stars;
        (0..levels).rev().fold(format!("GRIDSTEP_TYPE({})", item(levels)), |items, level| {
            format!("GRIDSTEP_{}({}, {items})", if level < arrays { "ARRAY" } else { "POINTER" }, item(level))
        })
    }
}
