//! The reader. The other crate's copy is held identical to this one.

use crate::solution::{input, FIELDS};
use bored_game::random;
use std::io::{self, BufReader, Read};

fn read(bytes: impl AsRef<[u8]>) -> Result<[u64; 2], String> {
    input::read(bytes.as_ref(), false, FIELDS)
}

/// Ways to write the numbers `@` (t) and `&` (n).
const LAYOUTS: &[&str] = &[
    "@ &\n",
    "@ &",
    "\n  @\t&  \r\n\r\n",
    "@\r&\r",
    "@ &\x1a",
    "@ &\r\n\x1a\r\n",
    "@\u{a0}&\n",
    "@, &\n",
    "@;&;\n",
    "+@ +&\n",
    "\"@\",\"&\"\n",
    "[@, &]",
    "| @ | & |",
    "Inputs:\n    (int) t = @\n    (int) n = &\n",
    "N=& T=@\n",
    "n=& @",
    "& t=@",
    "n;t\n&;@\n",
    "sep=;\r\nt;n\r\n@;&\r\n",
    "{\"n\": &, \"t\": @}",
    "# caf\u{e9}, 7 8\r@ & # 9\n",
    "# n t\n& @\n",
    "## N,T\r\n&;@\r\n",
    "& @ # n, t\n",
    "# n t\nt=@ n=&\n",
    "# n\n# t\n&\n@\n",
    "@ # t\n&\n",
    "# n: squares\r\n&\r\n# t: rolls\r\n@\r\n",
    "```text\n& # N\n@ # T\n```\n",
    "n:\n&\nt:\n@\n",
    "t=@,n=&",
    "{'n': &, 't': @}",
    "{'t':@,'n':&}",
    "('@','&')",
    "`@ &`",
    "```@ &```",
    "```text\n@ &\n```\n",
    "“@”、“&”",
    "‘@’ ‘&’",
    "Board settings 2026\n\"Saved 1/2, 10:30\",,\n\nn,t\n\"&\",\"@\"\n",
    "t and n\nInput 1\nt\tn\n@\t&\n",
];

const HEADINGS: [&str; 7] = [
    "",
    "",
    "Sample Input 1\n",
    "  Example 2:\n\n",
    "Test case #3\r\n",
    "CASE\n",
    "예제 입력 1 복사\n",
];

fn grouped(number: u64, mark: &str) -> String {
    match number {
        0..=999 => number.to_string(),
        _ => format!("{}{mark}{:03}", grouped(number / 1000, mark), number % 1000),
    }
}

fn scientific(number: u64) -> String {
    let digits = number.to_string();
    format!("{}.{}0E+{:02}", &digits[..1], &digits[1..], digits.len() - 1)
}

fn full_width(text: &str) -> String {
    let widen = |c: char| match c {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(c) - u32::from('!') + u32::from('！')).unwrap(),
        _ => c,
    };
    text.chars().map(widen).collect()
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let latin1: Result<Vec<u8>, _> = text.chars().map(u8::try_from).collect();
    let mut all = vec![text.as_bytes().to_vec(), format!("\u{feff}{text}").into_bytes()];
    all.extend(latin1);
    // Without its mark, UTF-16 shows only by the zeros in its first two characters.
    let unmarked = text.chars().take(2).all(|c| c.is_ascii()).then(|| text.to_string());
    for text in unmarked.into_iter().chain([format!("\u{feff}{text}")]) {
        all.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        all.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    all
}

#[test]
fn any_pair_in_any_spelling_reads_back() {
    let mut draw = random::seeded(3);
    for layout in LAYOUTS {
        for _ in 0..100 {
            let digits = u32::try_from(draw(1..=18)).unwrap();
            let pair = [draw(1..=10_u64.pow(digits)), draw(2..=10_000)];
            // Two lines like `2,100` are two cases, so there only one number may take commas.
            let mut commas_left = if layout.contains(['\r', '\n']) { 1 } else { 2 };
            let [t, n] = pair.map(|number| match draw(0..=9) {
                style @ (0 | 1) if commas_left > 0 => {
                    commas_left -= 1;
                    grouped(number, ",") + if style == 0 { "" } else { ".00" }
                }
                2 => grouped(number, "_"),
                3 => grouped(number, "'"),
                4 => format!("00{number}"),
                5 => format!("{number}.0"),
                6 => scientific(number),
                7 => format!("{number}00e-2"),
                _ => number.to_string(),
            });
            let heading = HEADINGS[draw(0..=6) as usize];
            let text = heading.to_string() + &layout.replace('@', &t).replace('&', &n);
            let text = if draw(0..=4) == 0 { full_width(&text) } else { text };
            for bytes in encodings(&text) {
                assert_eq!(read(&bytes), Ok(pair), "{}", bytes.escape_ascii());
            }
        }
    }
}

