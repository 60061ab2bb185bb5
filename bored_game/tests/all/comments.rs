//! The comments that say which number is which, and those that do not.

use crate::solution::{input, FIELDS};

fn read(text: &str) -> Result<[u64; 2], String> {
    input::read(text.as_bytes(), false, FIELDS)
}

/// Each text must give the pair, from a file and from a terminal.
#[track_caller]
fn assert_all_read_as(pair: [u64; 2], texts: &[&str]) {
    for text in texts {
        assert_eq!(read(text), Ok(pair), "{text:?}");
        assert_eq!(input::read(text.as_bytes(), true, FIELDS), Ok(pair), "typed {text:?}");
    }
}

/// Each text must be refused, from a file and from a terminal, until it is mended as advised.
#[track_caller]
fn assert_all_unclear(texts: &[&str]) {
    let cause = "the comments leave the order unclear, so write t= before the value of t";
    let refusal = Err(format!("{cause}; the input is t n"));
    for text in texts {
        assert_eq!(read(text), refusal, "{text:?}");
        assert_eq!(input::read(text.as_bytes(), true, FIELDS), refusal, "typed {text:?}");
        assert_all_read_as([5, 3], &[&text.replace('5', "t=5")]);
    }
}

#[test]
fn a_comment_of_the_two_names_gives_the_order() {
    let texts = [
        "# n t\n3 5",
        "### n t\n3 5",
        "# t n\n# 1 2\n# n t\n3\n5",
        "3 # n t\n5 # n t",
        "# n\n# t\n3\n5",
        "# t\n# n\n5\n3",
        "# N\r\n\r\n# T\r\n3 5",
        "# t\n# n\n5\n# t\n3",
        "# n\n# t n\n5\n# t\n3",
    ];
    assert_all_read_as([5, 3], &texts);
    assert_all_read_as([1500, 300], &["# t n\n1,500 300"]);
    assert_eq!(read("# t n\n1,500\n300"), Ok([1500, 300]));
}

#[test]
fn two_labels_give_the_order() {
    let texts = [
        "3 # n\n5 # t",
        "# n\n3\n# t\n5",
        "3 # n: squares\n5 # t: rolls",
        "# n, the squares\n3\n5 # t, the rolls",
        "# n\n# the squares\n\n3\n## t\n5 # the rolls",
        "Example 1\n3 # N\n5 # T",
        "```text\n# n\n3\n# t\n5\n```",
        "# n\n```text\n3\n```\n# t\n```\n5\n```",
        "# t is given last\n3 # n: squares\n5 # t: rolls",
        "# t n\n3 # n: squares\n5 # t: rolls",
        "3 # n (squares)\n5 # t = rolls",
        "3 # N - squares\n5 #T:rolls",
        "3 # n：칸\n5 # t: rolls, which can't be negative",
        "# (n)\n3\n5 # t: rolls",
    ];
    assert_all_read_as([5, 3], &texts);
}

#[test]
fn any_labels_may_agree_with_the_order() {
    let texts = [
        "5 # t, close to n\n3 # n is 3",
        "# n t\n3 # n is 3\n5 # t is 5",
        "5 # t\n3",
        "5\n3 # n",
        "# n t\n3 # n\n5",
        "5 # t: rolls\n3",
        "# n t\n3 # n: squares\n5 # rolls",
    ];
    assert_all_read_as([5, 3], &texts);
}

#[test]
fn labels_that_may_be_prose_never_reverse_the_order() {
    assert_all_unclear(&[
        "5 # n + 2\n3 # t - 2",
        "# t: rolls\n# n: squares\n5\n# t must be at least n - 1\n3",
        "# n\n5\n3 # t - 2",
        "# n t\n3 # t - 2\n5 # n + 2",
        "3 # n\n5 # t rolls",
        "3 # n\n5 # t - 2",
        "3 # n is small\n5 # t",
    ]);
    let may_be_prose =
        ["n squares", "n + two", "n: 2 or more", "n - ½", "n, up to T.", "n = 't'+k", "n (n>one)"];
    for prose in may_be_prose {
        assert_all_unclear(&[&format!("3 # {prose}\n5 # t: rolls")]);
    }
}

