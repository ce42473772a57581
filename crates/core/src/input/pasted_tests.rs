//! Inputs with text around them, and with short rows.

use super::*;
use crate::Grid;

/// The count of rows and of columns, and then the rows.
const TABLE: Format<Grid<u8>> = Format {
    parse: |scanner| {
        let (rows, cols) =
            (scanner.number(1..=9, "the rows")?, scanner.number(1..=9, "the columns")?);
        scanner.grid(rows, cols, 0..=9, crate::Text::new("the value", "값"))
    },
    write: |grid| Some(Writer::new().line((grid.rows(), grid.cols())).grid(grid).finish()),
};

/// Checks that the text holds the table of 4 to 9, and returns all that was skipped.
#[track_caller]
fn skipped(text: &str) -> Vec<String> {
    let parsed = TABLE.read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(parsed.value.cells(), [4, 5, 6, 7, 8, 9], "{text:?}");
    [parsed.skipped.titles, parsed.skipped.remarks].concat()
}

#[track_caller]
fn refusal(text: &str) -> String {
    TABLE.read(text.as_bytes()).err().unwrap_or_else(|| panic!("{text:?} was read")).to_string()
}

#[test]
fn fences_are_skipped() {
    for (open, close) in
        [("```", "```"), ("```python3", "```"), ("~~~ text", "~~~"), ("---", "---")]
    {
        assert_eq!(skipped(&format!("{open}\n2 3\n4 5 6\n7 8 9\n{close}\n")), [open, close]);
    }
}

#[test]
fn comments_are_skipped_on_any_line() {
    for comment in [
        "# 2 rows",
        "// 행, 열",
        "-- size",
        "/* 1 1 */",
        "<!-- x -->",
        "← 크기",
        "(rows, cols)",
        "# answer: 7",
    ] {
        let text = format!("2 3 {comment}\n4 5 6\n{comment}\n7 8 9 {comment}");
        assert_eq!(skipped(&text), [comment; 3]);
    }
    assert_eq!(skipped("2 /* a\n1 */ 3\n4 5 6\n7 8 9"), ["/* a", "1 */"]);
}

#[test]
fn labels_are_skipped() {
    for label in ["입력:", "Input:", "예제 입력 1:", "입력", "[입력]", "size ="] {
        assert_eq!(skipped(&format!("{label} 2 3\n4 5 6\n7 8 9")), [label]);
    }
    assert_eq!(skipped("R=2, C=3\nrow 1: 4 5 6\n2행: 7 8 9"), ["R=", "C=", "row 1:", "2행:"]);
    assert_eq!(skipped("R: 2\nC: 3\n4 5 6\n7 8 9"), ["R:", "C:"]);
    assert_eq!(skipped("Example: 1\n2 3\n4 5 6\n7 8 9 # end"), ["Example: 1", "# end"]);
}

#[test]
fn quotes_and_brackets_are_spaces() {
    for text in [
        "\"\"\"2 3\n4 5 6\n7 8 9\n\"\"\"",
        "'2 3\\n4 5 6\\n7 8 9\\n'",
        "“2 3”\n`4 5 6`\n\"7\",\"8\",\"9\"",
        "2 3\n[[4, 5, 6],\n [7, 8, 9]]",
        "(2, 3)\n{{4,5,6},{7,8,9}};",
        "> 2 3\n> | 4 | 5 | 6 |\n> | 7 | 8 | 9 |",
    ] {
        assert_eq!(skipped(text), [""; 0]);
    }
}

#[test]
fn an_answer_under_its_title_is_skipped() {
    for title in [
        "예제 출력 1",
        "예제출력1 복사",
        "Sample Output",
        "## Expected output:",
        "**정답**",
        "답: 3",
    ] {
        assert_eq!(skipped(&format!("2 3\n4 5 6\n7 8 9\n\n{title}\n1 2")), [title, "1 2"]);
    }
}

#[test]
fn of_much_skipped_text_a_little_is_kept_and_the_rest_is_counted() {
    let long = "가".repeat(skipped::MOST_QUOTED_BYTES);
    let comments = format!("# {long}\n").repeat(100);
    let text = format!("{comments}Example: 1\n2 3\n{comments}4 5 6\n7 8 9");
    let Skipped { titles, remarks, more_remarks } = TABLE.read(text.as_bytes()).unwrap().skipped;
    assert_eq!(titles, ["Example: 1"]);
    assert_eq!((remarks.len(), remarks.len() + more_remarks), (skipped::MOST_REMARKS, 200));
    assert!(
        remarks.iter().all(|it| it.starts_with("# 가") && it.len() <= skipped::MOST_QUOTED_BYTES)
    );
    assert_eq!(TABLE.read((text + " x").as_bytes()).err().unwrap().more_remarks(), more_remarks);
}

#[test]
fn what_may_be_a_slip_is_still_refused() {
    for (text, line) in [
        ("2 3\n4 5 6\n7 8 9\n\n1", 5),
        ("2 3\n4 five 6\n7 8 9", 2),
        ("2 3\n4 5 6\nand\n7 8 9", 3),
        ("2 3\n4'5 6\n7 8 9", 2),
        ("2 3\n4:5 6\n7 8 9", 2),
        ("2 3\n4 5 6\n7 8\n출력\n9", 3),
        ("입력: 2 3\n4 5 6\n7 8 x", 3),
        ("1 1\n4\n출력 1\n4\n입력 2\n1 1\n5", 5),
    ] {
        assert!(refusal(text).starts_with(&format!("line {line}:")), "{text:?}: {}", refusal(text));
    }
}

#[test]
fn a_short_row_is_refused_with_its_line() {
    for (text, line) in [
        ("2 3\n4 5 6\n7 8\n\n9\n", 3),
        ("2 3\r\n4 5 6\r\n7 8\r\n9\r\n", 3),
        ("1 3\n4 5\n\n9", 2),
        ("3 3\n4 5 6\n7 8\n1 2 3\n9", 3),
        ("3 3\n4 5 6\n7 8\n1 2 3", 3),
        ("title\n3 3\n4 5\n7 8 9\n1 2 3", 3),
    ] {
        assert_eq!(refusal(text), format!("line {line}: expected 3 numbers on this line, found 2"));
    }
}

#[test]
fn other_line_breaks_are_harmless() {
    for text in [
        "2\n3\n4\n5\n6\n7\n8\n9",
        "2\n3\n4 5 6\n7 8 9",
        "2 3\n4 5\n6\n7 8\n9",
        "2 3 4 5 6 7 8\n9",
        "2 3\n4 5 6 7 8\n9",
    ] {
        assert_eq!(skipped(text), [""; 0]);
    }
    assert!(TABLE.read(b"1 9\n1 2 3 4 5 6 7 8\n9").is_ok());
    // So many numbers to a line may match most rows of the layout by chance.
    assert!(rows::refuse_if_filled_from_below(b"5 5\n2 3\n0 4\n1", "5 5 2\n3 0\n4 1\n").is_ok());
}
