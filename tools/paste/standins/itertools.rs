//! A stand-in for the common parts of itertools 0.14. A pasted file gets only those it uses.

use std::cmp::Ordering;
use std::hash::Hash;
use std::vec::IntoIter;

type Lazy<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

pub trait Itertools: Iterator + Sized {
    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: std::fmt::Display,
    {
        let words: Vec<String> = self.map(|item| item.to_string()).collect();
        words[..].join(separator)
    }

    fn sorted(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        self.sorted_by(Ord::cmp)
    }

    fn sorted_unstable(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items: Vec<Self::Item> = self.collect();
        items.sort_unstable();
        items.into_iter()
    }

    fn sorted_by(
        self,
        order: impl FnMut(&Self::Item, &Self::Item) -> Ordering,
    ) -> IntoIter<Self::Item> {
        let mut items: Vec<Self::Item> = self.collect();
        items.sort_by(order);
        items.into_iter()
    }

    fn sorted_by_key<K: Ord>(self, mut key: impl FnMut(&Self::Item) -> K) -> IntoIter<Self::Item> {
        self.sorted_by(|a, b| key(a).cmp(&key(b)))
    }

    fn all_equal(&mut self) -> bool
    where
        Self::Item: PartialEq,
    {
        let Some(first) = self.next() else { return true };
        self.all(|item| item == first)
    }

    fn position_max(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        Some(self.enumerate().max_by(|a, b| a.1.cmp(&b.1))?.0)
    }

    fn position_min(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        Some(self.enumerate().min_by(|a, b| a.1.cmp(&b.1))?.0)
    }

    fn counts(self) -> std::collections::HashMap<Self::Item, usize>
    where
        Self::Item: Eq + Hash,
    {
        let mut counts = std::collections::HashMap::new();
        self.for_each(|item| *counts.entry(item).or_insert(0) += 1);
        counts
    }

    fn unique<'a>(self) -> Lazy<'a, Self::Item>
    where
        Self: 'a,
        Self::Item: Clone + Eq + Hash,
    {
        let mut seen = std::collections::HashSet::new();
        Box::new(self.filter(move |item| seen.insert(item.clone())))
    }

    fn dedup<'a>(self) -> Lazy<'a, Self::Item>
    where
        Self: 'a,
        Self::Item: PartialEq,
    {
        let mut items = self.peekable();
        Box::new(std::iter::from_fn(move || {
            let first = items.next()?;
            while items.next_if_eq(&first).is_some() {}
            Some(first)
        }))
    }

    fn tuples<T: Tuple<Self::Item>>(self) -> Tuples<Self, T> {
        Tuples(self, std::marker::PhantomData)
    }

    fn collect_tuple<T: Tuple<Self::Item>>(mut self) -> Option<T> {
        T::gather(|| self.next()).filter(|_| self.next().is_none())
    }

    fn tuple_windows<'a, T: Tuple<Self::Item>>(mut self) -> Lazy<'a, T>
    where
        Self: 'a,
        Self::Item: Clone,
    {
        let mut window = Vec::new();
        Box::new(std::iter::from_fn(move || {
            window.drain(..window.len().min(1));
            while window.len() < T::LENGTH {
                window.push(self.next()?);
            }
            let mut items = window.iter().cloned();
            T::gather(|| items.next())
        }))
    }

    fn tuple_combinations<'a, T: Tuple<Self::Item>>(self) -> Lazy<'a, T>
    where
        Self::Item: Clone + 'a,
    {
        let choices = self.combinations(T::LENGTH).map(Vec::into_iter);
        Box::new(choices.filter_map(|mut items| T::gather(|| items.next())))
    }

    fn combinations<'a>(self, length: usize) -> Lazy<'a, Vec<Self::Item>>
    where
        Self::Item: Clone + 'a,
    {
        choices(self.collect(), length, |picks, count| {
            let room = count - picks.len();
            let at = (0..picks.len()).rfind(|&at| picks[at] < at + room)?;
            let start = picks[at] + 1;
            picks.splice(at.., start..start + picks.len() - at);
            Some(())
        })
    }

    fn permutations<'a>(self, length: usize) -> Lazy<'a, Vec<Self::Item>>
    where
        Self::Item: Clone + 'a,
    {
        choices(self.collect(), length, |picks, count| {
            let length = picks.len();
            // Raise the last pick that can be raised, and fill up with the least that are free.
            let mut from = picks.pop()? + 1;
            while picks.len() < length {
                match (from..count).find(|pick| !picks.contains(pick)) {
                    Some(pick) => {
                        picks.push(pick);
                        from = 0;
                    }
                    None => from = picks.pop()? + 1,
                }
            }
            Some(())
        })
    }

    fn cartesian_product<'a, J>(self, other: J) -> Lazy<'a, (Self::Item, J::Item)>
    where
        Self: 'a,
        Self::Item: Clone,
        J: IntoIterator,
        J::IntoIter: Clone + 'a,
    {
        let other = other.into_iter();
        Box::new(self.flat_map(move |a| other.clone().map(move |b| (a.clone(), b))))
    }
}

impl<I: Iterator> Itertools for I {}

/// The `items` at the indices `0..length`, and at those to which `advance` then moves.
fn choices<'a, T: Clone + 'a>(
    items: Vec<T>,
    length: usize,
    advance: fn(&mut Vec<usize>, usize) -> Option<()>,
) -> Lazy<'a, Vec<T>> {
    let mut next = (length <= items.len()).then(|| (0..length).collect::<Vec<usize>>());
    Box::new(std::iter::from_fn(move || {
        let mut picks = next.take()?;
        let chosen = picks.iter().map(|&pick| items[pick].clone()).collect();
        next = advance(&mut picks, items.len()).map(|()| picks);
        Some(chosen)
    }))
}

pub struct Tuples<I, T>(I, std::marker::PhantomData<T>);

impl<I: Iterator, T: Tuple<I::Item>> Iterator for Tuples<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        T::gather(|| self.0.next())
    }
}

pub trait Tuple<T>: Sized {
    const LENGTH: usize;
    fn gather(next: impl FnMut() -> Option<T>) -> Option<Self>;
}

impl<T> Tuple<T> for (T, T) {
    const LENGTH: usize = 2;
    fn gather(mut next: impl FnMut() -> Option<T>) -> Option<Self> {
        Some((next()?, next()?))
    }
}

impl<T> Tuple<T> for (T, T, T) {
    const LENGTH: usize = 3;
    fn gather(mut next: impl FnMut() -> Option<T>) -> Option<Self> {
        Some((next()?, next()?, next()?))
    }
}

macro_rules! iproduct {
    ($a:expr, $b:expr $(,)?) => {
        $crate::itertools::Itertools::cartesian_product(IntoIterator::into_iter($a), $b)
    };
    ($a:expr, $b:expr, $c:expr $(,)?) => {
        $crate::itertools::iproduct!($crate::itertools::iproduct!($a, $b), $c)
            .map(|((a, b), c)| (a, b, c))
    };
}
pub(crate) use iproduct;

macro_rules! izip {
    ($a:expr, $b:expr $(,)?) => {
        std::iter::zip($a, $b)
    };
    ($a:expr, $b:expr, $c:expr $(,)?) => {
        std::iter::zip($a, $b).zip($c).map(|((a, b), c)| (a, b, c))
    };
}
pub(crate) use izip;
