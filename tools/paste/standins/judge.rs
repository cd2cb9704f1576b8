use proconio::source::{Readable, Source};
use std::fmt::{Arguments, Display};
use std::io::{self, BufRead, Read, Write};
use std::{mem, ops::RangeInclusive, panic, process::exit, sync::Mutex};

pub const MAX_COUNT: usize = 10_000_000;
pub const END: Case = Err(Stop(None));
pub type Case = Result<(), Stop>;

#[derive(Debug)]
pub struct Stop(Option<String>);

impl<E: Display> From<E> for Stop {
    fn from(error: E) -> Stop {
        Stop(Some(error.to_string()))
    }
}

pub fn each_case(mut solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    let (mut input, mut out) = (start(), Output::default());
    while !input.has_ended() {
        match solve(&mut input, &mut out) {
            Ok(()) => out.keep(),
            Err(Stop(None)) => break,
            Err(Stop(Some(reason))) => fail(&reason),
        }
    }
    send(&out.text, 0);
}

pub fn counted_cases(mut solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    let mut left = 0;
    each_case(|input, out| {
        left = if left == 0 { input.count() } else { solve(input, out).map(|()| left - 1)? };
        (left > 0).then_some(()).ok_or(Stop(None))
    });
}

pub fn one_case(mut solve: impl FnMut(&mut Input, &mut Output) -> Case) {
    each_case(|input, out| solve(input, out).and(END));
}

pub fn interactive(play: impl FnOnce(&mut Input, &mut Output) -> Case) {
    let mut out = Output { text: String::new(), live: true };
    if let Err(Stop(Some(reason))) = play(&mut start(), &mut out) {
        fail(&reason);
    }
    send("", 0);
}

fn start() -> Input {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        send("", 0);
        usual(info)
    }));
    Input::default()
}

// The next token is `text[start..end]`.
#[derive(Default)]
pub struct Input {
    text: Vec<u8>,
    start: usize,
    end: usize,
    list: Vec<u64>,
}

impl Input {
    pub fn number(&mut self) -> u64 {
        self.number_in(0..=u64::MAX)
    }

    pub fn number_in(&mut self, range: RangeInclusive<u64>) -> u64 {
        parse(self.token(), range)
    }

    pub fn count(&mut self) -> usize {
        self.number_in(0..=MAX_COUNT as u64) as usize
    }

    pub fn vertex(&mut self, vertices: usize) -> usize {
        self.number_in(1..=vertices as u64) as usize - 1
    }

    pub fn edges(&mut self, vertices: usize, count: usize) -> Vec<(usize, usize)> {
        (0..count).map(|_| (self.vertex(vertices), self.vertex(vertices))).collect()
    }

    pub fn numbers(&mut self, count: usize) -> &[u64] {
        self.list = (0..count).map(|_| self.number()).collect();
        &self.list
    }

    pub fn word(&mut self) -> &str {
        let odd = |c: char| c.is_control() || c.is_whitespace() || c == '\u{feff}';
        let plain = |word: &&str| word.bytes().all(|b| b.is_ascii_graphic()) || !word.contains(odd);
        let word = std::str::from_utf8(self.token()).ok().filter(plain);
        word.unwrap_or_else(|| fail("expected plain text"))
    }

    pub fn read<T: Readable>(&mut self) -> T::Output {
        T::read(self)
    }

    fn token(&mut self) -> &[u8] {
        if self.has_ended() {
            fail("the input ends early");
        }
        &self.text[mem::replace(&mut self.start, self.end)..self.end]
    }

