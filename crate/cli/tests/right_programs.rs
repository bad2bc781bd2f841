//! A right program passes `gridstep check` however it is written, and however little of the processor it gets.

mod common;

use serde_json::json;

use common::checking::{check, fields};
use common::programs::{Changes, changed, student_program};

fn assert_all_pass(files: &[(&str, String)]) {
    let files: Vec<_> = files.iter().map(|(name, source)| (*name, source.as_bytes())).collect();
    let (status, reports) = check(&files);
    assert_eq!((status, reports.len()), (0, files.len()), "{reports:#?}");
}

#[test]
fn java_may_have_main_in_any_type_and_open_its_streams_by_descriptor() {
    let java = |changes| student_program("snake/Habits.java", changes);
    let file = "System.setIn(new FileInputStream(\"res/입력.txt\"));";
    let in_interface: Changes = &[
        ("public class 백준_3190_뱀", "interface Main"),
        ("static int time;", ""),
        ("public static void main", "static void main"),
        (file, "int time = 0;"),
        ("new Scanner(System.in)", "new Scanner(new FileInputStream(FileDescriptor.in))"),
        (
            "System.out.println(out.append(time));",
            "FileOutputStream stream = new FileOutputStream(FileDescriptor.out); stream.write((time + \"\\n\").getBytes());",
        ),
    ];
    let in_enum: Changes = &[
        ("public class 백준_3190_뱀 {", "enum Main { ONLY; static void main(int other) {}"),
        ("import java.util.*;", "import java.util.*; import static java.lang.System.*;"),
        ("System.exit(0);", "exit(0);"),
        (file, ""),
        ("new Scanner(System.in)", "new Scanner(new FileReader(FileDescriptor.in))"),
        (
            "System.out.println(out.append(time));",
            "try (FileWriter writer = new FileWriter(FileDescriptor.out)) { writer.write(\"\" + time); }",
        ),
    ];
    assert_all_pass(&[("a.java", java(in_interface)), ("b.java", java(in_enum))]);
}

#[test]
fn c_may_use_what_freopen_returns_and_cpp_any_standard() {
    let reopen = "freopen(\"input.txt\", \"r\", stdin);";
    let newer: Changes = &[
        (
            reopen,
            "FILE *f = freopen(\"input.txt\", \"r\", stdin); if (!f || !set<int>{1}.contains(1)) return 1;",
        ),
        ("system(\"pause\");", "fclose(f);"),
    ];
    let older: Changes = &[
        (reopen, "if (std::freopen(\"input.txt\", \"r\", stdin) == NULL) return 1; size = data = 0;"),
        ("int board", "int size, data, board"),
    ];
    let c = "#include <stdio.h>\nint main(void) { FILE *f = freopen(\"in.txt\", \"r\", stdin); return f ? solve() : 1; }\n";
    let c = student_program("pinball/from_file.c", &[("main(", "solve(")]) + c;
    assert_all_pass(&[
        ("a.cpp", student_program("snake/habits.cpp", newer)),
        ("b.cpp", student_program("snake/habits.cpp", older)),
        ("c.c", c),
    ]);
}

#[test]
fn an_error_in_a_newer_standard_is_reported_without_those_of_the_older() {
    let changes: Changes = &[("char side;", "char side; set<int>{1}.contains(1);"), ("second++", "secnd++")];
    let (_, reports) = check(&[("a.cpp", student_program("snake/habits.cpp", changes).as_bytes())]);
    let messages = reports[0]["stderr"].as_str().unwrap();
    assert!(messages.contains("secnd") && !messages.contains("contains"), "{messages}");
}

/// In its first run the program is held up for longer than the limit, as on a busy computer.
#[test]
fn time_without_the_processor_is_not_counted() {
    let folder = tempfile::tempdir().unwrap();
    let pause = format!(
        "import os, time as clock\nmark = {:?}\nif not os.path.exists(mark):\n    os.mkdir(mark)\n    clock.sleep(3)\nprint(time)",
        folder.path().join("mark")
    );
    let source = changed("snake", "solution.py", &[("print(time)", &pause)]);
    let (_folder, path) = common::checking::folder(&[("a.py", source.as_bytes())]);
    let result = common::gridstep(&["check", &path], "");
    assert!(result.status == 0 && !result.out.contains("We ignored"), "{}", result.out);
}

#[test]
fn memory_is_capped() {
    let python = changed("snake", "solution.py", &[("print(time)", "while True: body.append(b'x' * 10**7)")]);
    let grow = "for (vector<string> kept;;) kept.emplace_back(10000000, 'x');";
    let cpp = student_program("snake/habits.cpp", &[("system(\"pause\");", grow)]);
    let (_, reports) = check(&[("a.py", python.as_bytes()), ("b.cpp", cpp.as_bytes())]);
    assert_eq!(fields(&reports, &["verdict"]), json!([["crash"], ["crash"]]));
    for report in reports {
        assert_eq!(report["stderr"].as_str().unwrap().trim(), "(stopped at 1 GB of memory)");
    }
}
