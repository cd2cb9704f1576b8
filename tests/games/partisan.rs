//! Games in which the players have different moves.

use crate::support::{random::Random, rules, search::Search};
use itertools::{iproduct, Itertools};
use stone_games::games::partisan::{rules::Numbers, stalk, Dyadic, Side};
use stone_games::games::ErrorKind;

const SIDES: [Side; 2] = [Side::Left, Side::Right];

#[test]
fn stalks_and_their_rules_match_the_search() {
    // A colour is an index into `SIDES`.
    let mut search = Search::normal(|(stalks, mover): &(Vec<Vec<usize>>, usize)| {
        rules::stalks(stalks, *mover).into_iter().map(|next| (next, 1 - mover)).collect()
    });
    let mut game = Numbers::new(|stalk: &Vec<Side>| {
        (0..stalk.len()).map(|height| (stalk[height], stalk[..height].to_vec())).collect_vec()
    });
    let mut random = Random(1);
    for (count, mover, _) in iproduct!(0..4, 0..2, 0..150) {
        let colours = (0..count)
            .map(|_| (0..random.below(6)).map(|_| random.below(2)).collect_vec())
            .collect_vec();
        let stalks = colours
            .iter()
            .map(|stalk| stalk.iter().map(|&colour| SIDES[colour]).collect_vec())
            .collect_vec();
        let total = stalk::total(&stalks).unwrap();
        assert_eq!(game.total(&stalks), Ok(total));
        let by_formula = stalk::winning_cut(&stalks, SIDES[mover])
            .unwrap()
            .map(|cut| (cut.index, cut.to as usize));
        let by_rules = game
            .winning_move(&stalks, SIDES[mover])
            .unwrap()
            .map(|(index, left)| (index, left.len()));
        for cut in [by_formula, by_rules] {
            let next = cut.map(|(index, height)| {
                let mut next = colours.clone();
                next[index].truncate(height);
                (next, 1 - mover)
            });
            search.check_one(&(colours.clone(), mover), total.outcome(SIDES[mover]), next);
        }
    }
}

#[test]
fn the_simplest_number_is_the_first_born() {
    // A stalk of n edges is a number born on day n.
    let stalks = (0..=6).flat_map(|length| (0..length).map(|_| SIDES).multi_cartesian_product());
    let by_age = stalks.map(|stalk| stalk::value(&stalk).unwrap()).collect_vec();
    let bounds = by_age[..63].iter().copied().map(Some).chain([None]);
    for (left, right) in iproduct!(bounds.clone(), bounds) {
        let between = |&x: &Dyadic| left < Some(x) && right.map_or(true, |right| x < right);
        assert_eq!(Dyadic::simplest(left, right).ok(), by_age.iter().copied().find(between));
    }
}

#[test]
fn what_is_no_number_or_too_fine_is_an_error() {
    let mut star = Numbers::new(|&heap: &u8| iproduct!(SIDES, 0..heap));
    assert_eq!(star.value(&1).unwrap_err().kind(), ErrorKind::Impossible);
    let stalk = |reds: usize| [vec![Side::Left], vec![Side::Right; reds]].concat();
    let least = stalk::value(&stalk(64)).unwrap();
    assert_eq!(
        (least.fraction(), (-least).to_string()),
        ((1, 1 << 64), "-1/18446744073709551616".into())
    );
    assert_eq!(stalk::value(&stalk(65)).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(
        Dyadic::simplest(Some(Dyadic::ZERO), Some(least)).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
    let doubled = (0..63).try_fold(Dyadic::from(-1), |value, _| Dyadic::sum([value, value]));
    assert_eq!(doubled.unwrap_err().kind(), ErrorKind::TooLarge);
}
