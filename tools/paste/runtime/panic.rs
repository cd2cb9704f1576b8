//! Panics, with no unwinding.

use crate::any::Any;
use crate::sync::Mutex;

pub(crate) static IS_PANICKING: Mutex<bool> = Mutex::new(false);

pub fn panic_any(_: impl Any) -> ! {
    stop()
}

// Reading the message would pull in most of `fmt`.
#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo) -> ! {
    stop()
}

#[inline(never)]
fn stop() -> ! {
    *IS_PANICKING.get() = true;
    crate::host::abort("error: the program panicked or ran out of memory\n", 101)
}