#[test]
fn one_plain_label_beside_the_other_number_is_unclear() {
    assert_all_unclear(&[
        "5 # n\n3 # m",
        "3 # n\n5",
        "3\n5 # t",
        "# t n\n3 # n\n5",
        "# t\n3 # n\n5",
        "# n t\n5 # t\n3",
        "3 # n: squares\n5 # rolls",
        "3\n5 # t (rolls)",
        "3 # n: squares\n5 # n plus two",
        "# n t\n5 # t: rolls\n3",
    ]);
}

#[test]
fn one_name_on_both_numbers_is_unclear() {
    assert_all_unclear(&[
        "5 # n\n3 # n",
        "5 # t\n3 # T",
        "# t\n3\n5 # t",
        "3 # n\n5 # n is above",
        "3 # n\n5 # n: squares",
    ]);
}

#[test]
fn the_last_label_above_a_number_counts() {
    assert_all_read_as([5, 3], &["# t: rolls\n# n: squares\n3\n# t\n5"]);
    assert_all_unclear(&["# n: squares\n# t: rolls\n3\n5 # t"]);
}

#[test]
fn a_comment_ends_at_a_later_hash() {
    assert_all_read_as([5, 3], &["3 # n # squares\n5 # t # rolls", "5 # rolls # n\n3"]);
    assert_all_read_as([3, 5], &["# n = # of squares\n# t = # of rolls\n5 3"]);
}

#[test]
fn any_other_comment_is_skipped() {
    let texts = [
        "5 3\n# n t\n# 3 5",
        "5\n3\n# n\n# t",
        "# n < t\n5 3",
        "# n, t are both small\n5 3",
        "# n n\n5 3",
        "# n\n# n\n5 3",
        "# n: squares\n# t\n5 3",
        "# n\n# t: rolls\n5 3",
        "# n\n5 3",
        "# n\n5 3 # t",
        "5 3 # n",
        "5,3 # n",
        "# n\n5\n3",
        "# n is at least 2\n5\n3",
        "# n: squares\n5\n3",
        "5\n3 # t - 2",
        "5 # n is below\n3",
        "5 # n is below\n3 # n is here",
        "5\n# t\n3\n# n",
        "5 # note: n\n3 # note: t",
    ];
    assert_all_read_as([5, 3], &texts);
}

#[test]
fn names_in_the_data_come_before_any_comment() {
    let texts = [
        "# n t\nt n\n5 3",
        "# n t\nt=5 3",
        "# n t\n5 n=3",
        "t=5 # n\nn=3 # t",
        "5 # n\nn=3",
        "t=5 # n + 2\n3 # t - 2",
        "t\n5 # n\n3 # n",
    ];
    assert_all_read_as([5, 3], &texts);
    assert_eq!(read("t # n\n5"), Err("n is missing; the input is t n".into()));
}

#[test]
fn a_label_that_counts_keeps_the_commas_in_its_number() {
    assert_all_read_as([300, 1000], &["1,000 # n\n300 # t", "# n\n1,000\n# t\n300"]);
    let texts = ["1,200 # n\n1,500 # t", "# n\n1,200\n# t\n1,500", "1,500 # t\n1,200"];
    assert_all_read_as([1500, 1200], &texts);
    assert_eq!(read("# n is at least 2\n2,100"), Ok([2, 100]));
}

#[test]
fn a_typed_number_waits_for_the_label_that_puts_it_in_range() {
    let texts = ["20000 # t\n3", "# n is at least 2\n20000\n3", "20000\n3 # n"];
    assert_all_read_as([20_000, 3], &texts);
    assert_all_read_as([1, 3], &["# n is at least 2\n1\n3"]);
    // As in the other problem, the first field has the narrower range.
    let [rolls, squares] = FIELDS;
    for text in ["# t\n20000\n# n\n3", "20000 # t: rolls\n3 # n: squares", "20000\n3 # t n"] {
        let typed = input::read(text.as_bytes(), true, [squares, rolls]);
        assert_eq!(typed, Ok([3, 20_000]), "{text:?}");
    }
}

#[test]
fn a_refusal_goes_by_the_labels() {
    for (text, cause) in [
        ("3 # n", "t is missing"),
        ("1,500 # t", "n is missing"),
        ("1 # n\n5 # t", "n must be a whole number from 2 to 10000, not \"1\""),
        ("5 3\n7 # n", "too many numbers, from \"7\" on"),
        ("5 # t\n3 # n\n4 # t\n3 # n", "too many numbers, from \"4\" on"),
    ] {
        assert_eq!(read(text), Err(format!("{cause}; the input is t n")), "{text:?}");
    }
}
