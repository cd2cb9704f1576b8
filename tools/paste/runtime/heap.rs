//! A small allocator. Each small size, a power of two, has a list of free blocks. Large blocks take
//! just their size, from one list of gaps in which neighbours merge.

use core::alloc::{GlobalAlloc, Layout};
use core::cell::Cell;
use core::ptr::{copy_nonoverlapping, null_mut};

const PAGE: usize = 1 << 16;
const LARGEST_SMALL: usize = 1 << 10;

/// The start of a free block.
struct Gap {
    next: *mut Gap,
    size: usize,
}

struct Heap {
    /// By the size's logarithm.
    small: [Cell<*mut Gap>; 16],
    /// In descending order of address.
    gaps: Cell<*mut Gap>,
    /// All from `top` to `end` is free too.
    top: Cell<usize>,
    end: Cell<usize>,
}

// SAFETY: no second thread exists.
unsafe impl Sync for Heap {}

#[global_allocator]
static HEAP: Heap = Heap {
    small: [const { Cell::new(null_mut()) }; 16],
    gaps: Cell::new(null_mut()),
    top: Cell::new(0),
    end: Cell::new(0),
};

/// The size of the block that holds `size` bytes: a multiple of 16.
#[inline(never)]
fn rounded(size: usize) -> usize {
    match size <= LARGEST_SMALL {
        true => 2 << ((size - 1) | 15).ilog2(),
        false => (size + 15) & !15,
    }
}

impl Heap {
    fn list(&self, size: usize) -> &Cell<*mut Gap> {
        &self.small[size.trailing_zeros() as usize % 16]
    }

    /// Takes `size` bytes from the top.
    #[inline(never)]
    fn raise(&self, size: usize) -> *mut u8 {
        if size > self.end.get() - self.top.get() {
            // Growing may copy all memory, so it goes by a sixteenth or more.
            let pages =
                (size - (self.end.get() - self.top.get())).max(self.end.get() / 16) / PAGE + 1;
            let Some(first) = crate::host::grow(pages) else { return null_mut() };
            if self.end.replace((first + pages) * PAGE) == 0 {
                self.top.set(first * PAGE);
            }
        }
        self.top.replace(self.top.get() + size) as *mut u8
    }
}

// SAFETY: blocks never overlap, and all are aligned to 16. A stricter layout is refused.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() > 16 {
            return null_mut();
        }
        let size = rounded(layout.size());
        let mut link = if size <= LARGEST_SMALL { self.list(size) } else { &self.gaps }.as_ptr();
        while let Some(gap) = (*link).as_mut() {
            if gap.size >= size {
                gap.size -= size;
                if gap.size == 0 {
                    *link = gap.next;
                }
                return (gap as *mut Gap as usize + gap.size) as *mut u8;
            }
            link = &mut gap.next;
        }
        self.raise(size)
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let (mut start, mut size) = (block as usize, rounded(layout.size()));
        let mut link = self.list(size).as_ptr();
        if size > LARGEST_SMALL {
            link = self.gaps.as_ptr();
            while let Some(gap) = (*link).as_mut().filter(|gap| *link as usize + gap.size >= start)
            {
                if *link as usize > start + size {
                    link = &mut gap.next;
                } else {
                    (start, size) = (start.min(*link as usize), size + gap.size);
                    *link = gap.next;
                }
            }
            if start + size == self.top.get() {
                return self.top.set(start);
            }
        }
        (start as *mut Gap).write(Gap { next: *link, size });
        *link = start as *mut Gap;
    }

    /// A large block at the top grows where it is. A small one must go back to its own list.
    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let old = rounded(layout.size());
        if size > old && old > LARGEST_SMALL && block as usize + old == self.top.get() {
            return if self.raise(rounded(size) - old).is_null() { null_mut() } else { block };
        }
        let moved = self.alloc(Layout::from_size_align_unchecked(size, 1));
        if !moved.is_null() {
            copy_nonoverlapping(block, moved, size.min(layout.size()));
            self.dealloc(block, layout);
        }
        moved
    }
}
