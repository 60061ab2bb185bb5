//! The reader. The other crate's copy is held identical to this one.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use bored_game::random;
use solution::{input, FIELDS};
use std::io::{self, BufReader, Read};

fn read(bytes: impl AsRef<[u8]>) -> Result<[u64; 2], String> {
    input::read(bytes.as_ref(), false, FIELDS)
}

/// Ways to write the numbers `@` (t) and `&` (n).
const LAYOUTS: [&str; 22] = [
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
    "n:\n&\nt:\n@\n",
];

fn grouped(number: u64, mark: &str) -> String {
    match number {
        0..=999 => number.to_string(),
        _ => format!("{}{mark}{:03}", grouped(number / 1000, mark), number % 1000),
    }
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let mut all = vec![text.chars().map(|c| u8::try_from(c).unwrap()).collect()];
    for text in [text.to_string(), format!("\u{feff}{text}")] {
        all.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        all.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        all.push(text.into_bytes());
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
            let [t, n] = pair.map(|number| match draw(0..=5) {
                0 if commas_left > 0 => {
                    commas_left -= 1;
                    grouped(number, ",")
                }
                1 => grouped(number, "_"),
                2 => grouped(number, "'"),
                3 => format!("00{number}"),
                4 => format!("{number}.0"),
                _ => number.to_string(),
            });
            let text = layout.replace('@', &t).replace('&', &n);
            for bytes in encodings(&text) {
                assert_eq!(read(&bytes), Ok(pair), "{}", bytes.escape_ascii());
            }
        }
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
    ] {
        assert_eq!(read(text), Ok(pair), "{text:?}");
    }
}

#[test]
fn invisible_characters_change_nothing() {
    assert_eq!(read("1\u{200b}0 \u{feff}3"), Ok([10, 3]));
}

#[test]
fn a_refusal_names_its_cause_and_the_order() {
    let bad_t = "t must be a whole number from 1 to 1000000000000000000, not";
    let bad_n = "n must be a whole number from 2 to 10000, not";
    let cases: [(&[u8], &str, &str); 26] = [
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
        (b"1e3 3\n", bad_t, "\"1e3\""),
        (b"5\x1a 3\n", bad_t, r#""5\u{1a}""#),
        (b"1000000000000000001 3", bad_t, "\"1000000000000000001\""),
        (&[b'9'; 32], bad_t, &format!("\"{}\"", "9".repeat(32))),
        (&[b'9'; 33], bad_t, &format!("\"{}...\"", "9".repeat(32))),
        (b"5 1\n", bad_n, "\"1\""),
        (b"5 10001\n", bad_n, "\"10001\""),
        (b"5 \xff\x1b[2J3\n", bad_n, r#""\u{ff}\u{1b}""#),
        (b"five 3\n", "unexpected word", "\"five\""),
        (b"d=3 t=2\n", "unexpected word", "\"d\""),
        (b"5 3 t", "unexpected word", "\"t\""),
        (b"t=5 t=3\n", "t is", "given twice"),
        (b"1,000,500\n", "ambiguous commas", "in \"1,000,500\""),
    ];
    for (bytes, cause, detail) in cases {
        let expected = format!("{cause} {detail}; the input is t n");
        assert_eq!(read(bytes), Err(expected), "{}", bytes.escape_ascii());
    }
}

#[test]
fn arbitrary_bytes_give_a_legal_pair_or_a_short_printable_line() {
    let mut draw = random::seeded(4);
    let likely = b"0123000,,,  \n\r_+-#=tn\0\xff\xfe\x1a";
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
        ("five\n", None),
    ] {
        let mut keyboard = typed.as_bytes().chain(&b"later"[..]);
        assert_eq!(input::read(&mut keyboard, true, FIELDS).ok(), pair, "{typed:?}");
        assert_eq!(io::read_to_string(keyboard).unwrap(), "later");
    }
}
