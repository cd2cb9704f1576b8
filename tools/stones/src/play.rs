//! `stones play`: the user plays against perfect play.

use crate::game::Game;
use crate::position::Position;
use crate::step::Step;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::io::{self, BufRead, IsTerminal, Read, Write};

/// The most bytes in a line of input.
const LONGEST: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    position: Position,
    /// Let the engine start
    #[arg(long)]
    second: bool,
}

struct Match<W> {
    game: Box<dyn Game>,
    heaps: Vec<u64>,
    history: Vec<Turn>,
    out: W,
}

/// One of the user's moves, and the position that it was made in.
struct Turn {
    before: Vec<u64>,
    step: Step,
}

pub fn run(Options { position, second }: Options, out: &mut impl Write) -> Result<()> {
    let misere = position.misere;
    let (mut game, heaps) = position.open()?;
    // A position that is out of reach is refused before play starts.
    game.solve(&heaps)?;
    writeln!(out, "A move {}.", game.rule(&heaps))?;
    let verb = if misere { "wins" } else { "loses" };
    writeln!(out, "Whoever cannot move {verb}. Type a move, hint, undo or quit.")?;
    Match { game, heaps, history: Vec::new(), out }.play(!second, misere)
}

impl<W: Write> Match<W> {
    fn play(&mut self, mut users_turn: bool, misere: bool) -> Result<()> {
        self.show()?;
        while let Some(any_step) = self.game.any_step(&self.heaps) {
            if !users_turn {
                // In a lost position no move wins, so any will do.
                let step = self.game.solve(&self.heaps)?.winning.next().unwrap_or(any_step);
                writeln!(self.out, "I {step}.")?;
                self.heaps = self.game.after(&self.heaps, &step)?;
            } else if !self.ask()? {
                return Ok(());
            }
            users_turn = !users_turn;
            self.show()?;
        }
        let stuck = if users_turn { "You" } else { "I" };
        if users_turn == misere {
            return Ok(writeln!(self.out, "{stuck} cannot move. You win.")?);
        }
        writeln!(self.out, "{stuck} cannot move. I win.")?;
        self.explain_loss()
    }

    fn show(&mut self) -> Result<()> {
        Ok(writeln!(self.out, "\n{}\n", self.game.draw(&self.heaps))?)
    }

    /// Asks until the user has moved. Returns `false` if they quit instead.
    fn ask(&mut self) -> Result<bool> {
        while let Some(example) = self.game.any_step(&self.heaps) {
            write!(self.out, "Your move (such as \"{example}\"): ")?;
            match self.read()?.as_deref() {
                None | Some("quit" | "exit" | "q") => break,
                Some("") => {}
                Some("hint") => self.hint()?,
                Some("undo") => self.undo()?,
                Some(words) => match self.make_move(words) {
                    Ok(()) => return Ok(true),
                    Err(reason) => writeln!(self.out, "That is no move: {reason}.")?,
                },
            }
        }
        Ok(false)
    }

    /// Makes the move that the user has typed, or says why it is none.
    fn make_move(&mut self, words: &str) -> Result<()> {
        let step = crate::parse::step(words, self.game.has_one_heap(&self.heaps))
            .context("say it as in the example, or type hint, undo or quit")?;
        let after = self.game.after(&self.heaps, &step)?;
        let before = std::mem::replace(&mut self.heaps, after);
        self.history.push(Turn { before, step });
        Ok(())
    }

    /// The next line in lower case, or `None` at the end of the input.
    fn read(&mut self) -> Result<Option<String>> {
        self.out.flush()?;
        let mut bytes = Vec::new();
        let length = io::stdin()
            .lock()
            .take(LONGEST)
            .read_until(b'\n', &mut bytes)
            .context("cannot read the input")?;
        ensure!((length as u64) < LONGEST, "a line of the input is too long to be a move");
        // Drop the line's end, any other control character, and a byte order mark.
        let is_noise =
            |letter: char| (letter.is_control() && letter != '\t') || letter == '\u{feff}';
        let line = String::from_utf8_lossy(&bytes).replace(is_noise, "");
        // Echo the line, unless a terminal has already shown it.
        if length == 0 || !io::stdin().is_terminal() {
            writeln!(self.out, "{line}")?;
        }
        Ok((length > 0).then(|| line.trim().to_lowercase()))
    }

    fn hint(&mut self) -> Result<()> {
        let mut now = self.game.solve(&self.heaps)?;
        writeln!(self.out, "\n{}\n", now.why)?;
        let best = now.winning.next();
        drop(now);
        let Some(step) = best else {
            return Ok(writeln!(self.out, "So this position is lost, and no move wins.\n")?);
        };
        let after = self.game.after(&self.heaps, &step)?;
        let why = self.game.solve(&after)?.why;
        Ok(writeln!(self.out, "To win, {step}. That leaves me a lost position:\n\n{why}\n")?)
    }

    fn undo(&mut self) -> Result<()> {
        let Some(Turn { before, step }) = self.history.pop() else {
            return Ok(writeln!(self.out, "You have made no move yet.")?);
        };
        self.heaps = before;
        writeln!(self.out, "Your move \"{step}\" is taken back, with my reply.")?;
        self.show()
    }

    /// Names the move that lost the game. The engine makes no mistakes, so that is the move from
    /// the last position in which the user could still have won.
    fn explain_loss(&mut self) -> Result<()> {
        for (index, Turn { before, step }) in self.history.iter().enumerate().rev() {
            if let Some(better) = self.game.solve(before)?.winning.next() {
                writeln!(self.out, "You lost a won game at your move {}, \"{step}\".", index + 1)?;
                let position = before.iter().format(", ");
                return Ok(writeln!(self.out, "From ({position}), \"{better}\" would have won.")?);
            }
        }
        Ok(writeln!(self.out, "The game was lost from the start, whatever you played.")?)
    }
}
