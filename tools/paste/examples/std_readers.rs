//! Readers and writers behind pointers, a map with its own hasher, and blocks of a strict alignment.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::io::{stdin, stdout, BufRead, Bytes, Read, Write};

#[derive(Default)]
struct Sum(u64);

impl Hasher for Sum {
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.iter().map(|&byte| u64::from(byte)).sum::<u64>();
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[repr(align(4096))]
struct Page(u8);

fn main() {
    let mut input: Box<dyn BufRead> = Box::new(stdin().lock());
    let mut out: Box<dyn Write> = Box::new(stdout());
    let mut start = [0; 2];
    input.read_exact(&mut start).unwrap();
    let mut bytes: Bytes<_> = input.by_ref().bytes();
    let mut pages = vec![Page(bytes.next().unwrap().unwrap())];
    let mut lengths = HashMap::with_hasher(BuildHasherDefault::<Sum>::default());
    for word in input.split(b',').map(Result::unwrap) {
        pages.push(Page(word[0]));
        lengths.insert(word[0], word.len());
    }
    let sum: usize =
        pages.iter().map(|page| usize::from(page.0) + &raw const *page as usize % 4096).sum();
    writeln!(out.by_ref(), "{start:?} {sum} {}", lengths[&b'b']).unwrap();
}
