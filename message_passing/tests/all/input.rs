//! Each submission must compile alone, so each has a copy of the reader.
//! The other crate tests its copy, and this check extends those tests to ours.

fn reader(source: &str) -> &str {
    let before = source.find("pub mod input {").unwrap();
    &source[source[..before].rfind("\n\n").unwrap()..]
}

#[test]
fn the_two_copies_of_the_reader_are_identical() {
    let ours = reader(include_str!("../../src/main.rs"));
    let theirs = reader(include_str!("../../../bored_game/src/main.rs"));
    let difference = ours.lines().zip(theirs.lines()).find(|(a, b)| a != b);
    assert!(ours == theirs, "`mod input` differs: {difference:?}");
}
