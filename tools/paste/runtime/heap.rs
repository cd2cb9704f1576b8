//! A small allocator: sizes are rounded up to powers of two, and each has a list of free blocks.
//! So a case reuses the memory of the cases before it.

use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32::memory_grow;
use core::cell::Cell;
use core::ptr::null_mut;

const PAGE: usize = 1 << 16;

struct Heap {
    /// The first free block of each size. A free block starts with the address of the next.
    free: [Cell<*mut u8>; 32],
    /// The part of the latest pages that has never been handed out.
    next: Cell<usize>,
    end: Cell<usize>,
}

// SAFETY: no second thread exists.
unsafe impl Sync for Heap {}

#[global_allocator]
static HEAP: Heap =
    Heap { free: [const { Cell::new(null_mut()) }; 32], next: Cell::new(0), end: Cell::new(0) };

/// The power of two that holds `layout`, at least 16.
fn size_class(layout: Layout) -> usize {
    let largest_offset = (layout.size().max(layout.align()) - 1) | 15;
    (usize::BITS - largest_offset.leading_zeros()) as usize % 32
}

// SAFETY: blocks never overlap, and each is aligned to its size or to a page.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let class = size_class(layout);
        let block = self.free[class].get();
        if !block.is_null() {
            self.free[class].set(block.cast::<*mut u8>().read());
            return block;
        }
        let size: usize = 1 << class;
        let mut start = self.next.get().next_multiple_of(size.min(PAGE));
        if start + size > self.end.get() {
            // Growing may copy all memory, so a large heap grows by an eighth or more.
            let pages = size.max(self.end.get() / 8).div_ceil(PAGE);
            let first = memory_grow(0, pages);
            if first == usize::MAX {
                return null_mut();
            }
            start = first * PAGE;
            self.end.set(start + pages * PAGE);
        }
        self.next.set(start + size);
        start as *mut u8
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let next = self.free[size_class(layout)].replace(block);
        block.cast::<*mut u8>().write(next);
    }
}
