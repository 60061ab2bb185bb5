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

pub use solution::answer;

// The hidden items serve this crate's own tests, examples and benchmark, and may change.
#[doc(hidden)]
pub use solution::{input, FIELDS};
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod reference;
