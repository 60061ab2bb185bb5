//! Message Passing: counts the calls made at a given time.
//!
//! [`answer`] is the whole interface:
//!
//! ```
//! assert_eq!(message_passing::answer(2, 3), 3);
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

    pub const CALLS_EACH: RangeInclusive<u64> = 2..=50;
    pub const TIME: RangeInclusive<u64> = 1..=2_000_000_000;
}
