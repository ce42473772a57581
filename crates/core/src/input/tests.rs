use fearless_simd::Level;

use super::batch::Batch;
use super::*;
use crate::{Grid, Lang, Random};

fn read<T>(
    bytes: &[u8],
    parse: fn(&mut Scanner) -> Result<T, InputError>,
) -> Result<Parsed<'_, T>, InputError> {
    Format { parse, write: |_| None }.read(bytes)
}

fn list(scanner: &mut Scanner) -> Result<Vec<i32>, InputError> {
    let count: usize = scanner.number(1..=5, "the count")?;
    (1..=count).map(|n| scanner.number(-9..=2_000_000_000, format_args!("item {n}"))).collect()
}

fn grid(scanner: &mut Scanner) -> Result<Grid<u8>, InputError> {
    scanner.digits(2, 3, 1, |pos| format!("cell {pos}"))
}

/// The error, and its line with the token in brackets.
fn refusal<T>(text: impl AsRef<[u8]>, parse: fn(&mut Scanner) -> Result<T, InputError>) -> String {
    let error = read(text.as_ref(), parse).err().expect("a refusal");
    let (line, token) = error.excerpt();
    format!("{error} | {}[{}]{}", &line[..token.start], &line[token.clone()], &line[token.end..])
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn messy_forms_read_as_the_clean_one() {
    let texts = [
        "2\n10 -3\n",
        "2\r\n10 -3\r\n\u{1a}",
        "2\r10 -3",
        "\u{feff}2\u{2028}10\t-3",
        "\n\n 2;\n\n10, -3,\n\n",
        "2\u{a0}1\u{200b}0\u{3000}-3\u{200b}\n",
        "２ １０ －３",
        "+2 0000000010 -3",
    ];
    let encoded = [
        utf16("\u{feff}2\r\n10 -3", u16::to_le_bytes),
        utf16("\u{feff}2\r\n10 -3", u16::to_be_bytes),
        utf16("2\r\n10 -3", u16::to_le_bytes),
        utf16("2\r\n10 -3", u16::to_be_bytes),
        b"2\xa1\xa110 -3".to_vec(),
    ];
    for bytes in texts.map(Vec::from).into_iter().chain(encoded) {
        let parsed = read(&bytes, list).unwrap_or_else(|error| panic!("{bytes:?}: {error}"));
        assert_eq!((parsed.value, parsed.skipped.titles.len()), (vec![10, -3], 0), "{bytes:?}");
    }
}

#[test]
fn a_byte_of_no_listed_encoding_is_refused_and_not_skipped() {
    assert!(refusal(b"2\xa010 -3", list).starts_with("line 1: expected the count"));
}

#[test]
fn a_korean_title_is_skipped_in_every_listed_encoding() {
    let text = "예제 입력 1\r\n2\r\n10 -3";
    let marked = format!("\u{feff}{text}");
    let cp949 = encoding_rs::EUC_KR.encode(text).0.into_owned();
    for bytes in [text.into(), cp949, utf16(&marked, u16::to_le_bytes)] {
        let parsed = read(&bytes, list).unwrap();
        assert_eq!((parsed.value, &*parsed.skipped.titles[0]), (vec![10, -3], "예제 입력 1"));
    }
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read(&utf16(text, order), list).unwrap().value, [10, -3]);
    }
}

#[test]
fn numbers_of_every_length_are_read_wherever_they_stand() {
    for digits in 1..=10 {
        let number = &"1234567890"[..digits];
        for (before, after) in
            [(" ", ""), (" ", "\n"), ("\r\n", "          "), ("    ", ",,,,,,,,")]
        {
            let text = format!("1{before}{number}{after}");
            assert_eq!(
                read(text.as_bytes(), list).unwrap().value,
                [number.parse::<i32>().unwrap()]
            );
        }
    }
}

#[test]
fn a_number_ends_only_at_a_separator() {
    for byte in (0..=127).filter(|byte: &u8| !byte.is_ascii_digit() && !b" \t\r\n,;".contains(byte))
    {
        let text = [b"2 7", &[byte][..], b"8 9          "].concat();
        assert!(Scanner::new(&text).whole(list).is_err(), "byte {byte}");
    }
}

#[test]
fn items_read_what_single_numbers_read() {
    let together = |scanner: &mut Scanner| {
        let count = scanner.number(0..=999, "the count")?;
        let fields = [(0..=9999, "a"), (1..=5000, "b"), (0..=123_456, "c")];
        let items = scanner.items(count, "item", fields, |values| values)?;
        Ok((items, scanner.number(0..=9, "the last")?))
    };
    let one_by_one = |scanner: &mut Scanner| {
        let mut items = Vec::new();
        for n in 1..=scanner.number(0..=999, "the count")? {
            items.push([
                scanner.number(0..=9999, format_args!("a of item {n}"))?,
                scanner.number(1..=5000, format_args!("b of item {n}"))?,
                scanner.number(0..=123_456, format_args!("c of item {n}"))?,
            ]);
        }
        Ok((items, scanner.number(0..=9, "the last")?))
    };
    let mut random = Random::new(1, 0);
    let mut accepted = 0;
    for _ in 0..10_000 {
        let count = random.pick(&[0, 1, 8, 30, 200, 900]);
        let mut pieces = vec![count.to_string(), "\n".to_owned()];
        for _ in 0..3 * count {
            pieces.push(random.pick(&["1", "7", "42", "007", "999", "5000"]).to_owned());
            pieces.push(random.pick(&[" ", " ", " ", "\n", " \r\n"]).to_owned());
        }
        pieces.push(format!("3{}", " ".repeat(random.pick(&[0, 20, 70]))));
        for _ in 0..random.range(0..=2) {
            let odd =
                ["0", "5001", "10000", "00001", "-1", "", "\t", ",", "/", ":", "\u{b0}", "1 1"];
            let place = random.range(1..=pieces.len() - 1);
            pieces[place] = random.pick(&odd).to_owned();
        }
        let text = pieces.concat();
        let outcome =
            |parse| Scanner::new(text.as_bytes()).whole(parse).map_err(|error| error.to_string());
        assert_eq!(outcome(together), outcome(one_by_one), "{text:?}");
        accepted += usize::from(outcome(together).is_ok());
    }
    assert!((2000..8000).contains(&accepted), "{accepted}");
}

