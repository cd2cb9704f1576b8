//! Every game has functions with the names that a user would guess: `outcome` and `winning_move`.

use stone_games::games::bash::{k_times::KTimes, set, Bash};
use stone_games::games::nim::{coins::Rule, tartan::Tartan};
use stone_games::games::pairing::{geography, sliding, staircase};
use stone_games::games::partisan::{stalk, Side};
use stone_games::games::search::graphs::{draws, race::Race};
use stone_games::games::sg::{octal, unequal, Game};
use stone_games::games::symmetric::{ring, row};
use stone_games::games::{nim, wythoff, Move, Outcome};

/// The longer forms are held against searches in their chapters.
#[test]
fn the_usual_names_agree_with_the_longer_forms() {
    let mut by_table = unequal::Table::default();
    let mut by_heap_game = octal::grundys_game();
    let table = set::outcomes(&[1, 3, 4], 40).unwrap();
    for n in 1..40u64 {
        assert_eq!(nim::winning_move(&[n, 3]).is_some(), nim::outcome(&[n, 3]).is_win());
        assert_eq!(Bash::new(3).unwrap().winning_move(&n), Ok((n % 4 > 0).then_some(n - n % 4)));
        assert_eq!(set::outcome(&[1, 3, 4], n as usize), Ok(table[n as usize]));
        assert_eq!(
            row::winning_move(n, 2, 2).unwrap().is_some(),
            row::outcome(n, 2, 2).unwrap().is_win()
        );
        let split = by_table.winning_move(n).unwrap().map(|(a, b)| format!("Split({a}, {b})"));
        assert_eq!(split, by_heap_game.winning_move(&n).unwrap().map(|step| format!("{step:?}")));
    }
    assert_eq!(set::winning_move(&[1, 3, 4], 10), Ok(Some(9)));
    assert_eq!(wythoff::winning_move(1, 5), Some((1, 2)));
    assert_eq!(staircase::winning_move(&[1, 0, 3]), Some(staircase::Shift { from: 2, stones: 2 }));
    assert_eq!(sliding::winning_move(&[7, 2]), Ok(Some(Move { index: 0, to: 3 })));
    assert_eq!(KTimes::fibonacci().winning_move(20), Ok(Some(18)));
    assert_eq!(ring::winning_move(5, 1), Ok(Some(row::Cut { start: 0, length: 1 })));
    assert_eq!(
        [[1, 5], [1, 3]].map(|heads| Rule::Ruler.winning_move(&heads).is_some()),
        [false, true]
    );
    assert!(Tartan::new(Rule::Turtles, Rule::Ruler).winning_move(&[(1, 1)]).is_some());
    assert_eq!(geography::outcome(2, 1, &[(0, 0), (1, 0)], 1), Ok(Outcome::Lose));
    assert_eq!(geography::winning_move(1, 2, &[(0, 1)], 0), Ok(Some(1)));
    assert_eq!(stalk::outcome(&[[Side::Left]], Side::Right), Ok(Outcome::Lose));
    assert_eq!(
        stalk::winning_move(&[[Side::Left]], Side::Left),
        Ok(Some(Move { index: 0, to: 0 }))
    );

    let edges = [(0, 1), (2, 2)];
    let verdicts = draws::solve(3, &edges).unwrap().into_iter();
    let said: Vec<_> =
        verdicts.map(|verdict| (verdict.outcome(), verdict.winning_move())).collect();
    assert_eq!(said, [(Some(Outcome::Win), Some(1)), (Some(Outcome::Lose), None), (None, None)]);
    let finish = Race::new(3, &edges).unwrap().finish(0, 1).unwrap();
    assert_eq!((finish.outcome(), finish.winning_move()), said[0]);
}
