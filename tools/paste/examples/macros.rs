//! Library paths inside macros, and macros that are exported.

mod rules {
    #[macro_export]
    macro_rules! sum_of {
        ($heaps:expr) => {
            stone_games::games::nim::nim_sum(&$heaps)
        };
    }

    pub fn describe(heaps: Vec<u64>) -> String {
        format!("{:?} {}", ::stone_games::games::nim::outcome(&heaps), sum_of!(heaps))
    }
}

fn main() {
    proconio::input! { heaps: [u64] }
    println!("{} {}", sum_of!(heaps), rules::describe(heaps.clone()));
}
