use proconio::input;
#[macro_use]
mod macros {
    macro_rules! raise {
        ($a:expr, $b:expr) => {
            if $b > $a {
                $a = $b
            }
        };
    }
}
fn main() {
    input! { mut a: u64, b: u64 }
    raise!(a, b);
    println!("{a}");
}
