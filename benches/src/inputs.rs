//! Random input within the limits of the problems that are mostly reading.

use crate::random::Random;
use stone_games::games::pairing::calendar::Date;

/// How long the lists in a case are.
#[derive(Clone, Copy, PartialEq)]
pub enum Lengths {
    Any,
    Largest,
}

/// At least one case and `bytes` bytes of input, or `None` for a bin that is not known here.
pub fn generate(bin: &str, lengths: Lengths, bytes: usize) -> Option<String> {
    let mut cases = Cases { random: Random(1), lengths, text: String::new() };
    let mut count = 0;
    while count == 0 || (cases.text.len() < bytes && bin != "cf594a") {
        cases.add(bin)?;
        count += 1;
    }
    Some(match bin {
        "poj1704" | "poj1082" | "nim_product_64" => format!("{count}\n{}", cases.text),
        "hdu1536" | "poj1740" => cases.text + "0\n",
        "hdu4764" | "hdu4674" => cases.text + "0 0\n",
        _ => cases.text,
    })
}

struct Cases {
    random: Random,
    lengths: Lengths,
    text: String,
}

impl Cases {
    fn line(&mut self, numbers: &[u64]) {
        let words: Vec<String> = numbers.iter().map(u64::to_string).collect();
        self.text += &(words.join(" ") + "\n");
    }

    fn counted(&mut self, numbers: &[u64]) {
        self.line(&[&[numbers.len() as u64], numbers].concat());
    }

    fn length(&mut self, largest: u64) -> u64 {
        match self.lengths {
            Lengths::Any => self.random.between(1, largest),
            Lengths::Largest => largest,
        }
    }

    /// Adds one case. Where chance alone would hardly ever give a lost position, one case in
    /// four is made to be lost.
    fn add(&mut self, bin: &str) -> Option<()> {
        let lost = self.random.one_in(4);
        let numbers = match bin {
            "hdu2149" if self.lengths == Lengths::Largest => vec![1, 1099],
            "hdu2149" => self.random.list(2, 1, 1099),
            "hdu4764" | "hdu4674" => {
                let target = self.random.between(1, 100_000_000);
                vec![target, self.random.between(1, 100)]
            }
            "hdu1527" | "poj1067" if lost => {
                // The lost pairs are (⌊kφ⌋, ⌊kφ⌋ + k). Up to this k, both heaps are within 10⁹.
                let k = self.random.between(0, 381_966_011);
                let smaller = (k as f64 * 1.618_033_988_749_895) as u64;
                let mut pair = vec![smaller, smaller + k];
                self.random.shuffle(&mut pair);
                pair
            }
            "hdu1527" | "poj1067" => self.random.list(2, 0, 1_000_000_000),
            "poj1082" => loop {
                let year = self.random.between(1900, 2001);
                let (month, day) = (self.random.between(1, 12), self.random.between(1, 31));
                if Date::new(year, month, day).is_ok() && (year, month, day) <= (2001, 11, 4) {
                    break vec![year, month, day];
                }
            },
            "nim_product_64" => vec![self.random.any(), self.random.any()],
            _ => return self.add_lists(bin, lost),
        };
        self.line(&numbers);
        Some(())
    }

    fn add_lists(&mut self, bin: &str, lost: bool) -> Option<()> {
        match bin {
            "hdu1536" => {
                let takes = self.length(100);
                let positions = self.length(100);
                let takes = self.random.list(takes, 1, 10_000);
                self.counted(&takes);
                self.line(&[positions]);
                for _ in 0..positions {
                    let heaps = self.length(100);
                    let heaps = self.random.list(heaps, 0, 10_000);
                    self.counted(&heaps);
                }
            }
            "poj2234" => {
                let count = self.length(20);
                let mut piles = self.random.list(count, 1, 10_000_000);
                // If the first pile is the XOR of the others, the position is lost.
                let balance = piles[1..].iter().fold(0, |sum, pile| sum ^ pile);
                if lost && (1..=10_000_000).contains(&balance) {
                    piles[0] = balance;
                }
                self.counted(&piles);
            }
            "poj1740" => {
                let count = self.length(10);
                let mut piles = self.random.list(count, 1, 100);
                if lost {
                    piles = piles[..(count as usize).div_ceil(2)].repeat(2);
                    self.random.shuffle(&mut piles);
                }
                self.counted(&piles);
            }
            "hdu1730" => {
                let (height, width) = (self.length(1000), self.random.between(2, 100));
                self.line(&[height, width]);
                for _ in 0..height {
                    let row = self.random.distinct(2, 1, width);
                    self.line(&row);
                }
            }
            "poj1704" => {
                let count = self.length(1000);
                let squares = self.random.distinct(count, 1, 10_000);
                self.counted(&squares);
            }
            "cf594a" => {
                let count = 2 * self.length(100_000);
                let points = self.random.distinct(count, 0, 1_000_000_000);
                self.counted(&points);
            }
            _ => return None,
        }
        Some(())
    }
}
