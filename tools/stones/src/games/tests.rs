//! Checks every game in the table against a search of the moves that `play` allows. This shows that
//! the engine never loses a won position, whatever the user plays.

use super::{choose, names};
use crate::game::{Game, Solution, Values};
use crate::step::{shares, Step};
use itertools::{iproduct, Itertools};
use std::collections::{BTreeSet, HashMap};
use stone_games::games::{search::lists, Outcome};

/// Every move that any game could allow, and many that none does.
fn candidates(heaps: &[u64]) -> Vec<Step> {
    let count = heaps.len();
    let most = heaps.iter().sum::<u64>().min(20) + 1;
    let mut steps = Vec::new();
    if count <= 3 {
        let takes = heaps.iter().map(|&heap| 0..=heap).multi_cartesian_product().map(shares);
        steps.extend(takes.filter(|takes| takes.len() > 1).map(Step::Take));
    }
    for (heap, stones) in iproduct!(0..=count, 0..=most) {
        steps.extend([
            Step::take(heap, stones),
            Step::Shift { from: heap, stones },
            Step::Both(stones),
        ]);
        let Some(&size) = heaps.get(heap).filter(|&&size| size >= stones) else { continue };
        steps.push(Step::Slide { from: size, to: stones });
        let rest = size - stones;
        for part in 0..=rest / 2 {
            steps.push(Step::Split { heap, take: stones, parts: [part, rest - part] });
        }
        if count <= 3 && most <= 10 {
            for gifts in (0..count).map(|_| 0..=stones).multi_cartesian_product().map(shares) {
                steps.push(Step::Hand { pile: heap, take: stones, gifts });
            }
        }
    }
    steps
}

struct Search {
    game: Box<dyn Game>,
    misere: bool,
    /// Whether `solve` gives one winning move, and not all.
    gives_one: bool,
    known: HashMap<Vec<u64>, Outcome>,
}

impl Search {
    /// Checks the position and all that can follow it.
    fn outcome(&mut self, heaps: &[u64]) -> Outcome {
        if let Some(&outcome) = self.known.get(heaps) {
            return outcome;
        }
        let Solution { outcome: claimed, winning, .. } = self.game.solve(heaps).unwrap();
        let listed = winning.collect_vec();
        let after = |step: &Step| self.game.after(heaps, step);
        let mut options: BTreeSet<_> = candidates(heaps).iter().flat_map(after).collect();

        // Each move that the game suggests is legal, once its words are read back.
        let any = self.game.any_step(heaps);
        assert_eq!(any.is_none(), options.is_empty(), "{heaps:?}");
        for step in listed.iter().chain(&any) {
            let read = crate::parse::step(&step.to_string(), false).unwrap();
            assert!(options.contains(&after(&read).unwrap()), "{heaps:?}: {step}");
        }

        // The listed moves are just those that leave a lost position.
        let listed: BTreeSet<_> = listed.iter().map(|step| after(step).unwrap()).collect();
        options.retain(|next| self.outcome(next) == Outcome::Lose);
        let outcome = Outcome::win_if(!options.is_empty() || (self.misere && any.is_none()));
        let expected = if self.gives_one { options.len().min(1) } else { options.len() };
        assert!(
            claimed == outcome && listed.is_subset(&options) && listed.len() == expected,
            "{heaps:?}"
        );
        self.known.insert(heaps.to_vec(), outcome);
        outcome
    }
}

#[test]
fn every_game_agrees_with_a_search_of_its_legal_moves() {
    let others = ["take:2..3", "take:powers:3", "octal:0.31", "octal:4.03", "moore:1", "k-times:1"];
    for (name, misere) in iproduct!(names().chain(others), [false, true]) {
        println!("{name}, misère: {misere}");
        let Ok(game) = choose(name, misere, None) else {
            assert!(misere, "{name}");
            continue;
        };
        let gives_one = name == "paired" || name.starts_with("moore");
        let mut search = Search { game, misere, gives_one, known: HashMap::new() };
        let splits = name == "lasker" || name == "grundy" || name.starts_with("octal");
        let largest = if splits { 8 } else { 19 };
        for heaps in [vec![largest], vec![5, 3], vec![2, 4, 3]] {
            if let Ok(heaps) = search.game.start(heaps) {
                search.outcome(&heaps);
            }
        }
        assert!(search.known.len() > 3, "{name}");

        // The table has a 0 at just the lost positions.
        let Some(table) = search.game.table(7) else { continue };
        let (heap_count, values) = match table.unwrap().values {
            Values::Heaps(values, _) => (1, values),
            Values::Pairs(rows) => (2, rows.concat()),
        };
        for (heaps, value) in lists([heap_count], 0..=7).zip_eq(values) {
            let heaps = search.game.start(heaps).unwrap();
            assert_eq!(search.outcome(&heaps), Outcome::lose_if(value == 0), "{heaps:?}");
        }
    }
}
