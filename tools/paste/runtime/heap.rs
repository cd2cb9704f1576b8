//! A small allocator, whose every step takes constant time. Each small size, a power of two, has a
//! list of free blocks. Large blocks take just their size, and merge with their free neighbours.

use core::alloc::{GlobalAlloc, Layout};
use core::cell::Cell;
use core::ptr::{copy_nonoverlapping, null_mut};

const PAGE: usize = 1 << 16;
const LARGEST_SMALL: usize = 1 << 10;
/// Small blocks are cut from a large one of this size.
const CHUNK: usize = 1 << 15;
/// A large block keeps its first two fields while it is in use.
const HEADER: usize = 16;

struct Block {
    /// Its size if it is free, and otherwise 0.
    free: usize,
    /// The same for the block below.
    free_below: usize,
    next: *mut Block,
    /// What points at it in its list.
    link: *mut *mut Block,
}

struct Heap {
    /// By the size's logarithm. A free block starts with the address of the next.
    small: [Cell<usize>; 16],
    /// What is left of the latest chunk: its start, and its length.
    chunk: Cell<(usize, usize)>,
    /// The free large blocks, in eight lists for each power of two.
    large: [Cell<*mut Block>; 256],
    /// All from `top` to `end` is free too. From `fresh` on it has never been used, and is zeros.
    top: Cell<usize>,
    fresh: Cell<usize>,
    end: Cell<usize>,
}

// SAFETY: no second thread exists.
unsafe impl Sync for Heap {}

#[global_allocator]
static HEAP: Heap = Heap {
    small: [const { Cell::new(0) }; 16],
    chunk: Cell::new((0, 0)),
    large: [const { Cell::new(null_mut()) }; 256],
    top: Cell::new(0),
    fresh: Cell::new(0),
    end: Cell::new(0),
};

/// The logarithm of the size of the small block that holds `bytes`.
fn power(bytes: usize) -> usize {
    ((bytes - 1) | 15).ilog2() as usize % 16 + 1
}

/// The size of the large block that holds `bytes`. What it leaves of another can be a `Block`.
fn rounded(bytes: usize) -> usize {
    (bytes + HEADER + 31) & !31
}

fn class(size: usize) -> usize {
    let eighths = size.ilog2() as usize - 3;
    8 * eighths + (size >> eighths) % 8
}

/// Takes a free block off its list, and returns its size.
#[inline(never)]
unsafe fn claim(block: *mut Block) -> usize {
    let Block { free, next, link, .. } = *block;
    *link = next;
    if !next.is_null() {
        (*next).link = link;
    }
    ((*block).free, (*block.byte_add(free)).free_below) = (0, 0);
    free
}

impl Heap {
    /// Takes `size` bytes from the top, if there is so much memory.
    #[inline(never)]
    fn raise(&self, size: usize) -> bool {
        let room = self.end.get() - self.top.get();
        if size > room {
            // Growing is a call to the system, so it goes by a sixteenth or more.
            let pages = (size - room).max(self.end.get() / 16) / PAGE + 1;
            let Some(first) = crate::host::grow(pages) else { return false };
            if self.end.replace((first + pages) * PAGE) == 0 {
                self.top.set(first * PAGE);
            }
        }
        self.top.set(self.top.get() + size);
        self.fresh.set(self.fresh.get().max(self.top.get()));
        true
    }

    #[inline(never)]
    unsafe fn take(&self, bytes: usize) -> *mut u8 {
        if bytes > LARGEST_SMALL {
            return self.take_large(rounded(bytes));
        }
        let (list, size) = (&self.small[power(bytes) % 16], 1 << power(bytes));
        if list.get() != 0 {
            return list.replace(*(list.get() as *const usize)) as *mut u8;
        }
        let (start, left) = match self.chunk.get() {
            (_, left) if left < size => (self.take_large(CHUNK) as usize, CHUNK - HEADER),
            chunk => chunk,
        };
        if start != 0 {
            self.chunk.set((start + size, left - size));
        }
        start as *mut u8
    }

    #[inline(never)]
    unsafe fn take_large(&self, size: usize) -> *mut u8 {
        for list in self.large.iter().skip(class(size)) {
            let block = list.get();
            if !block.is_null() && (*block).free >= size {
                let rest = claim(block) - size;
                if rest > 0 {
                    (*block.byte_add(size)).free_below = 0;
                    self.give_large(block.byte_add(size), rest);
                }
                return block.byte_add(HEADER).cast();
            }
        }
        if !self.raise(size) {
            return null_mut();
        }
        let block = (self.top.get() - size) as *mut Block;
        ((*block).free, (*block).free_below) = (0, 0);
        block.byte_add(HEADER).cast()
    }

    #[inline(never)]
    unsafe fn give_large(&self, mut block: *mut Block, mut size: usize) {
        let above = block.byte_add(size);
        if (*block).free_below > 0 {
            block = block.byte_sub((*block).free_below);
            size += claim(block);
        }
        if above as usize == self.top.get() {
            return self.top.set(block as usize);
        }
        if (*above).free > 0 {
            size += claim(above);
        }
        let link = self.large[class(size) % 256].as_ptr();
        let next = link.replace(block);
        if !next.is_null() {
            (*next).link = &raw mut (*block).next;
        }
        block.write(Block { free: size, free_below: 0, next, link });
        (*block.byte_add(size)).free_below = size;
    }
}

// SAFETY: blocks never overlap, and all are aligned to 16. A stricter layout lies within a larger
// block, whose address stands just before it.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() <= 16 {
            return self.take(layout.size());
        }
        let outer = self.take(layout.size() + layout.align()) as usize;
        if outer == 0 {
            return null_mut();
        }
        let inner = ((outer | (layout.align() - 1)) + 1) as *mut usize;
        *inner.sub(1) = outer;
        inner.cast()
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        let (fresh, block) = (self.fresh.get(), self.alloc(layout));
        if !block.is_null() {
            block.write_bytes(0, layout.size().min(fresh.saturating_sub(block as usize)));
        }
        block
    }

    #[inline(never)]
    unsafe fn dealloc(&self, mut block: *mut u8, layout: Layout) {
        let mut bytes = layout.size();
        if layout.align() > 16 {
            (block, bytes) = (*block.cast::<*mut u8>().sub(1), bytes + layout.align());
        }
        if bytes > LARGEST_SMALL {
            self.give_large(block.sub(HEADER).cast(), rounded(bytes));
        } else {
            *block.cast() = self.small[power(bytes) % 16].replace(block as usize);
        }
    }

    /// A large block at the top grows where it is.
    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let old = layout.size();
        if size > old
            && old > LARGEST_SMALL
            && layout.align() <= 16
            && block as usize - HEADER + rounded(old) == self.top.get()
        {
            return if self.raise(rounded(size) - rounded(old)) { block } else { null_mut() };
        }
        let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
        if !moved.is_null() {
            copy_nonoverlapping(block, moved, size.min(old));
            self.dealloc(block, layout);
        }
        moved
    }
}