#[test]
fn every_separator_and_skipped_word_of_the_manual_parts_two_numbers() {
    let separators = ",;:=|\"`()[]{}、。【】「」".chars().map(String::from);
    let words = ["input", "inputs", "int", "long", "sep"].map(|word| format!(" {word} "));
    for between in separators.chain(words) {
        assert_eq!(read(format!("5{between}3")), Ok([5, 3]), "{between:?}");
    }
}

#[test]
fn a_comma_groups_digits_only_where_two_numbers_remain() {
    for (text, pair) in [
        ("5,3", [5, 3]),
        ("2,100\n", [2, 100]),
        ("5,,3,", [5, 3]),
        ("n,t\n3,500\n", [500, 3]),
        ("t=5,n=3", [5, 3]),
        ("t,500 n,300", [500, 300]),
        ("1000,500 # 7", [1000, 500]),
        ("t n 1000,500", [1000, 500]),
        ("t n 005,300", [5, 300]),
        ("t n 5,30", [5, 30]),
        ("2,100 7", [2100, 7]),
        ("2,100\n7", [2100, 7]),
        ("1,500 1,200", [1500, 1200]),
        ("1,000\n1,000\n", [1000, 1000]),
        ("t,1,500", [1, 500]),
        ("`2,100`", [2, 100]),
        ("\"2,100", [2, 100]),
        ("2,100\"", [2, 100]),
        ("t=1,000,n=300", [1000, 300]),
        ("\"t=5,n=3\"", [5, 3]),
        ("\"1,500\"\n\"1,200\"", [1500, 1200]),
        ("t\n1,500\nn\n1,200", [1500, 1200]),
        ("\"5,3\"\n", [5, 3]),
        ("\"1000,500\"\n", [1000, 500]),
        ("t\n5,3\n", [5, 3]),
        ("t n\n1,000\n300\n", [1000, 300]),
        ("t n\n1,000\n1,500\n", [1000, 1500]),
        ("n,t\n300\n2,000,000\n", [2_000_000, 300]),
    ] {
        assert_eq!(read(text), Ok(pair), "{text:?}");
    }
}

#[test]
fn exponents_and_decimals_are_exact() {
    for (word, t) in [
        ("2e9", 2_000_000_000),
        ("1e18", 1_000_000_000_000_000_000),
        ("9.99999999999999999e17", 999_999_999_999_999_999),
        ("1.000E+03", 1000),
        ("0.05e2", 5),
        ("5.00", 5),
        ("1000.000", 1000),
        ("7.000000000000000000000000", 7),
    ] {
        assert_eq!(read(format!("{word} 3")), Ok([t, 3]), "{word}");
    }
    for word in [
        "1.000",
        "+100.000",
        "15e-1",
        "1.0000000000000000000001",
        "2e19",
        "1e999999999999",
        "1e",
        "1e3e3",
        "0e0",
        ".+5e2",
        "++5",
        "1.0.0",
    ] {
        assert!(read(format!("{word} 3")).unwrap_err().starts_with("t must be"), "{word}");
    }
}

#[test]
fn a_line_that_holds_a_case_or_an_order_is_no_title() {
    for text in [
        "Example: 5 3\n4 3",
        "Example: 2,100\n4 3",
        "Case #1: 5 3\n4 3",
        "Test n t\n3 5",
        "```5\n4 3",
        "squares rolls\n3 5",
        "squares 3\nt\n5 4",
        "Board 2026\n5 3",
        "t=5 n=3\nt,n\n4,3",
        "5 3 old\nt,n\n4,3",
        "Sample 1\n5\nSample 2\n3",
    ] {
        assert!(read(text).is_err(), "{text:?}");
    }
}

#[test]
fn invisible_characters_and_curly_apostrophes_change_nothing() {
    assert_eq!(read("1\u{200b}0 \u{feff}3"), Ok([10, 3]));
    assert_eq!(read("5’000 3"), Ok([5000, 3]));
}

