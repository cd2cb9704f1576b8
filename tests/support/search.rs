//! The plain game search that every solver is held against. It knows only the rules, and
//! shares no code with the library.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;
use stone_games::games::Outcome;

/// The rules of a game: the positions that one move can reach from a given one.
type NextPositions<'a, P> = Box<dyn Fn(&P) -> Vec<P> + 'a>;

pub struct Search<'a, P> {
    moves: NextPositions<'a, P>,
    /// The value of a position with no move: 0 in normal play, and 1, a win, in misère play.
    stuck: u64,
    known: HashMap<P, u64>,
}

impl<'a, P: Clone + Debug + Hash + Ord> Search<'a, P> {
    pub fn normal(moves: impl Fn(&P) -> Vec<P> + 'a) -> Self {
        Search { moves: Box::new(moves), stuck: 0, known: HashMap::new() }
    }

    pub fn misere(moves: impl Fn(&P) -> Vec<P> + 'a) -> Self {
        Search { stuck: 1, ..Search::normal(moves) }
    }

    pub fn grundy(&mut self, position: &P) -> u64 {
        if let Some(&value) = self.known.get(position) {
            return value;
        }
        let options: Vec<u64> =
            (self.moves)(position).iter().map(|next| self.grundy(next)).collect();
        let mut value = if options.is_empty() { self.stuck } else { 0 };
        while options.contains(&value) {
            value += 1;
        }
        self.known.insert(position.clone(), value);
        value
    }

    pub fn outcome(&mut self, position: &P) -> Outcome {
        match self.grundy(position) {
            0 => Outcome::Lose,
            _ => Outcome::Win,
        }
    }

    pub fn wins(&mut self, position: &P) -> bool {
        self.grundy(position) != 0
    }

    pub fn moves_to(&mut self, position: &P, value: u64) -> Vec<P> {
        let moves = (self.moves)(position).into_iter();
        super::sorted(moves.filter(|next| self.grundy(next) == value))
    }

    /// Checks an outcome, and that `moves` are exactly the legal moves to lost positions.
    #[track_caller]
    pub fn check_all(
        &mut self,
        position: &P,
        outcome: Outcome,
        moves: impl IntoIterator<Item = P>,
    ) {
        assert_eq!(outcome, self.outcome(position), "{position:?}");
        assert_eq!(super::sorted(moves), self.moves_to(position, 0), "{position:?}");
    }

    /// Checks an outcome, and that a won position comes with a legal move to a lost one.
    #[track_caller]
    pub fn check_one(&mut self, position: &P, outcome: Outcome, best: Option<P>) {
        assert_eq!(outcome, self.outcome(position), "{position:?}");
        let winning = self.moves_to(position, 0);
        let right = best.as_ref().map_or(winning.is_empty(), |best| winning.contains(best));
        assert!(right, "{position:?}: {best:?} is not among {winning:?}");
    }
}

/// For each position that is not drawn, its outcome and how many moves the game lasts.
pub type Solved<P> = HashMap<P, (Outcome, usize)>;

/// Solves a game with cycles backwards, in rounds: round r settles the positions that last r
/// moves. Draws are left out.
pub fn backwards<P: Clone + Eq + Hash>(positions: &[P], moves: impl Fn(&P) -> Vec<P>) -> Solved<P> {
    let mut known = Solved::new();
    for round in 0.. {
        let mut settled = Vec::new();
        for position in positions.iter().filter(|position| !known.contains_key(*position)) {
            let outcome_of = |next: &P| known.get(next).map(|&(outcome, _)| outcome);
            let options: Vec<_> = moves(position).iter().map(outcome_of).collect();
            if options.contains(&Some(Outcome::Lose)) {
                settled.push((position.clone(), (Outcome::Win, round)));
            } else if !options.contains(&None) {
                settled.push((position.clone(), (Outcome::Lose, round)));
            }
        }
        if settled.is_empty() {
            break;
        }
        known.extend(settled);
    }
    known
}
