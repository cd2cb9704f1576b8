//! Input at each judge's limits.

use crate::inputs::{self, Lengths};
use crate::random::Random;
use std::fmt::Write;

/// Named inputs for `bin`. There are none if it is not known here.
pub fn generate(bin: &str) -> Vec<(&'static str, String)> {
    let shapes: &[&'static str] = match bin {
        "agc017_d" | "cf812e" | "spoj1477" | "abc261_h" | "luogu_p4617" => &["random", "path"],
        "luogu_p6560" => &["random", "acyclic", "path"],
        "cses1729" => &["small takes", "large takes"],
        _ => &["random"],
    };
    let make = |shape: &'static str| {
        let mut text = Text { random: Random(1), text: String::new(), shape };
        // Each of these writes the input if it knows the bin.
        if text.heaps(bin).or_else(|| text.graphs(bin)).or_else(|| text.boards(bin)).is_some() {
            return Some((shape, text.text));
        }
        // The other statements give no limit on the number of cases, so we choose a size.
        let bytes = if bin == "hdu2149" { 20_000 } else { 5_000_000 };
        Some((shape, inputs::generate(bin, Lengths::Largest, bytes)?))
    };
    shapes.iter().copied().filter_map(make).collect()
}

struct Text {
    random: Random,
    text: String,
    shape: &'static str,
}

impl Text {
    fn line(&mut self, words: impl IntoIterator<Item = impl ToString>) {
        let words: Vec<String> = words.into_iter().map(|word| word.to_string()).collect();
        self.text += &(words.join(" ") + "\n");
    }

    /// Lines of random numbers.
    fn rows(&mut self, rows: u64, columns: u64, low: u64, high: u64) {
        for _ in 0..rows {
            let row = self.random.list(columns, low, high);
            self.line(row);
        }
    }

    /// Lines of random letters.
    fn words(&mut self, rows: u64, length: u64, letters: &[u8]) {
        for _ in 0..rows {
            let word: String =
                (0..length).map(|_| char::from(*self.random.pick(letters))).collect();
            self.line([word]);
        }
    }

    fn list(&mut self, length: u64, low: u64, high: u64) {
        self.line([length]);
        self.rows(1, length, low, high);
    }

    fn repeat(&mut self, times: u64, mut case: impl FnMut(&mut Text)) {
        for _ in 0..times {
            case(self);
        }
    }

    fn cases(&mut self, count: u64, case: impl FnMut(&mut Text)) {
        self.line([count]);
        self.repeat(count, case);
    }

    /// Many cases, and then `end`.
    fn until(&mut self, end: &str, times: u64, case: impl FnMut(&mut Text)) {
        self.repeat(times, case);
        self.text += end;
    }

    fn heaps(&mut self, bin: &str) -> Option<()> {
        const BILLION: u64 = 1_000_000_000;
        match bin {
            "cses1729" => {
                let largest = if self.shape == "small takes" { 300 } else { 1_000_000 };
                let takes = self.random.distinct(99, 2, largest);
                self.line([1_000_000, 100, 1].into_iter().chain(takes));
            }
            "cses1730" | "cses1098" | "cses2208" | "cses1099" => {
                self.cases(200_000, |text| text.list(1, 1, BILLION))
            }
            "abc297_g" => {
                self.line([200_000, 3, 14_000]);
                self.rows(1, 200_000, 1, BILLION);
            }
            "hdu1850" => self.until("0\n", 5000, |text| text.list(100, 1, 1_000_000)),
            "luogu_p4279" => self.cases(500, |text| text.list(50, 1, 5000)),
            "luogu_p2490" => self.line([10_000, 100, 1]),
            "hdu2516" => self.until("0\n", 100_000, |text| text.rows(1, 1, 2, (1 << 31) - 1)),
            "hdu2486" => self.cases(20, |text| text.line([100_000_000, 100_000])),
            "hdu2177" => self.until("0 0\n", 100_000, |text| {
                let larger = text.random.between(1, 1_000_000);
                let smaller = text.random.between(1, larger);
                text.line([smaller, larger]);
            }),
            "hdu5973" => self.repeat(10_000, |text| {
                // Each heap has 100 digits, made of ten numbers of ten digits.
                let parts = [(); 2].map(|()| text.random.list(10, BILLION, 10 * BILLION - 1));
                text.line(parts.map(|parts| parts.iter().map(u64::to_string).collect::<String>()));
            }),
            "poj2348" => self.until("0 0\n", 100_000, |text| text.rows(1, 2, 1, (1 << 31) - 1)),
            "hdu3595" => self.repeat(100, |text| {
                text.line([1000]);
                text.rows(1000, 2, 0, 1000);
            }),
            "luogu_p2599" => self.cases(10, |text| text.list(1000, 1, BILLION)),
            "hdu3951" => self.cases(100, |text| text.line([BILLION, 10])),
            "cses2207" => self.cases(100_000, |text| text.rows(1, 1, 1, 1_000_000)),
            "hdu3032" => self.cases(2, |text| text.list(1_000_000, 1, (1 << 31) - 1)),
            "luogu_p3185" => self.cases(10, |text| text.list(21, 0, 10_000)),
            "hdu3537" => self.repeat(5000, |text| text.list(100, 0, 99_999_999)),
            "cses1097" => {
                let unsigned = self.random.list(5000, 0, 2 * BILLION);
                let numbers = unsigned.iter().map(|&number| number as i64 - BILLION as i64);
                self.line([5000].into_iter().chain(numbers));
            }
            // The judge gives up at once, after the table has been made and perhaps a move.
            "abc278_g" => self.line([2000, 3, 3, 0, 0]),
            _ => return None,
        }
        Some(())
    }

