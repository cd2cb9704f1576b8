//! [HDU 4764, Stone](https://acm.hdu.edu.cn/showproblem.php?pid=4764), under a second name.
//!
//! A write-up of these problems files Stone as 4674, with two digits swapped, so we answer
//! to both. On the judge, 4674 is Trip Advisor, which has no game in it. Submit to 4764.

#[path = "hdu4764.rs"]
mod stone;

fn main() {
    stone::main();
}
