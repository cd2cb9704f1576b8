//! A *summary* is one number that is worked out from a list, such as its length or its XOR. A formula
//! for lists is made of summaries: Nim is lost when `xor = 0`.

use super::functions::gcd;

pub struct SummaryRow {
    pub name: &'static str,
    pub bits: u32,
    pub meaning: &'static str,
    /// The Rust that works it out, from the `list` or from a `sorted` copy. It is printed for the user
    /// as it stands here, so it must compile on Rust 1.70.
    pub code: &'static str,
}

/// Makes the enum `Summary`, and its methods `row` and `of`, from the rows below.
macro_rules! summaries {
    (|$list:ident, $sorted:ident| $($name:ident, $bits:literal, $meaning:literal, $code:expr;)*) => {
        /// The variants are in lower case, since they are printed as the names of variables.
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, PartialEq)]
        pub enum Summary { $($name),* }

        impl Summary {
            pub const ALL: &[Summary] = &[$(Summary::$name),*];

            pub fn row(self) -> SummaryRow {
                match self {
                    $(Summary::$name => SummaryRow {
                        name: stringify!($name),
                        bits: $bits,
                        meaning: $meaning,
                        code: stringify!($code),
                    }),*
                }
            }

            /// `None` if this is the sum, and it overflows.
            pub fn of(self, $list: &[u64]) -> Option<u64> {
                if let Summary::sum = self {
                    $list.iter().try_fold(0, |all: u64, &x| all.checked_add(x))?;
                }
                let $sorted = std::cell::LazyCell::new(|| sort($list));
                Some(match self { $(Summary::$name => $code),* })
            }
        }
    };
}

summaries! {
    |list, sorted|
    // The name, the bits, the meaning, and the code.
    length, 3, "how many numbers there are", list.len() as u64;
    sum, 3, "their sum", list.iter().sum();
    xor, 3, "the XOR of them all", list.iter().fold(0, |all, x| all ^ x);
    greatest, 4, "the greatest number", list.iter().copied().max().unwrap_or(0);
    least, 4, "the least number", list.iter().copied().min().unwrap_or(0);
    odds, 4, "how many are odd", list.iter().map(|x| x % 2).sum();
    ones, 4, "how many are 1", list.iter().filter(|&&x| x == 1).count() as u64;
    zeros, 4, "how many are 0", list.iter().filter(|&&x| x == 0).count() as u64;
    first, 4, "the first number", list.first().copied().unwrap_or(0);
    last, 4, "the last number", list.last().copied().unwrap_or(0);
    bit_or, 5, "the OR of them all", list.iter().fold(0, |all, x| all | x);
    bit_and, 6, "the AND of them all", list.iter().copied().reduce(|all, x| all & x).unwrap_or(0);
    list_gcd, 7, "the gcd of them all", list.iter().fold(0, |all, &x| gcd(all as _, x as _) as u64);
    runner_up, 5, "the second greatest number, or 0", sorted.iter().rev().nth(1).map_or(0, |&x| x);
    mex, 5, "the least number from 0 on that is missing",
        sorted.iter().fold(0, |next, &x| next + u64::from(x == next));
    mex_from_1, 6, "the least number from 1 on that is missing",
        sorted.iter().fold(1, |next, &x| next + u64::from(x == next));
    leasts, 5, "how many equal the least", sorted.partition_point(|&x| x == sorted[0]) as u64;
    greatests, 5, "how many equal the greatest",
        sorted.iter().filter(|&x| Some(x) == sorted.last()).count() as u64;
    kinds, 5, "how many different numbers there are",
        sorted.iter().collect::<std::collections::BTreeSet<_>>().len() as u64;
    // `open` is the last number, if that still waits for a partner.
    unpaired, 5, "how many numbers lack an equal partner",
        sorted.iter().fold((0, None), |(all, open), x| match Some(x) == open {
            true => (all - 1, None),
            false => (all + 1, Some(x)),
        }).0;
    rises, 6, "how many are less than the next one", list.windows(2).filter(|two| two[0] < two[1]).count() as u64;
    falls, 6, "how many are greater than the next one", list.windows(2).filter(|two| two[0] > two[1]).count() as u64;
    before_least, 5, "how many stand before the first of the least",
        list.iter().take_while(|&&x| x != sorted[0]).count() as u64;
    xor_odd, 5, "the XOR of the 1st, 3rd, 5th, … number",
        list.iter().step_by(2).fold(0, |all, x| all ^ x);
    xor_even, 5, "the XOR of the 2nd, 4th, 6th, … number",
        list.iter().skip(1).step_by(2).fold(0, |all, x| all ^ x);
    xor_back, 6, "the XOR of every second number, from the last one back",
        list.iter().rev().step_by(2).fold(0, |all, x| all ^ x);
}

impl Summary {
    /// Whether it is made of bits, so that adding to it or multiplying it would mean nothing.
    pub fn is_bitwise(self) -> bool {
        ["xor", "bit"].iter().any(|start| self.row().name.starts_with(start))
    }
}

pub fn sort(list: &[u64]) -> Vec<u64> {
    let mut sorted = list.to_vec();
    sorted.sort_unstable();
    sorted
}
