use super::files::{reading_input, writing_output};
use super::prints::tagged;
use crate::build::{INPUT, OUTPUT};
use crate::cpp::CPP;
use crate::java::Java;
use crate::language::Language;
use crate::python::Python;
use crate::source::Source;

#[track_caller]
fn check(language: &dyn Language, text: &str, expected: Option<&str>) {
    let (source, habits) = (Source::of(language.grammar(), text), language.habits().unwrap());
    let reading = reading_input(habits, &source).map(|mend| mend.source);
    let writing =
        writing_output(habits, reading.as_ref().unwrap_or(&source)).map(|mend| mend.source);
    let mended = writing.or(reading).map(|source| source.text);
    let mended = mended.map(|text| text.replace(INPUT, "IN").replace(OUTPUT, "OUT"));
    assert_eq!(mended.as_deref(), expected);
}

#[test]
fn python() {
    let check = |text, expected| check(&Python, text, expected);
    check("f = open(here + '/in.txt', 'r')", Some("f = open(\"IN\", 'r')"));
    check("with open('o', mode='w') as f: 0", Some("with open(\"OUT\", mode='w') as f: 0"));
    check("open(0); open('/dev/stdin'); door.open(a) # open('in.txt')", None);
}

#[test]
fn cpp() {
    let check = |text, expected| check(&CPP, text, expected);
    check(
        r#"int main() { (void)freopen("C:\\in.txt", "r", stdin); std::ofstream o("x"); }"#,
        Some(r#"int main() { (void)freopen("IN", "r", stdin); std::ofstream o("OUT"); }"#),
    );
    check(
        r#"ofstream log("debug_out.txt"); ofstream o("output.txt"); ofstream b("board");"#,
        Some(r#"ofstream log("debug_out.txt"); ofstream o("OUT"); ofstream b("board");"#),
    );
    check(
        r#"void f() { fopen("out", "w"); freopen("a", "w", stdout); }"#,
        Some(r#"void f() { fopen("out", "w"); freopen("OUT", "w", stdout); }"#),
    );
    check("void f() {\n#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", stdin);\n#endif\n}", None);
    check("void f() {\n#ifdef LOCAL\nfreopen(\"a\", \"r\", stdin);\n#endif\n}", None);
}

#[test]
fn java() {
    let check = |text, expected| check(&Java, text, expected);
    check(
        r#"f(new FileReader(new File("res/in.txt")), new PrintStream(new File(name)));"#,
        Some(r#"f(new FileReader(new File("IN")), new PrintStream(new File("OUT")));"#),
    );
    check("f(new PrintWriter(System.out), new FileInputStream(FileDescriptor.in));", None);
}

#[test]
fn a_tagged_statement_is_still_one_statement() {
    let source = Source::of(CPP.grammar(), "void f() { if (a) std::cout << 1; else g(); }");
    assert_eq!(
        tagged(CPP.habits().unwrap(), &source).unwrap().text,
        r#"void f() { if (a) { std::cout << "\0010\002"; std::cout << 1; std::cout << "\003"; } else g(); }"#
    );
}
