//! Reads the student from a name that Moodle, Canvas or Google Classroom has given to a file or folder.

use std::collections::{BTreeSet, HashMap};

use crate::names::{is_general, is_number, is_title, split_extension, without_version};

/// A student as a learning platform has written them into a name.
#[derive(Clone, Debug, PartialEq)]
pub struct Labelled {
    pub student: String,
    /// This tells two students with one name apart.
    pub id: String,
    /// The name that the student gave the file. It is empty for a folder.
    pub own_name: String,
}

impl Labelled {
    /// Returns the label of each name that Moodle or Canvas has given. `class_folders` hold all files, and their names,
    /// such as `algorithms_2026_2_homework`, can look like Canvas's.
    pub fn by_platform<'a>(names: &BTreeSet<&'a str>, class_folders: &[String]) -> HashMap<&'a str, Self> {
        // Canvas gives each file an id of its own, so `lab_3_1_ann.py` and `lab_3_1_bo.py` are not from it.
        let mut by_start: HashMap<&str, Vec<(&str, Self)>> = HashMap::new();
        for &name in names.iter().filter(|&name| !class_folders.iter().any(|folder| folder == name)) {
            if let Some(label) = Self::by_canvas(name) {
                by_start.entry(&name[..name.len() - label.own_name.len()]).or_default().push((name, label));
            }
        }
        // Only a zip file may lie beside the folder that it was unpacked to.
        let is_one_file = |same: &Vec<(&str, Self)>| {
            same.iter().all(|(name, _)| name.trim_end_matches(".zip") == same[0].0.trim_end_matches(".zip"))
        };
        let of_canvas = by_start.into_values().filter(is_one_file).flatten();
        of_canvas.chain(names.iter().filter_map(|&name| Some((name, Self::by_moodle(name)?)))).collect()
    }

    /// `Full Name_1234_assignsubmission_file_`, as a folder or before the file's own name.
    fn by_moodle(name: &str) -> Option<Self> {
        let (head, tail) = name.split_once("_assignsubmission_")?;
        let (student, id) = head.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((head, ""));
        let own_name = tail.split_once('_').unwrap_or_default().1;
        Some(Self { student: student.into(), id: id.into(), own_name: own_name.into() })
    }

    /// `lastfirst_1234_56789_Main.java`, or `lastfirst_1234_text.html` for a typed answer. `LATE_` may follow the name.
    fn by_canvas(name: &str) -> Option<Self> {
        let words: Vec<_> = name.split('_').collect();
        let at = words.iter().position(|word| is_number(word))?;
        let own_name = match &words[at + 1..] {
            [typed @ ("text.html" | "link.html")] => typed.to_string(),
            [file_id, own @ ..] if is_number(file_id) && !own.is_empty() => own.join("_"),
            _ => return None,
        };
        let student = words[..at].join("_").trim_end_matches("_LATE").trim_end_matches("_late").to_string();
        (!is_general(&student)).then(|| Self { student, id: words[at].into(), own_name })
    }

    /// Google Classroom writes `Main - Full Name.java` for an upload, and `Full Name - Title` for a copy of the teacher's
    /// file. If neither side is plainly a title, only all the names of a folder together show which is the student.
    pub fn by_classroom(names: &[&str]) -> Vec<Option<Self>> {
        let halves: Vec<_> =
            names.iter().map(|name| without_version(split_extension(name).0).rsplit_once(" - ")).collect();
        let is_usual = 2 * halves.iter().flatten().count() >= names.len();
        // The students' side has no general words, and more different names.
        let [left, right] = [0, 1].map(|side| {
            let pairs = || halves.iter().flatten().map(|&(one, other)| [one, other]);
            let unclear = pairs().filter(|pair| !pair.iter().any(|half| is_title(half)));
            (
                !pairs().any(|pair| is_general(pair[side])),
                unclear.map(|pair| pair[side]).collect::<BTreeSet<_>>().len(),
            )
        });
        let label = |(name, halves): (&&str, Option<(&str, &str)>)| {
            let (one, other) = halves?;
            let is_student_first = (is_title(other), left) > (is_title(one), right);
            let (student, own) = if is_student_first { (one, other) } else { (other, one) };
            let own_name = format!("{}{}", own.trim(), &name[split_extension(name).0.len()..]);
            is_usual.then(|| Self { student: student.trim().into(), id: String::new(), own_name })
        };
        names.iter().zip(halves).map(label).collect()
    }
}
