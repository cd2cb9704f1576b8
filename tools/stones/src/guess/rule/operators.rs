//! The operators of a formula. One row says all about each: its kind, its cost, how it is written,
//! and what it gives.

use super::functions::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Adds or takes 1.
    Step,
    /// Any other operator with one operand.
    Function,
    /// A function that takes long to work out, and so is tried only on short operands.
    Slow,
    /// Has two operands, whose order does not matter.
    Symmetric,
    /// Has two operands, whose order matters.
    Ordered,
    /// Gives 1 for true and 0 for false.
    Test,
    /// Is used in one fixed formula, and never in the search for others.
    Special,
}

pub struct OperatorRow {
    pub kind: Kind,
    /// An operator is cheap if editorials often use it.
    pub bits: u32,
    /// How it is written. `$1` and `$2` stand for the operands, and `Int` for their type.
    pub words: &'static str,
    pub rust: &'static str,
}

/// Makes the enum `Operator`, and its methods `row` and `apply`, from the rows below.
macro_rules! operators {
    (|$x:ident, $y:ident| $($name:ident, $kind:ident, $bits:literal, $words:literal, $rust:literal, $value:expr;)*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Operator { $($name),* }

        impl Operator {
            pub const ALL: &[Operator] = &[$($name),*];

            pub fn row(self) -> OperatorRow {
                match self {
                    $($name => OperatorRow { kind: Kind::$kind, bits: $bits, words: $words, rust: $rust }),*
                }
            }

            /// `None` on overflow. An operator of one operand ignores the second.
            #[inline]
            pub fn apply(self, $x: i128, $y: i128) -> Option<i128> {
                Some(match self { $($name => $value.into()),* })
            }
        }
    };
}

use Operator::*;

operators! {
    |x, y|
    // The name, the kind, the bits, the words, the Rust, and the value for the operands x and y.
    Next, Step, 3, "$1 + 1", "$1 + 1", x.checked_add(1)?;
    Previous, Step, 3, "$1 - 1", "$1 - 1", x.checked_sub(1)?;

    Ones, Function, 5, "count_ones($1)", "Int::from(Int::count_ones($1))", x.count_ones();
    TrailingZeros, Function, 5, "trailing_zeros($1)", "Int::from(Int::trailing_zeros($1))", x.trailing_zeros();
    TrailingOnes, Function, 6, "trailing_ones($1)", "Int::from(Int::trailing_ones($1))", x.trailing_ones();
    Log, Function, 5, "⌊log₂ $1⌋", "Int::from(Int::ilog2($1))", x.checked_ilog2()?;
    Root, Function, 5, "⌊√$1⌋", "isqrt($1)", isqrt(x);
    TimesPhi, Function, 5, "⌊$1 φ⌋", "beatty($1, 1)", beatty(u64::try_from(x).ok()?.into(), 1);

    PrimeFactors, Slow, 5, "prime_factors($1)", "prime_factors($1)", prime_factors(x);
    DistinctPrimes, Slow, 6, "distinct_primes($1)", "distinct_primes($1)", distinct_primes(x);
    DivisorCount, Slow, 7, "divisor_count($1)", "divisor_count($1)", divisor_count(x);
    LeastPrime, Slow, 7, "least_prime($1)", "least_prime($1)", least_prime(x);
    TriangularRoot, Slow, 6, "triangular_root($1)", "triangular_root($1)", triangular_root(x);
    DigitSum, Slow, 7, "digit_sum($1)", "digit_sum($1)", digit_sum(x.abs());

    Add, Symmetric, 2, "$1 + $2", "$1 + $2", x.checked_add(y)?;
    Multiply, Symmetric, 3, "$1 · $2", "$1 * $2", x.checked_mul(y)?;
    Divide, Ordered, 3, "⌊$1 / $2⌋", "$1 / $2", x.checked_div(y)?;
    Remainder, Ordered, 2, "$1 mod $2", "$1 % $2", x.checked_rem(y)?;
    Xor, Symmetric, 4, "$1 XOR $2", "$1 ^ $2", x ^ y;
    And, Symmetric, 4, "$1 AND $2", "$1 & $2", x & y;
    Or, Symmetric, 4, "$1 OR $2", "$1 | $2", x | y;
    Distance, Symmetric, 4, "|$1 - $2|", "u64::abs_diff($1, $2)", x.checked_sub(y)?.checked_abs()?;
    Subtract, Ordered, 3, "$1 - $2", "$1 - $2", x.checked_sub(y)?;
    Min, Symmetric, 3, "min($1, $2)", "Int::min($1, $2)", x.min(y);
    Max, Symmetric, 3, "max($1, $2)", "Int::max($1, $2)", x.max(y);
    Gcd, Symmetric, 4, "gcd($1, $2)", "gcd($1, $2)", gcd(x, y);
    Partner, Special, 5, "the partner of $1 in the pairs ⌊nα⌋ and ⌊nα⌋ + $2n, where 1/α + 1/(α + $2) = 1",
        "partner($1, $2)", partner(x, y);

    Equal, Test, 1, "$1 = $2", "$1 == $2", x == y;
    Unequal, Test, 1, "$1 ≠ $2", "$1 != $2", x != y;
    Less, Test, 2, "$1 < $2", "$1 < $2", x < y;
    AtMost, Test, 2, "$1 ≤ $2", "$1 <= $2", x <= y;
    Greater, Test, 2, "$1 > $2", "$1 > $2", x > y;
    AtLeast, Test, 2, "$1 ≥ $2", "$1 >= $2", x >= y;
    Both, Test, 2, "$1 and $2", "$1 && $2", x & y;
    Either, Test, 2, "$1 or $2", "$1 || $2", x | y;
}

