//! Translates one function: the operand stack folds into expressions, and blocks into `goto`.
//!
//! A value stays on the stack as text until it is used. Before anything changes what such a
//! text reads, the value is *saved* in a variable of its own.
//!
//! For example, `local.get a; local.get b; i32.add` emits nothing, and leaves the text `a+b` on the
//! stack. If `a` is set before that text is used, `c=a+b;` is emitted first, and the text becomes `c`.

use super::expression::{constant, variable, Form, Type, Value};
use super::module::Module;
use super::operators;
use anyhow::{bail, Context, Result};
use wasmparser::{BlockType, FuncType, Operator, ValType};

/// A longer expression is saved, which bounds both lines and nesting.
const MAX_EXPRESSION: usize = 100;

#[derive(Default)]
pub struct Function {
    pub statements: Vec<String>,
    pub calls: Vec<u32>,
    /// The signatures that it calls through the table.
    pub indirect_calls: Vec<u32>,
    /// The bytes of stack that one call takes.
    pub frame: u64,
    /// Whether it can return, which a function that only panics cannot.
    pub returns: bool,
}

/// A block, loop or `if` that is open.
struct Block {
    label: usize,
    is_loop: bool,
    /// The label that a false condition jumps to, until `else` places it.
    otherwise: Option<usize>,
    result: Option<Value>,
    /// The height of the operand stack outside.
    height: usize,
}

struct Label {
    /// Whether anything jumps to it. If not, it is not written.
    is_used: bool,
    /// The index of the statement that it stands before.
    at: usize,
}

struct Translator<'a> {
    module: &'a Module<'a>,
    function: Function,
    /// The types of the locals, and then of the saved values.
    variables: Vec<Type>,
    stack: Vec<Value>,
    blocks: Vec<Block>,
    labels: Vec<Label>,
    /// `Some` in code that cannot be reached, such as that after a `return`. It then counts the blocks
    /// that are open within that code.
    dead: Option<usize>,
    returns_value: bool,
}

pub fn translate(module: &Module, index: u32) -> Result<Function> {
    let body = module.body(index).context("no code")?;
    let signature = module.signature_of(index);
    let mut variables: Vec<Type> =
        signature.params().iter().map(|&kind| Type::of(kind)).collect::<Result<_>>()?;
    for locals in body.get_locals_reader()? {
        let (count, kind) = locals?;
        variables.extend(vec![Type::of(kind)?; count as usize]);
    }
    let mut translator = Translator {
        module,
        function: Function::default(),
        variables,
        stack: Vec::new(),
        blocks: Vec::new(),
        labels: Vec::new(),
        dead: None,
        returns_value: Type::of_result(signature.results())?.is_some(),
    };
    let code: Vec<Operator> = body.get_operators_reader()?.into_iter().collect::<Result<_, _>>()?;
    translator.function.frame = frame_size(module, &code);
    // Each instruction is seen with the next one. The last only ends the function, and needs no step.
    for pair in code.windows(2) {
        translator.step(&pair[0], &pair[1])?;
    }
    Ok(translator.finish(signature.params().len()))
}

/// A function makes room for its frame by subtracting a constant from the stack pointer.
fn frame_size(module: &Module, code: &[Operator]) -> u64 {
    use Operator::{GlobalGet, I64Const, I64Sub};
    for three in code.windows(3) {
        if let [GlobalGet { global_index }, I64Const { value }, I64Sub] = *three {
            if module.stack_pointer == Some(global_index) {
                return value as u64;
            }
        }
    }
    0
}