    fn has_ended(&mut self) -> bool {
        let blank = |b: &&u8| matches!(b, b'\t'..=b'\r' | b' ' | 0x1A);
        loop {
            self.start += self.text[self.start..].iter().take_while(blank).count();
            let length = self.text[self.start..].iter().take_while(|b| !blank(b)).count();
            self.end = self.start + length;
            if self.end < self.text.len() {
                return false;
            }
            send("", 0);
            self.text.drain(..self.start);
            self.text.resize(2 * length + 32768, 0);
            let read = io::stdin().read(&mut self.text[length..]);
            self.text.truncate(length + read.unwrap_or_else(|_| fail("cannot read")));
            self.start = if self.text.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
            self.end = length;
            if self.text.len() == length {
                return length == 0;
            }
        }
    }
}

fn parse(token: &[u8], range: RangeInclusive<u64>) -> u64 {
    let digits = &token[usize::from(token[0] == b'+' && token.len() > 1)..];
    let number = digits.iter().try_fold(0, |sum: u64, byte| {
        let fits = byte.is_ascii_digit() && sum <= u64::MAX / 10;
        fits.then(|| sum * 10)?.checked_add(u64::from(byte - b'0'))
    });
    number.filter(|n| range.contains(n)).unwrap_or_else(|| fail("expected a number in range"))
}

impl Source<io::Empty> for Input {
    fn next_token(&mut self) -> Option<&str> {
        static HOOK: std::sync::Once = std::sync::Once::new();
        HOOK.call_once(|| {
            // proconio panics on bad input.
            let usual = panic::take_hook();
            panic::set_hook(Box::new(move |info| match info.payload().downcast_ref::<String>() {
                Some(text) if text.starts_with("failed to parse the input") => fail(text),
                Some(text) if text.starts_with("attempted to read the value") => fail(text),
                _ => usual(info),
            }));
        });
        Some(self.word())
    }

    fn is_empty(&mut self) -> bool {
        self.has_ended()
    }
}

pub enum Number {}

impl Readable for Number {
    type Output = u64;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> u64 {
        parse(source.next_token_unwrap().as_bytes(), 0..=u64::MAX)
    }
}

pub enum Count {}

impl Readable for Count {
    type Output = usize;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        parse(source.next_token_unwrap().as_bytes(), 0..=MAX_COUNT as u64) as usize
    }
}

#[derive(Default)]
pub struct Output {
    text: String,
    live: bool,
}

impl Output {
    pub fn put(&mut self, text: &str) {
        self.text += text;
        if self.live {
            self.keep();
        }
    }

    pub fn line(&mut self, text: impl Display) -> Case {
        self.put(&text.to_string());
        self.put("\n");
        Ok(())
    }

    pub fn write_fmt(&mut self, text: Arguments<'_>) -> Case {
        self.put(&text.to_string());
        Ok(())
    }

    pub fn number(&mut self, number: u64) -> Case {
        self.digits(number);
        self.line("")
    }

    pub fn spaced(&mut self, numbers: impl IntoIterator<Item = u64>) -> Case {
        let numbers = numbers.into_iter();
        if numbers.size_hint().0 > MAX_COUNT {
            return Err("the answer has more than 10000000 numbers".into());
        }
        for (index, number) in numbers.enumerate() {
            if index > 0 {
                self.text.push(' ');
            }
            self.digits(number);
        }
        self.line("")
    }

    fn digits(&mut self, number: u64) {
        if number >= 10 {
            self.digits(number / 10);
        }
        self.text.push(char::from(b'0' + (number % 10) as u8));
    }

    pub fn keep(&mut self) {
        send(&self.text, 65536);
        self.text.clear();
    }
}

// Prints the answers once they pass `most` bytes.
fn send(text: &str, most: usize) {
    static DONE: Mutex<String> = Mutex::new(String::new());
    let mut done = DONE.lock().unwrap();
    *done += text;
    if done.len() > most && io::stdout().write_all(mem::take(&mut *done).as_bytes()).is_err() {
        exit(1);
    }
}

fn fail(reason: &str) -> ! {
    send("", 0);
    let _ = io::stderr().write_all(["error: ", reason, "\n"].concat().as_bytes());
    exit(1)
}
