//! All tests of the crate, as one binary with a module per job.

mod answers;
mod binary;
mod comments;
mod examples;
mod exhaustive;
mod input;
mod methods;
mod mistakes;
mod short_solution;
mod testdata;

#[path = "../../../testdata/_tests/rust/generator.rs"]
mod generator;
#[path = "../../../testdata/_tests/rust/pairs.rs"]
mod pairs;
#[path = "../../../testdata/_tests/rust/process.rs"]
mod process;
#[path = "../../../testdata/_tests/rust/short.rs"]
mod short;

// The library keeps the solution's parts private, so the tests mount their own copy.
#[allow(dead_code)] // `main` is for the binary
#[path = "../../src/main.rs"]
mod solution;
