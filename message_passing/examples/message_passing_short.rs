//! Message Passing: counts the calls at time t, which are the sum of the d counts before it.
//! Let xᵗ stand for that count. The sum is then a rule for rewriting: xᵈ → 1 + x + … + xᵈ⁻¹.
//! Raising x to the power t under that rule takes O(d² log t).

use std::io::Read;

const MODULUS: u64 = 31_991;

fn count_calls(calls_each: usize, time: usize) -> u64 {
    // The coefficients of a power of x. It starts as x⁰, and takes on t's 31 bits from the top.
    let mut weights: Vec<u64> = vec![1];
    for bit in (0..31).rev() {
        // Squaring doubles the exponent. A set bit adds one, which moves every term up a place.
        let shift = (time >> bit) & 1;
        let mut product: Vec<u64> = vec![0; 2 * calls_each];
        for (i, left) in weights.iter().enumerate() {
            for (j, right) in weights.iter().enumerate() {
                product[i + j + shift] += left * right; // 50 of these stay below 2³⁶
            }
        }
        // From the top down, a power that is too high becomes the sum of the d powers below it.
        for degree in (calls_each..2 * calls_each).rev() {
            for lower in degree - calls_each..degree {
                product[lower] += product[degree] % MODULUS;
            }
        }
        weights = product[..calls_each].iter().map(|term| term % MODULUS).collect();
    }
    // Weight k multiplies the count at time k, and the first d counts are 1, 1, 2, 4 and so on.
    // The sum is below 2¹⁵ · 2⁴⁹.
    let later_calls: u64 = (1..calls_each).map(|k| weights[k] << (k - 1)).sum();
    (weights[0] + later_calls) % MODULUS
}

// Old judges have old compilers, so this keeps to Rust 1.31.
fn main() -> Result<(), &'static str> {
    let mut text = String::new();
    let was_read = std::io::stdin().read_to_string(&mut text).is_ok();
    let text = text.trim_start_matches('\u{feff}'); // the byte-order mark of a Windows file
    let numbers: Vec<Result<usize, _>> = text.split_whitespace().map(str::parse).collect();
    match numbers[..] {
        [Ok(calls_each @ 2..=50), Ok(time @ 1..=2_000_000_000)] if was_read => {
            println!("{}", count_calls(calls_each, time));
            Ok(())
        }
        _ => Err("the input is d t, with d from 2 to 50 and t from 1 to 2000000000"),
    }
}
