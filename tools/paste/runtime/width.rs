//! The checks that `cargo paste` puts around casts and shifts, since `usize` has 32 bits here.
//!
//! They are generic, so as to leave type inference alone, and do nothing for other types.

use core::any::type_name;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

pub const ALL: usize = usize::MAX;

pub const fn to_usize(value: i128) -> usize {
    assert!(0 <= value && value <= usize::MAX as i128, "a value does not fit in the 32-bit usize");
    value as usize
}

pub const fn to_isize(value: i128) -> isize {
    assert!(value as isize as i128 == value, "a value does not fit in the 32-bit isize");
    value as isize
}

/// The value, if it is a `usize` or an `isize`, or a reference to one.
#[inline(always)]
fn size<T>(value: &T) -> Option<i64> {
    // SAFETY: the name tells the type.
    unsafe {
        match type_name::<T>() {
            "usize" => Some(*(value as *const T).cast::<usize>() as i64),
            "isize" => Some(*(value as *const T).cast::<isize>() as i64),
            "&usize" => Some(**(value as *const T).cast::<&usize>() as i64),
            "&isize" => Some(**(value as *const T).cast::<&isize>() as i64),
            _ => None,
        }
    }
}

/// The low byte of a shift's amount. The overflow check stops any amount that has more.
#[inline(always)]
fn low_byte<T>(amount: &T) -> u8 {
    let is_integer = matches!(
        type_name::<T>().as_bytes(),
        [b'u' | b'i', _] | [b'u' | b'i', _, _] | b"u128" | b"i128" | b"usize" | b"isize"
    );
    // SAFETY: every byte of an integer is initialised.
    if is_integer {
        unsafe { *(amount as *const T).cast::<u8>() }
    } else {
        0
    }
}

#[inline(always)]
fn check_shift<T>(bits: &T, by: u8) {
    if let Some(value) = size(bits) {
        let shifted = i128::from(value << (by % 32));
        match type_name::<T>() {
            "usize" => _ = to_usize(shifted),
            _ => _ = to_isize(shifted),
        }
    }
}

/// For `room(bits, &by) << by`.
#[inline(always)]
pub fn room<T, By>(bits: T, by: &By) -> T {
    if size(&bits).is_some() {
        check_shift(&bits, low_byte(by));
    }
    bits
}

static AMOUNT: AtomicU8 = AtomicU8::new(0);

/// For `*room_in(&mut bits) <<= amount(by)`, whose right side comes first if both are integers.
#[inline(always)]
pub fn amount<By>(by: By) -> By {
    AMOUNT.store(low_byte(&by), Relaxed);
    by
}

#[inline(always)]
pub fn room_in<T>(bits: &mut T) -> &mut T {
    check_shift(bits, AMOUNT.load(Relaxed));
    bits
}

/// The trailing zeros of 0 are the width.
#[inline(always)]
pub fn not_zero<T>(value: &T) -> &T {
    assert!(size(value) != Some(0));
    value
}
