//! Minion's bored game: counts the sequences of rolls that end on the last square.
//!
//! [`answer`] is the whole interface:
//!
//! ```
//! assert_eq!(bored_game::answer(5, 3), 15);
//! ```

#[allow(dead_code)] // `main` is for the binary
#[path = "main.rs"]
mod solution;

// A glob import, so that the crate still builds when main.rs is somebody's own, with no `answer`.
#[allow(unused_imports)]
pub use solution::*;

// The hidden items serve this crate's own tests, examples and benchmark, and may change.
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod reference;

/// The limits in the problem's statement. `answer` accepts more.
#[doc(hidden)]
pub mod statement {
    use std::ops::RangeInclusive;

    pub const ROLLS: RangeInclusive<u64> = 1..=1000;
    pub const SQUARES: RangeInclusive<u64> = 2..=1000;
}
