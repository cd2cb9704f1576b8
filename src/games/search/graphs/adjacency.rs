//! A list for each vertex, all in one array.

use crate::games::{memory, Error};

#[derive(Debug)]
pub struct Adjacency<T> {
    /// The list of vertex v is `items[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Clone + Default> Adjacency<T> {
    /// Puts each item into the list of its vertex, in the order given. See [`check`] for the limits.
    pub fn new(
        vertices: usize,
        pairs: impl DoubleEndedIterator<Item = (usize, T)> + Clone,
    ) -> Result<Self, Error> {
        let mut starts: Vec<u32> = memory::filled(vertices + 1, 0)?;
        // This is a counting sort. Count each vertex's items, and add the counts up, so that `starts`
        // holds where each list ends. Filling the lists from the back then moves it to where they start.
        pairs.clone().for_each(|(vertex, _)| starts[vertex] += 1);
        for vertex in 0..vertices {
            starts[vertex + 1] += starts[vertex];
        }
        let mut items = memory::filled(starts[vertices] as usize, T::default())?;
        for (vertex, item) in pairs.rev() {
            starts[vertex] -= 1;
            items[starts[vertex] as usize] = item;
        }
        Ok(Adjacency { starts, items })
    }

    #[inline]
    pub fn of(&self, vertex: usize) -> &[T] {
        &self.items[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }
}

/// Makes sure that the edges' ends exist. There must also be fewer than 2³¹ vertices and edges, so that
/// a `u32` can count each edge from both its ends.
pub fn check(
    vertices: usize,
    mut ends: impl ExactSizeIterator<Item = (usize, usize)>,
) -> Result<(), Error> {
    if vertices.max(ends.len()) >= 1 << 31 {
        return Err(Error::too_large("the graph does not fit in memory"));
    }
    if ends.any(|(a, b)| a.max(b) >= vertices) {
        return Err(Error::impossible("an edge names a vertex that does not exist"));
    }
    Ok(())
}