/// Single digits fill a batch, and the mixed lengths put a number across every window's edge.
#[test]
fn a_batch_holds_every_number_and_its_end_at_every_vector_level() {
    let mut random = Random::new(2, 0);
    for largest in [&[9][..], &[9999], &[9, 99, 999, 9999]].into_iter().cycle().take(300) {
        let (mut text, mut expected) = (" ".repeat(random.range(4..=9)), Vec::new());
        for _ in 0..600 {
            let most = random.pick(largest);
            let number = random.range(0..=most) as u32;
            text += &number.to_string();
            expected.push((number, text.len()));
            text += random.pick(&[" ", "\n"]);
        }
        for level in [Level::fallback(), Level::baseline(), Level::new()] {
            let mut batch = Batch::new(level);
            let values = batch.read(text.as_bytes(), 4).to_vec();
            assert!(values.len() > 150, "{level:?} read {}", values.len());
            for (index, value) in values.into_iter().enumerate() {
                assert_eq!((value, batch.end_of(index)), expected[index], "{level:?} on {text:?}");
            }
        }
    }
}

#[test]
fn titles_are_skipped_and_reported() {
    for title in ["예제 입력 1", "Example 2:", "17143 낚시왕", "1. input", "```", "# 1"] {
        let text = format!("\n{title}\n\n1\n7\n");
        let parsed = read(text.as_bytes(), list).unwrap();
        assert_eq!((parsed.value, parsed.skipped.titles), (vec![7], vec![title.to_owned()]));
    }
    assert_eq!(read(b"\xbf\xb9\xc1\xa6 1\r\n1 7", list).unwrap().skipped.titles, ["예제 1"]);
}

#[test]
fn a_typo_in_the_first_line_is_no_title() {
    assert_eq!(
        refusal("2 x 3\n1 7\n", list),
        "line 1: expected item 1 (-9 to 2000000000), found `x` | 2 [x] 3"
    );
    assert_eq!(
        refusal("1.5\n1 7", list),
        "line 1: expected the count (1 to 5), found `1.5` | [1.5]"
    );
}

#[test]
fn errors_point_at_the_token_on_its_original_line() {
    assert_eq!(
        refusal("title\r\n\r\n6 1", list),
        "line 3: expected the count (1 to 5), found `6` | [6] 1"
    );
    assert_eq!(refusal("1\r7 8", list), "line 2: expected the end of the input, found `8` | 7 [8]");
    assert_eq!(
        refusal("2\n7\n\n", list),
        "line 2: expected item 2 (-9 to 2000000000), but the input ends | 7[]"
    );
    assert_eq!(refusal("", list), "expected the count (1 to 5), but the input has no numbers | []");
    assert!(refusal("18446744073709551617", list).contains("found `18446744073709551617`"));
}

#[test]
fn long_lines_are_cut_and_control_characters_escaped() {
    let text = format!("1{}\u{1b}[2J{}", " ".repeat(9999), "가".repeat(9999));
    let error = read(format!("1 1 {text}").as_bytes(), list).err().unwrap();
    assert!(error.excerpt().0.len() < 200);
    let error = read(format!("2 1 {}", &text[1..]).as_bytes(), list).err().unwrap();
    let message = error.message_in(Lang::English);
    assert!(message.contains("`\\u{1b}[2J가") && message.len() < 200, "{error}");
}

#[test]
fn oversized_input_is_refused() {
    assert_eq!(
        refusal(vec![b' '; MAX_INPUT_BYTES + 1], list),
        "the input is larger than 16 MiB | []"
    );
}

#[test]
fn only_whole_rows_of_a_grid_may_run_together() {
    for text in ["1 0 1\n0 0 1", "101\n001", "101001", "1 0 1 001"] {
        assert_eq!(read(text.as_bytes(), grid).unwrap().value.cells(), [1, 0, 1, 0, 0, 1]);
    }
    assert_eq!(
        refusal("10 1 0 0 1", grid),
        "line 1: expected cell (1,1) (0 to 1), found `10` | [10] 1 0 0 1"
    );
    assert_eq!(
        refusal("101\n021", grid),
        "line 2: expected cell (2,2) (0 to 1), found `2` | 0[2]1"
    );
    assert_eq!(refusal("101001111", grid), "line 1: the grid has more than 2 rows | 101001[111]");
}

#[test]
fn plain_text_has_single_spaces_and_no_blank_line() {
    assert_eq!(plain(b"\n2,\r\n\r\n 10;\t3"), "2\n10 3\n");
}
