use proconio::input;
#[cfg(feature = "local")]
mod trace {
    pub fn tag() -> &'static str {
        "local"
    }
}
#[cfg(not(feature = "local"))]
mod trace {
    pub fn tag() -> &'static str {
        "judge"
    }
}
fn main() {
    input! { n: u64 }
    println!("{} {n}", trace::tag());
}
