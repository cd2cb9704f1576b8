//! Turns the panic of a reader into the one line for bad input.
//!
//! A proconio reader can only ask its source for text, and can only panic if that is wrong. So
//! a panic hook reports it. The hook ends the process, and thus works without unwinding too.

use super::output::Output;
use super::readers::{complaint, EXPECTED_NUMBER};
use super::system;
use super::tokens::Words;
use std::any::Any;
use std::cell::RefCell;
use std::panic;
use std::rc::Rc;

/// What the hook knows of the cases that this thread is solving.
struct Scene {
    output: Output,
    /// Holds the latest token that a reader has seen.
    words: Option<Rc<Words>>,
}

thread_local!(static SCENE: RefCell<Option<Scene>> = const { RefCell::new(None) });

/// Until [`stop_watching`], prints the finished answers on any panic, and reports bad tokens.
pub fn watch(output: Output) {
    SCENE.with(|scene| scene.replace(Some(Scene { output, words: None })));
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // The scene is gone if the thread is ending.
        let _ = SCENE.try_with(|scene| {
            scene.borrow().iter().for_each(|scene| scene.report(panic.payload()))
        });
        usual(panic)
    }));
}

pub fn stop_watching() {
    SCENE.with(RefCell::take);
}

/// Notes the text that readers are about to see.
pub fn show(words: Rc<Words>) {
    SCENE.with(|scene| {
        if let Some(scene) = &mut *scene.borrow_mut() {
            scene.words = Some(words);
        }
    });
}

impl Scene {
    fn report(&self, payload: &dyn Any) {
        self.output.flush();
        if let (Some(words), Some(message)) = (&self.words, payload.downcast_ref::<String>()) {
            if let Some(reason) = reason(message, words.latest_token()) {
                system::fail(&format!("line {}: {reason}", words.latest_line()));
            }
        }
    }
}

/// What is wrong with `token`, if `message` is from a reader, ours or proconio's.
fn reason(message: &str, token: &str) -> Option<String> {
    if message.starts_with(EXPECTED_NUMBER) {
        return Some(message.into());
    }
    if message.starts_with("attempted to read the value ") {
        return Some(complaint("expected a number that counts from 1", token));
    }
    let rest = message.strip_prefix("failed to parse the input `")?.strip_prefix(token)?;
    let kind = rest.strip_prefix("` to the value of type `")?.split('`').next()?;
    Some(complaint(&format!("expected a value of type {kind}"), token))
}
