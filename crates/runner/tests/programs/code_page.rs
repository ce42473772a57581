//! Korean text and names. `.ci/other-systems` runs these on Windows, in a Korean code page too.

use crate::mutants::{CPP, PYTHON, bug, edited, line_of};
use crate::{Desk, Test};

pub(crate) const TESTS: &[Test] = &[
    ("code_page::output_is_read", "python3", output_is_read),
    ("code_page::a_python_file_keeps_its_name", "python3", a_python_file_keeps_its_name),
    ("code_page::a_cpp_file_keeps_its_name", "g++", a_cpp_file_keeps_its_name),
];

fn output_is_read(desk: &Desk) {
    let in_cp949 = "import sys; sys.stdout.buffer.write('정답은 없음'.encode('cp949'))";
    for code in [in_cp949, "print('정답은 없음')"] {
        desk.write("a.py", code);
        desk.write("a.in", "2 2 0");
        let command = format!("{} a.py", desk.python());
        let report = desk.check(&["fishing-king", "-c", &command, "--input=a.in"]);
        assert_eq!(report["actual"], "정답은 없음", "{report}");
    }
}

fn a_python_file_keeps_its_name(desk: &Desk) {
    let code = edited(PYTHON, &[("print(total)", "print(합계)")]);
    desk.write("낚시왕.py", &code);
    let location = &desk.check_in_full(&["낚시왕.py"])["location"];
    assert!(location["file"] == "낚시왕.py" && location["line"] == line_of(&code, "합계"));
    assert!(location["evidence"].as_str().unwrap().contains("`합계`"), "{location}");
}

fn a_cpp_file_keeps_its_name(desk: &Desk) {
    desk.write("own.h", "// beside the source\n");
    let code = "#include \"own.h\"\n".to_owned() + &edited(CPP, &[bug(CPP)]);
    assert_eq!(desk.check_code("내 풀이.cpp", code, &[])["mistake"], "whole-column-caught");
    let report = desk.check_code("내 풀이.cpp", "int main() { return absent; }", &[]);
    assert!(report["compiler_output"].as_str().unwrap().contains("내 풀이.cpp:1:"), "{report}");
}