    /// The edges of a tree, with vertices from 1.
    fn tree(&mut self, vertices: usize) {
        let path = (1..vertices).map(|child| (child - 1, child));
        let edges = if self.shape == "path" { path.collect() } else { self.random.tree(vertices) };
        for (parent, child) in edges {
            self.line([parent + 1, child + 1]);
        }
    }

    fn arcs(&mut self, vertices: usize, count: usize, weight: &str) {
        for index in 0..count {
            let low = self.random.below(vertices - 1);
            let step = index % (vertices - 1);
            let (from, to) = match self.shape {
                "path" => (step, step + 1),
                "acyclic" => (low, low + 1 + self.random.below(vertices - 1 - low)),
                _ => (self.random.below(vertices), self.random.below(vertices)),
            };
            let _ = writeln!(self.text, "{} {}{weight}", from + 1, to + 1);
        }
    }

    fn graphs(&mut self, bin: &str) -> Option<()> {
        match bin {
            "cf812e" => {
                self.list(100_000, 1, 10_000_000);
                let is_path = self.shape == "path";
                self.line((1..100_000).map(|node| if is_path { node } else { 1 }));
            }
            "agc017_d" => {
                self.line([100_000]);
                self.tree(100_000);
            }
            "spoj1477" => self.cases(20, |text| {
                let flags: Vec<u8> = (0..100_000)
                    .map(|node| u8::from(node == 0 || text.random.one_in(100)))
                    .collect();
                text.line([100_000]);
                text.line(flags);
                text.tree(100_000);
            }),
            "poj3710" => self.repeat(10, |text| {
                text.cases(99, |text| {
                    text.line([99, 499]);
                    text.tree(99);
                    text.rows(401, 2, 1, 99);
                });
            }),
            "loj10243" => {
                self.line([2000, 6000, 2000]);
                self.shape = "acyclic";
                self.arcs(2000, 6000, "");
                self.rows(1, 2000, 1, 2000);
            }
            "luogu_p6560" => {
                let arcs = if self.shape == "path" { 99_999 } else { 500_000 };
                self.line([100_000, arcs, 500]);
                self.arcs(100_000, arcs, "");
                self.rows(500, 2, 1, 100_000);
            }
            "abc261_h" => {
                self.line([200_000, 200_000, 1]);
                self.arcs(200_000, 200_000, " 1000000000");
            }
            "luogu_p4617" if self.shape == "path" => {
                self.line([5000, 5000]);
                (1..=2500).rev().for_each(|peak| self.line([peak, peak + 1, peak, peak]));
            }
            "luogu_p4617" => {
                self.line([5000, 5000]);
                self.rows(5000, 2, 1, 2500);
            }
            _ => return None,
        }
        Some(())
    }

    fn boards(&mut self, bin: &str) -> Option<()> {
        match bin {
            "poj2311" => {
                self.line([200, 200]);
                self.rows(1000, 2, 2, 200);
            }
            "abc206_f" => self.cases(20, |text| {
                text.cases(100, |text| {
                    let ends = text.random.distinct(2, 1, 100);
                    text.line([ends[0].min(ends[1]), ends[0].max(ends[1])]);
                });
            }),
            "luogu_p2594" => self.cases(50, |text| {
                text.line([100, 100]);
                text.words(100, 100, b"HT");
            }),
            "hdu3404" => self.cases(100, |text| {
                text.line([1000]);
                text.rows(1000, 2, 1, 10_000);
            }),
            "abc201_d" => {
                self.line([2000, 2000]);
                self.words(2000, 2000, b"+-");
            }
            "dp_l" => self.list(3000, 1, 1_000_000_000),
            "abc195_e" => {
                self.line([200_000]);
                self.words(1, 200_000, b"0123456789");
                self.words(1, 200_000, b"AT");
            }
            "abc209_e" => self.cases(200_000, |text| {
                let length = text.random.between(3, 8);
                text.words(1, length, &(b'A'..=b'Z').chain(b'a'..=b'z').collect::<Vec<u8>>());
            }),
            "abc212_h" => {
                self.line([200_000, 30_000]);
                let sizes = self.random.distinct(30_000, 1, 65_535);
                self.line(sizes);
            }
            "luogu_p4301" => self.list(100, 1, 1_000_000_000),
            "abc229_h" => {
                self.line([8]);
                self.words(8, 8, b"WBWB.");
            }
            "poj2931" => self.cases(1000, |text| {
                text.line(["Test 1"]);
                text.repeat(2, |text| {
                    text.line([50, 50, 50]);
                    text.repeat(3, |text| {
                        let tower: String =
                            (0..50).map(|_| *text.random.pick(&["W ", "B "])).collect();
                        text.line([tower]);
                    });
                });
            }),
            _ => return None,
        }
        Some(())
    }
}
