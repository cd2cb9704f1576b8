//! Reads the parts of a wasm module, and refuses those that have no translation.

use super::expression::Type;
use anyhow::{bail, ensure, Context, Result};
use std::collections::BTreeMap;
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExternalKind, FuncType, FunctionBody,
    KnownCustom, Name, Operator, Parser, Payload, TypeRef,
};

/// What a module may import from `support.c`.
const HOST: [&str; 6] =
    ["host_read", "host_is_terminal", "host_grow", "host_write", "host_flush", "host_exit"];

pub struct Global {
    pub kind: Type,
    /// Its value at the start.
    pub value: u64,
}

#[derive(Default)]
pub struct Module<'a> {
    pub signatures: Vec<FuncType>,
    /// The signature of each function, imports first.
    functions: Vec<u32>,
    imports: Vec<&'a str>,
    bodies: Vec<FunctionBody<'a>>,
    pub globals: Vec<Global>,
    /// The index of the global that is the stack pointer.
    pub stack_pointer: Option<u32>,
    /// The function in each slot of the table, which serves calls through `dyn` and function pointers.
    table: BTreeMap<u32, u32>,
    /// Whether addresses have 64 bits.
    pub is_wide: bool,
    symbols: BTreeMap<u32, &'a str>,
    pub pages: u64,
    /// What memory holds at the start: addresses, each with the bytes that lie there.
    pub data: Vec<(u32, &'a [u8])>,
    /// The function `run`.
    pub entry: u32,
}

impl<'a> Module<'a> {
    pub fn parse(wasm: &'a [u8]) -> Result<Module<'a>> {
        wasmparser::validate(wasm).context("the wasm is invalid or uses an unsupported feature")?;
        let mut module = Module::default();
        let mut entry = None;
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ExportSection(exports) => {
                    let mut exports = exports.into_iter().flatten();
                    entry = exports
                        .find(|export| export.name == "run" && export.kind == ExternalKind::Func);
                }
                payload => module.add(payload)?,
            }
        }
        module.entry = entry.context("the wasm exports no function `run`")?.index;
        ensure!(module.signature_of(module.entry).params().is_empty(), "`run` takes parameters");
        Ok(module)
    }

    fn add(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                self.signatures = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    let TypeRef::Func(signature) = import.ty else {
                        bail!("unsupported import {}", import.name)
                    };
                    ensure!(HOST.contains(&import.name), "unsupported import {}", import.name);
                    self.imports.push(import.name);
                    self.functions.push(signature);
                }
            }
            Payload::FunctionSection(functions) => {
                self.functions.extend(functions.into_iter().collect::<Result<Vec<u32>, _>>()?)
            }
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::TableSection(tables) => {
                let empty =
                    |table: wasmparser::Table| matches!(table.init, wasmparser::TableInit::RefNull);
                ensure!(
                    tables.count() <= 1 && tables.into_iter().flatten().all(empty),
                    "unsupported table"
                );
            }
            Payload::MemorySection(memories) => {
                ensure!(memories.count() <= 1, "more than one memory is unsupported");
                for memory in memories {
                    let memory = memory?;
                    let plain = memory.maximum.is_none() && memory.page_size_log2.is_none();
                    ensure!(plain && memory.initial < 32768, "unsupported memory {memory:?}");
                    self.pages = memory.initial;
                    self.is_wide = memory.memory64;
                }
            }
            Payload::GlobalSection(globals) => {
                for global in globals {
                    let global = global?;
                    let kind = Type::of(global.ty.content_type)?;
                    self.globals.push(Global { kind, value: value_of(&global.init_expr)? });
                }
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    let element = element?;
                    let (
                        ElementKind::Active { offset_expr, .. },
                        ElementItems::Functions(functions),
                    ) = (element.kind, element.items)
                    else {
                        bail!("unsupported table contents");
                    };
                    for (slot, function) in (value_of(&offset_expr)? as u32..).zip(functions) {
                        self.table.insert(slot, function?);
                    }
                }
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        bail!("passive data is unsupported")
                    };
                    let start = value_of(&offset_expr)?;
                    let free = match self.data.last() {
                        Some(&(at, bytes)) => u64::from(at) + bytes.len() as u64,
                        None => 0,
                    };
                    let fits =
                        free <= start && start + segment.data.len() as u64 <= self.pages << 16;
                    ensure!(fits, "data that is out of order or out of bounds is unsupported");
                    self.data.push((start as u32, segment.data));
                }
            }
            Payload::StartSection { .. } => bail!("a start function is unsupported"),
            Payload::CustomSection(section) => {
                let KnownCustom::Name(names) = section.as_known() else { return Ok(()) };
                for name in names {
                    match name? {
                        Name::Global(globals) => {
                            let mut globals = globals.into_iter().flatten();
                            let pointer = globals.find(|global| global.name == "__stack_pointer");
                            self.stack_pointer = pointer.map(|global| global.index);
                        }
                        Name::Function(functions) => {
                            let functions = functions.into_iter().flatten();
                            self.symbols =
                                functions.map(|named| (named.index, named.name)).collect();
                        }
                        _ => {}
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// A function's name in C.
    pub fn name(&self, function: u32) -> String {
        self.supplied(function).map_or(format!("f{function}"), String::from)
    }

    /// A function's name in `support.c`, if that file supplies it. Besides the imports, it supplies the
    /// product of 128-bit numbers, since Rust's own is slow on a 32-bit machine.
    fn supplied(&self, function: u32) -> Option<&str> {
        let product = (self.symbol(function) == "__multi3").then_some("product");
        self.imports.get(function as usize).copied().or(product)
    }

    /// A function's mangled name in Rust.
    pub fn symbol(&self, function: u32) -> &str {
        self.symbols.get(&function).unwrap_or(&"")
    }

    pub fn signature_of(&self, function: u32) -> &FuncType {
        &self.signatures[self.functions[function as usize] as usize]
    }

    /// A function's code, unless it is supplied.
    pub fn body(&self, function: u32) -> Option<&FunctionBody<'a>> {
        let body = self.bodies.get((function as usize).checked_sub(self.imports.len())?);
        body.filter(|_| self.supplied(function).is_none())
    }

    /// If `function` only calls another and never returns, the last function of that chain. A panic
    /// is such a chain, since the small `std` does not build its message.
    pub fn shortcut(&self, function: u32) -> Option<u32> {
        let next = |&function: &u32| {
            let mut code = self.body(function)?.get_operators_reader().ok()?;
            match [code.read().ok()?, code.read().ok()?] {
                [Operator::Call { function_index }, Operator::Unreachable] => Some(function_index),
                _ => None,
            }
        };
        // The chain may be a circle.
        std::iter::successors(next(&function), next).take(self.bodies.len()).last()
    }

    /// The slots of the table whose functions have a signature, with those functions.
    pub fn table_entries(&self, signature: u32) -> impl Iterator<Item = (u32, u32)> + '_ {
        let entries = self.table.iter().map(|(&slot, &function)| (slot, function));
        entries.filter(move |&(_, function)| {
            *self.signature_of(function) == self.signatures[signature as usize]
        })
    }
}

fn value_of(expression: &ConstExpr) -> Result<u64> {
    let operators: Vec<Operator> =
        expression.get_operators_reader().into_iter().collect::<Result<_, _>>()?;
    match operators[..] {
        [Operator::I32Const { value }, Operator::End] => Ok(u64::from(value as u32)),
        [Operator::I64Const { value }, Operator::End] => Ok(value as u64),
        _ => bail!("unsupported constant {operators:?}"),
    }
}