/// Read backwards, this lists their opposites: `Less` and `AtLeast`, `Equal` and `Unequal`, and so on.
pub const COMPARISONS: [Operator; 6] = [Less, Equal, AtMost, Greater, Unequal, AtLeast];

/// A lower bound that says nothing: the value may be negative.
pub const SIGNED: i128 = -1;

impl Operator {
    /// A lower bound on the result, given lower bounds on the operands. A single operand comes as both
    /// x and y.
    ///
    /// `None` if the result may be undefined, as for a divisor that may be 0. Such a formula is never
    /// proposed, since it could fail past the end of its table.
    pub fn lower_bound(self, x: i128, y: i128) -> Option<i128> {
        let is_signed = x.min(y) == SIGNED;
        match self {
            Subtract => Some(SIGNED),
            Next | Previous | Add | Multiply if is_signed => Some(SIGNED),
            Min | Max => self.apply(x, y),
            _ if self == Distance || self.row().kind == Kind::Test => Some(0),
            _ if is_signed => None,
            Next | Previous | Add | Multiply | Root | TimesPhi | Log => self.apply(x, y),
            Divide | Remainder | TrailingZeros => (y > 0).then_some(0),
            Ones | Gcd | Or => Some(x.max(y).min(1)),
            _ => Some(0),
        }
    }

    /// An upper bound on the absolute value of the result, given such bounds on the operands.
    /// `is_signed` says that an operand may be negative. `None` if the bound overflows.
    pub fn size_bound(self, x: i128, y: i128, is_signed: bool) -> Option<i128> {
        match self {
            Next | Add | Multiply | Root | TimesPhi => self.apply(x, y),
            Partner => Multiply.apply(x, y + 2),
            Previous if is_signed => Next.apply(x, y),
            Subtract | Distance if is_signed => Add.apply(x, y),
            Ones | TrailingZeros | TrailingOnes | Log => Some(128),
            // At most, every bit is set up to the highest bit of either operand.
            Xor | Or => Some(i128::MAX >> ((x | y | 1).leading_zeros() - 1)),
            Remainder | And | Min if !is_signed => Some(x.min(y)),
            _ => Some(x.max(y).max(1)),
        }
    }
}
