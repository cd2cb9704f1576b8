//! Guessed rules: those that should be found, held against longer tables, and those that should not.

use crate::support::{fibonacci, random::Random};
use itertools::Itertools;
use stone_games::games::sg::guess::{find, Rule};
use stone_games::games::sg::{octal, subtraction};
use stone_games::games::{bash::k_times::KTimes, nim, search::rules, wythoff, ErrorKind};

/// The rule that the first `shown` values suggest, which must give all of them.
#[track_caller]
fn predicts<V: Copy + Into<i128>>(first: u64, shown: usize, values: &[V]) -> Rule {
    let guess = find(first, &values[..shown]).unwrap().expect("a rule");
    for (index, &value) in (first..).zip(values) {
        assert_eq!(guess.at(index), Ok(value.into()), "{guess:?} at {index}");
    }
    guess.rule().clone()
}

#[test]
fn periods() {
    let dawson = octal::game("0.07").unwrap().table(3000).unwrap().to_vec();
    assert_eq!(predicts(0, 125, &dawson), Rule::Periodic { period: 34, step: 0 });
    assert_eq!(find(0, &dawson[..200]).unwrap().unwrap().confirmed(), 200 - 53 - 34);
    assert_eq!(predicts(0, 10, &(0..99).collect_vec()), Rule::Periodic { period: 1, step: 1 });
    let lasker = (0..99).map(|heap| nim::lasker::grundy(heap) as u64).collect_vec();
    assert_eq!(predicts(0, 20, &lasker), Rule::Periodic { period: 4, step: 4 });
    assert_eq!(
        find(0, &lasker).unwrap().unwrap().at(u64::MAX).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
    assert_eq!(
        predicts(7, 16, &(0..99).map(|n| 5 - 3 * n).collect_vec()),
        Rule::Periodic { period: 1, step: -3 }
    );
}

#[test]
fn recurrences() {
    assert_eq!(predicts(1, 10, &fibonacci()), Rule::Recurrence(vec![1, 1]));
    assert!(find(1, &fibonacci()).unwrap().unwrap().at(93).is_err());
    for (k, shown, lag) in [(3, 15, 4), (4, 26, 6), (5, 36, 8)] {
        let mut game = KTimes::new(k).unwrap();
        let lost = (1..200_000).filter(|&heap| game.opening(heap) == Ok(None)).collect_vec();
        let coefficients = (1..=lag).map(|at| i128::from(at == 1 || at == lag)).collect();
        assert_eq!(predicts(0, shown, &lost), Rule::Recurrence(coefficients));
    }
    let squares = find(0, &(0..20).map(|n| n * n).collect_vec()).unwrap().unwrap();
    assert_eq!(squares.at(u32::MAX.into()), Ok(i128::from(u32::MAX).pow(2)));
    assert!(squares.at(1 << 32).is_err() && squares.at(u64::MAX).is_err());
}

#[test]
fn rules_by_remainder() {
    let taking_a_part = |part: u64| {
        let mut game =
            rules(|heap: u64, to| (heap - heap / part..heap).for_each(|left| to.go(left)));
        (0..3000).map(|heap| game.grundy(heap).unwrap()).collect_vec()
    };
    for (part, shown) in [(2, 20), (3, 30), (5, 60)] {
        let values = taking_a_part(part as u64);
        assert!(matches!(predicts(0, shown, &values), Rule::ByRemainder(all) if all.len() == part));
        predicts(1, 500, &values[1..]);
    }
    predicts(0, 1000, &taking_a_part(30));
    let ruler = (0..3000).map(|coin| nim::coins::Rule::Ruler.grundy(coin)).collect_vec();
    predicts(0, 32, &ruler);
    predicts(1, 32, &ruler);
    predicts(1, 32, &ruler.iter().map(|value| value.ilog2() + 1).collect_vec());
    assert_eq!(find(1, &ruler).unwrap().unwrap().at(1 << 63), Ok(1 << 63));
}

#[test]
#[ignore = "takes several seconds; CI runs it"]
fn too_little_evidence_gets_no_rule() {
    for seed in 0..3000 {
        let digits = Random(seed).list([20, 12, 100][seed as usize % 3], 0, 9);
        assert_eq!(find(0, &digits), Ok(None));
    }
    let grundy = octal::grundys_game().table(1500).unwrap().to_vec();
    let golden = (1..400).map(|k| wythoff::losing_pair(k).unwrap().0).collect_vec();
    for length in (0..400).chain([1000, 1500]) {
        assert_eq!(find(0, &grundy[..length]), Ok(None), "{length}");
    }
    for length in 40..400 {
        assert_eq!(find(1, &golden[..length]), Ok(None), "{length}");
    }
}

#[test]
#[ignore = "takes several seconds; CI runs it"]
fn any_guess_gives_back_its_table() {
    let mut random = Random(1);
    let mut found = 0;
    for _ in 0..2000 {
        let first = *random.pick(&[0, 1, 5, u64::MAX - 99]);
        let length = random.between(0, 6);
        let mut values = random.list(length, 0, u64::MAX);
        let kind = random.below(4);
        let scale = *random.pick(&[1, 3, 1 << 50]);
        values
            .extend((1..60u64).map(|n| scale * [n % 5, n * n, n.count_ones().into(), n / 7][kind]));
        if find(first, &values).unwrap().is_some() {
            predicts(first, values.len(), &values);
            found += 1;
        }
    }
    assert!(found > 1000, "{found}");
    assert!(find(u64::MAX, &[1, 2]).is_err() && find(0, &[i128::MAX]).is_err());
}

/// `None` if the first `shown` values get no rule, and else whether it gives the rest.
fn is_guessed<V: Copy + Into<i128>>(shown: usize, values: &[V]) -> Option<bool> {
    let guess = find(0, &values[..shown]).unwrap()?;
    Some((0..).zip(values).all(|(index, &value)| guess.at(index) == Ok(value.into())))
}

#[test]
#[ignore = "takes several seconds; CI runs it"]
fn at_most_one_random_table_in_100_gets_a_rule() {
    let mut random = Random(1);
    let has_rule = |round: &u64| {
        let length = random.between(20, 300);
        let kinds = random.between(2, 6);
        // In every other table, one kind is up to 20 times as likely as each of the others.
        let extra = round % 2 * random.between(1, 19);
        let values = random.list(length, 0, kinds - 1 + extra);
        find(0, &values.iter().map(|&value| value.min(kinds - 1)).collect_vec()).unwrap().is_some()
    };
    let found = (0..600).filter(has_rule).count();
    assert!(found <= 6, "{found}");
}

#[test]
#[ignore = "takes several seconds; CI runs it"]
fn most_subtraction_games_get_their_true_rule_and_hardly_any_a_false_one() {
    let mut random = Random(1);
    let verdict = |_| {
        let count = random.between(2, 4);
        let mut game = subtraction::game(&random.distinct(count, 1, 30)).unwrap();
        is_guessed(100, game.table(1000).unwrap())
    };
    let verdicts = (0..600).map(verdict).counts();
    let count = |verdict: bool| *verdicts.get(&Some(verdict)).unwrap_or(&0);
    assert!(count(true) >= 450 && count(false) < 6, "{verdicts:?}");
}

#[test]
fn what_only_looks_periodic_gets_the_true_rule_or_none() {
    let root = |square: u64| (1..).take_while(|root| root * root <= square).count() as u64;
    let thinning = |n: u64| n % 2 == 0 && !(n.is_power_of_two() && n.trailing_zeros() % 2 == 1);
    let sequences = [
        (0..600).map(root).collect_vec(),
        (0..600).map(|n| root(2 * n * n)).collect(),
        (0..600).map(|n| root(3 * n * n)).collect(),
        (0..600).map(|n| u64::from(n > 0 && thinning(n))).collect(),
    ];
    for (values, shown) in itertools::iproduct!(&sequences, (60..200).step_by(3)) {
        assert_ne!(is_guessed(shown, values), Some(false), "{shown} of {:?}", &values[..12]);
    }
}

#[test]
fn a_last_run_must_outlast_thresholds_that_grow_fast() {
    // Codeforces 256 C changes at 4, 16 and 82, and again at 82².
    let roots = [vec![0; 4], vec![1; 12], vec![2; 66], vec![0; 6000]].concat();
    assert_eq!(find(0, &roots), Ok(None));
    let even = [vec![0; 27], vec![1; 27], vec![2; 28], vec![0; 1000]].concat();
    assert_eq!(find(0, &even).unwrap().unwrap().at(1 << 60), Ok(0));
}

#[test]
fn a_period_after_another_must_outlast_the_next_change() {
    let values = [[0, 1].repeat(5), [0, 1, 2].repeat(30), [0, 1, 2, 3].repeat(400)].concat();
    assert_eq!(find(0, &values[..1000]), Ok(None));
    assert!(find(0, &values).unwrap().is_some());
}