#[test]
fn a_refusal_names_its_cause_and_the_order() {
    let bad_t = "t must be a whole number from 1 to 1000000000000000000, not";
    let bad_n = "n must be a whole number from 2 to 10000, not";
    let cases: &[(&[u8], &str, &str)] = &[
        (b"", "t is", "missing"),
        (b"5\n", "n is", "missing"),
        (b"n=3", "t is", "missing"),
        (b"t=2,100", "n is", "missing"),
        (b"5 3 7\n", "too many numbers,", "from \"7\" on"),
        (b"5 3\n4 3\n", "too many numbers,", "from \"4\" on"),
        (b"2,100\n3,200\n", "too many numbers,", "from \"3\" on"),
        (b"10,6,862\n", "too many numbers,", "from \"862\" on"),
        (b"5,2.0 7\n", "too many numbers,", "from \"7\" on"),
        (b"1.000 3\n", bad_t, "\"1.000\""),
        (b"0 3\n", bad_t, "\"0\""),
        (b"-5 3\n", bad_t, "\"-5\""),
        (b"5.5 3\n", bad_t, "\"5.5\""),
        (b"t,n\n100,200\n15\n", "too many numbers,", "from \"15\" on"),
        (b"t,n\n15\n100,200\n", "too many numbers,", "from \"200\" on"),
        (b"\"1,500\"\n", "n is", "missing"),
        (b"'1,500'\n", "n is", "missing"),
        (b"t\n1,500\n", "n is", "missing"),
        (b"t=1,500.0\n", "n is", "missing"),
        (b"t,n\n1,000\n", "n is", "missing"),
        (b"\"5,3\" 7\n", "too many numbers,", "from \"7\" on"),
        (b"\"1,000E+03\";7\n", bad_n, "\"000E+03\""),
        (b"5\x1a 3\n", bad_t, r#""5\u{1a}""#),
        (b"1000000000000000001 3", bad_t, "\"1000000000000000001\""),
        (&[b'9'; 32], bad_t, &format!("\"{}\"", "9".repeat(32))),
        (&[b'9'; 33], bad_t, &format!("\"{}...\"", "9".repeat(32))),
        (b"5 1\n", bad_n, "\"1\""),
        (b"5 10001\n", bad_n, "\"10001\""),
        (b"5 \xff\x1b[2J3\n", "unexpected word", r#""\u{ff}\u{1b}""#),
        (b"five 3\n", "unexpected word", "\"five\""),
        (b"d=3 t=2\n", "unexpected word", "\"d\""),
        (b"5 3 t", "unexpected word", "\"t\""),
        (b"t=5 t=3\n", "t is", "given twice"),
        (b"1,000,500\n", "ambiguous commas", "in \"1,000,500\""),
    ];
    for &(bytes, cause, detail) in cases {
        let expected = format!("{cause} {detail}; the input is t n");
        assert_eq!(read(bytes), Err(expected), "{}", bytes.escape_ascii());
    }
}

#[test]
fn arbitrary_bytes_give_a_legal_pair_or_a_short_printable_line() {
    let mut draw = random::seeded(4);
    let likely = b"0123000,,,  \n\r_+-#=tn.e'\"`\0\xff\xfe\x1a";
    let mut accepted = 0;
    for round in 0..100_000 {
        let bytes: Vec<u8> = (0..draw(0..=16))
            .map(|_| u8::try_from(draw(0..=255)).unwrap())
            .map(|byte| match round % 3 {
                0 => byte,
                _ => likely[usize::from(byte) % likely.len()],
            })
            .collect();
        match input::read(&bytes[..], round % 2 == 0, FIELDS) {
            Ok([t, n]) => {
                assert!(t >= 1 && (2..=10_000).contains(&n), "{bytes:?}");
                accepted += 1;
            }
            Err(cause) => {
                let printable = cause.bytes().all(|byte| (b' '..=b'~').contains(&byte));
                assert!(printable && cause.len() < 130, "{cause:?}");
            }
        }
    }
    assert!(accepted > 100, "the bytes seldom get past the first check");
}

#[test]
fn the_limit_is_64_kib_even_for_an_endless_stream() {
    let padded = |length: usize| "5 3".to_string() + &" ".repeat(length - 3);
    let too_long = Err("the input is longer than 64 KiB".to_string());
    assert_eq!(read(padded(65_536)), Ok([5, 3]));
    assert_eq!(read(padded(65_537)), too_long);
    for byte in [b'\n', b'1'] {
        let endless = BufReader::new(io::repeat(byte));
        assert_eq!(input::read(endless, false, FIELDS), too_long);
    }
}

#[test]
fn typing_ends_at_the_line_that_settles_the_input() {
    for (typed, pair) in [
        ("5 3\n", Some([5, 3])),
        ("\n5\n\n3\n", Some([5, 3])),
        ("n,t\n3,5\n", Some([5, 3])),
        ("1,000,000\n3\n", Some([1_000_000, 3])),
        ("Sample Input 1\n5 3\n", Some([5, 3])),
        ("# n\n3\n# t\n5\n", Some([5, 3])),
        ("five\n", None),
        ("0\n", None),
    ] {
        let mut keyboard = typed.as_bytes().chain(&b"later"[..]);
        assert_eq!(input::read(&mut keyboard, true, FIELDS).ok(), pair, "{typed:?}");
        assert_eq!(io::read_to_string(keyboard).unwrap(), "later");
    }
}