impl Translator<'_> {
    fn finish(mut self, parameters: usize) -> Function {
        self.function.returns |= self.dead.is_none();
        if self.returns_value {
            let value = self.stack.last().filter(|_| self.dead.is_none());
            self.emit(format!("return {};", value.map_or("0", |value| &value.text)));
        }
        // A label at the very end needs a statement to stand before.
        self.emit(String::new());
        let statements = &mut self.function.statements;
        for (number, &Label { is_used, at }) in self.labels.iter().enumerate() {
            if is_used {
                let statement = if statements[at].is_empty() { ";" } else { &statements[at] };
                statements[at] = format!("L{number}:{statement}");
            }
        }
        // C89 wants declarations first, and C++ lets no jump pass one.
        for kind in [Type::U32, Type::U64] {
            let of_kind =
                (parameters..self.variables.len()).filter(|&index| self.variables[index] == kind);
            let names: Vec<String> = of_kind.map(|index| variable(index) + "=0").collect();
            let declarations = names.chunks(16).map(|names| format!("{kind} {};", names.join(",")));
            statements.splice(0..0, declarations);
        }
        self.function
    }

    fn step(&mut self, operator: &Operator, next: &Operator) -> Result<()> {
        use Operator::*;
        // Code that cannot be reached is skipped, up to the `else` or `end` of the block that it is in.
        match (self.dead, operator) {
            (None, _) | (Some(0), Else | End) => {}
            (Some(depth), _) => {
                self.dead = Some(match operator {
                    Block { .. } | Loop { .. } | If { .. } => depth + 1,
                    End => depth - 1,
                    Try { .. } | TryTable { .. } => bail!("exceptions are unsupported"),
                    _ => depth,
                });
                return Ok(());
            }
        }
        let address = if self.module.is_wide { ValType::I64 } else { ValType::I32 };
        match *operator {
            Nop => {}
            Drop => drop(self.pop()),
            I32Const { value } => self.push(constant(Type::U32, u64::from(value as u32))),
            I64Const { value } => self.push(constant(Type::U64, value as u64)),
            Select | TypedSelect { .. } => {
                let [yes, no, condition] = self.pop_three();
                let test = if condition.form == Form::Truth {
                    condition.text.clone()
                } else {
                    condition.operand()
                };
                let text = format!("{test}?{}:{}", yes.operand(), no.operand());
                self.push(Value::new(yes.kind, Form::Loose(0), text, &[&condition, &yes, &no]));
            }
            LocalGet { local_index } => self.push_local(local_index),
            LocalSet { local_index } => self.set_local(local_index),
            LocalTee { local_index } => {
                self.set_local(local_index);
                self.push_local(local_index);
            }
            GlobalGet { global_index } => self.push_state(
                self.module.globals[global_index as usize].kind,
                format!("g{global_index}"),
            ),
            GlobalSet { global_index } => {
                let value = self.pop();
                if self.module.stack_pointer == Some(global_index) {
                    self.change_state(format!("SP({});", value.text));
                } else {
                    self.change_state(format!("g{global_index}={};", value.text));
                }
            }
            MemorySize { .. } => {
                self.push_state(Type::of(address)?, format!("({})pages", Type::of(address)?))
            }
            MemoryGrow { .. } => {
                self.call("grow", &FuncType::new([address], [address]), 0, next)?
            }
            MemoryCopy { .. } => {
                let [to, from, length] = self.pop_three();
                self.change_state(format!(
                    "memmove(m+{},m+{},{});",
                    to.operand(),
                    from.operand(),
                    length.text
                ));
            }
            MemoryFill { .. } => {
                let [to, byte, length] = self.pop_three();
                self.change_state(format!(
                    "memset(m+{},{}&255,{});",
                    to.operand(),
                    byte.operand(),
                    length.text
                ));
            }
            Call { function_index } => {
                let shortcut = self.module.shortcut(function_index);
                let callee = shortcut.unwrap_or(function_index);
                self.function.calls.push(callee);
                self.call(&self.module.name(callee), self.module.signature_of(callee), 0, next)?;
                if shortcut.is_some() {
                    self.branch(&Unreachable)?;
                }
            }
            CallIndirect { type_index, .. } => {
                self.function.indirect_calls.push(type_index);
                let signature = &self.module.signatures[type_index as usize];
                // The one extra argument is the slot of the table.
                self.call(&format!("call{type_index}"), signature, 1, next)?;
            }
            Block { blockty } | Loop { blockty } | If { blockty } => {
                self.open(operator, blockty)?
            }
            Else | End => self.close(operator)?,
            Unreachable | Return | Br { .. } | BrIf { .. } | BrTable { .. } => {
                self.branch(operator)?
            }
            _ => self.compute(operator, next)?,
        }
        Ok(())
    }

    fn compute(&mut self, operator: &Operator, next: &Operator) -> Result<()> {
        if let [.., a] = &self.stack[..] {
            if let Some(value) =
                operators::unary(operator, a).or_else(|| operators::load(operator, a))
            {
                self.pop();
                self.push(value);
                return Ok(());
            }
        }
        if let [.., a, b] = &self.stack[..] {
            let rest = self.stack.len() - 2;
            if let Some(statement) = operators::store(operator, a, b) {
                self.stack.truncate(rest);
                self.change_state(statement);
                return Ok(());
            }
            if let Some(value) = operators::binary(operator, a, b) {
                let traps = operators::can_trap(operator, b);
                self.stack.truncate(rest);
                if traps {
                    self.push_effect(value, next);
                } else {
                    self.push(value);
                }
                return Ok(());
            }
        }
        bail!("the wasm instruction {operator:?} is unsupported: C is made for programs that use integers only")
    }

    /// Calls `name` with the signature's parameters and `extra` more.
    fn call(
        &mut self,
        name: &str,
        signature: &FuncType,
        extra: usize,
        next: &Operator,
    ) -> Result<()> {
        let arguments = self.stack.split_off(self.stack.len() - signature.params().len() - extra);
        let texts: Vec<&str> = arguments.iter().map(|argument| argument.text.as_str()).collect();
        let separator = if texts.concat().len() > 2 * MAX_EXPRESSION { ",\n" } else { "," };
        let call = format!("{name}({})", texts.join(separator));
        self.save_where(|value| value.reads_state);
        match Type::of_result(signature.results())? {
            Some(kind) => self.push_effect(Value::new(kind, Form::Tight, call, &[]), next),
            None => self.emit(call + ";"),
        }
        Ok(())
    }

    /// Starts a `block`, a `loop` or an `if`.
    fn open(&mut self, operator: &Operator, block_type: BlockType) -> Result<()> {
        let condition = matches!(operator, Operator::If { .. }).then(|| self.pop());
        // Save now whatever the block could change. If a value were saved inside the block, a path that
        // skips that statement would find its variable unset.
        self.save_where(|value| value.reads_state || !value.locals.is_empty());
        let result = match block_type {
            BlockType::Empty => None,
            BlockType::Type(kind) => Some(self.new_variable(Type::of(kind)?)),
            BlockType::FuncType(_) => {
                bail!("blocks with parameters or several results are unsupported")
            }
        };
        let label = self.new_label();
        let is_loop = matches!(operator, Operator::Loop { .. });
        let otherwise = condition.map(|condition| {
            let otherwise = self.new_label();
            let jump = self.goto(otherwise);
            self.emit(format!("if({}){jump}", condition.negated()));
            otherwise
        });
        self.blocks.push(Block { label, is_loop, otherwise, result, height: self.stack.len() });
        Ok(())
    }

    /// Ends the innermost block at an `end`, or its first half at an `else`.
    fn close(&mut self, operator: &Operator) -> Result<()> {
        let mut block = self.blocks.pop().context("no block is open")?;
        if self.dead.take().is_none() {
            if let Some(result) = &block.result {
                let value = self.pop();
                self.emit(format!("{}={};", result.text, value.text));
            }
            if matches!(operator, Operator::Else) {
                let jump = self.goto(block.label);
                self.emit(jump);
            }
        }
        self.stack.truncate(block.height);
        let here = self.function.statements.len();
        if let Some(otherwise) = block.otherwise.take() {
            self.labels[otherwise].at = here;
        }
        if matches!(operator, Operator::Else) {
            self.blocks.push(block);
        } else {
            // A jump to a loop goes to its start, and a jump to any other block goes to its end.
            if !block.is_loop {
                self.labels[block.label].at = here;
            }
            self.stack.extend(block.result);
        }
        Ok(())
    }

    fn branch(&mut self, operator: &Operator) -> Result<()> {
        let statement = match operator {
            Operator::BrIf { relative_depth } => {
                let condition = self.pop();
                let jump = self.jump(*relative_depth);
                // The prelude defines `I(n)` as `goto Ln`, and `J(c,n)` as `if(c)goto Ln`.
                self.emit(match jump.strip_prefix("I(") {
                    Some(label) => format!("J({},{label}", condition.test()),
                    None => format!("if({}){jump}", condition.text),
                });
                return Ok(());
            }
            Operator::BrTable { targets } => {
                let index = self.pop();
                self.emit(format!("switch({}){{", index.text));
                for (case, depth) in targets.targets().enumerate() {
                    let depth = depth?;
                    if depth != targets.default() {
                        let jump = self.jump(depth);
                        self.emit(format!("case {case}:{jump}"));
                    }
                }
                format!("default:{}}}", self.jump(targets.default()))
            }
            Operator::Br { relative_depth } => self.jump(*relative_depth),
            Operator::Return => self.jump(self.blocks.len() as u32),
            _ => "trap();".into(),
        };
        self.emit(statement);
        self.dead = Some(0);
        Ok(())
    }

    /// One statement that leaves for the block `depth` levels out, with its result.
    fn jump(&mut self, depth: u32) -> String {
        let top = self.stack.last().map_or(String::new(), |value| value.text.clone());
        let Some(block) = self.blocks.iter().nth_back(depth as usize) else {
            self.function.returns = true;
            return if self.returns_value { format!("return {top};") } else { "return;".into() };
        };
        let result = block.result.clone().filter(|_| !block.is_loop);
        let goto = self.goto(block.label);
        match result {
            Some(result) => format!("{{{}={top};{goto}}}", result.text),
            None => goto,
        }
    }

    fn goto(&mut self, label: usize) -> String {
        self.labels[label].is_used = true;
        format!("I({label})")
    }

    /// A label before the next statement. [`Self::close`] may move it.
    fn new_label(&mut self) -> usize {
        self.labels.push(Label { is_used: false, at: self.function.statements.len() });
        self.labels.len() - 1
    }

    fn new_variable(&mut self, kind: Type) -> Value {
        self.variables.push(kind);
        Value::new(kind, Form::Tight, variable(self.variables.len() - 1), &[])
    }

    fn emit(&mut self, statement: String) {
        self.function.statements.push(statement);
    }

    fn pop(&mut self) -> Value {
        self.stack.pop().expect("the module was validated")
    }

    /// The top three values, in the order in which they were pushed.
    fn pop_three(&mut self) -> [Value; 3] {
        let mut values = [self.pop(), self.pop(), self.pop()];
        values.reverse();
        values
    }

    fn push(&mut self, value: Value) {
        self.stack.push(value);
        self.save_where(|value| value.text.len() > MAX_EXPRESSION);
    }

    fn push_local(&mut self, index: u32) {
        let local =
            Value::new(self.variables[index as usize], Form::Tight, variable(index as usize), &[]);
        self.push(Value { locals: vec![index], ..local });
    }

    fn push_state(&mut self, kind: Type, name: String) {
        self.push(Value { reads_state: true, ..Value::new(kind, Form::Tight, name, &[]) });
    }

    /// Pushes a value that cannot wait, such as a call or a division that may trap. It is saved at once,
    /// unless the `next` instruction stores it in a local anyway.
    fn push_effect(&mut self, value: Value, next: &Operator) {
        self.stack.push(value);
        if !matches!(next, Operator::LocalSet { .. } | Operator::LocalTee { .. }) {
            self.save(self.stack.len() - 1);
        }
    }

    fn set_local(&mut self, index: u32) {
        let value = self.pop();
        self.save_where(|other| other.locals.contains(&index));
        self.emit(format!("{}={};", variable(index as usize), value.text));
    }

    fn change_state(&mut self, statement: String) {
        self.save_where(|value| value.reads_state);
        self.emit(statement);
    }

    fn save_where(&mut self, must_save: impl Fn(&Value) -> bool) {
        for at in 0..self.stack.len() {
            if must_save(&self.stack[at]) {
                self.save(at);
            }
        }
    }

    fn save(&mut self, at: usize) {
        let saved = self.new_variable(self.stack[at].kind);
        self.emit(format!("{}={};", saved.text, self.stack[at].text));
        self.stack[at] = saved;
    }
}
