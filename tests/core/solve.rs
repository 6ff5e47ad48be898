//! The exact solver against the reference cases and a search of every set.

use std::collections::HashSet;

use proptest::prelude::*;
use sheep_and_wolves::game::Game;
use sheep_and_wolves::solve::{RouteError, Solution, solve, solve_from, solve_within};
use sheep_and_wolves::tree::Tree;

use crate::support::{any_tree, cases, seeded, tree_of};

/// The nodes that can be entered after `route` without losing the flock.
fn safe_moves(tree: &Tree, route: &[u8]) -> Vec<u8> {
    let wolves = route.iter().filter(|&&node| tree.is_wolf(node)).count();
    let children = route.iter().flat_map(|&node| tree.children(node)).copied();
    children
        .filter(|node| !route.contains(node))
        .filter(|&node| !tree.is_wolf(node) || wolves + 1 < route.len() - wolves)
        .collect()
}

fn sheep_in(tree: &Tree, route: &[u8]) -> usize {
    route.iter().filter(|&&node| !tree.is_wolf(node)).count()
}

/// Expands every reachable set once, with no cleverness. For trees of up to 64 nodes.
fn naive_best(tree: &Tree, start: &[u8]) -> usize {
    let mut seen = HashSet::new();
    let mut routes = vec![start.to_vec()];
    let mut best = 0;
    while let Some(route) = routes.pop() {
        best = best.max(sheep_in(tree, &route));
        let mask = route.iter().fold(0u64, |mask, node| mask | 1 << node);
        for node in safe_moves(tree, &route) {
            if seen.insert(mask | 1 << node) {
                routes.push([&route[..], &[node]].concat());
            }
        }
    }
    best
}

fn assert_sound(tree: &Tree, solution: &Solution) {
    let route = &solution.route;
    assert_eq!(route[0], 0);
    for index in 1..route.len() {
        assert!(safe_moves(tree, &route[..index]).contains(&route[index]), "{index} of {route:?}");
    }
    assert_eq!(sheep_in(tree, route), solution.best);
    assert!(solution.best <= solution.upper_bound);
    assert_eq!(solution.proven, solution.best == solution.upper_bound);
}

/// A spine of sheep, one for each tooth and `extra_sheep` more. A tooth is a chain such as "WWS".
fn comb(extra_sheep: usize, teeth: &[impl AsRef<str>]) -> Tree {
    let spine = (extra_sheep + teeth.len()) as i32;
    let mut info = vec![0; spine as usize];
    let mut edges: Vec<[i32; 2]> = (1..spine).map(|node| [node - 1, node]).collect();
    for (mut parent, tooth) in (0..).zip(teeth) {
        for animal in tooth.as_ref().chars() {
            edges.push([parent, info.len() as i32]);
            parent = info.len() as i32;
            info.push((animal == 'W').into());
        }
    }
    Tree::new(&info, &edges).unwrap()
}

#[test]
fn proves_every_reference_case() {
    for case in cases("answers").iter().chain(&cases("large")) {
        let tree = tree_of(case);
        let solution = solve(&tree);
        assert_sound(&tree, &solution);
        assert!(solution.proven, "{case}");
        assert_eq!(solution.best, case["best"], "{case}");
    }
}

/// The rest of each tooth, in order, stands for every set that differs only in which tooth is which.
/// Tries them all, from the end of the spine. Nothing if there are too many.
fn naive_best_of_comb(extra_sheep: usize, teeth: &[&str]) -> Option<usize> {
    let spine = extra_sheep + teeth.len();
    let mut seen = HashSet::new();
    let mut open = vec![(teeth.to_vec(), spine, 0)];
    let mut best = 0;
    while let Some((rests, sheep, wolves)) = open.pop() {
        best = best.max(sheep);
        for (index, rest) in rests.iter().enumerate() {
            let Some(to_sheep) = rest.find('S') else { continue };
            if wolves + to_sheep >= sheep || rests[..index].contains(rest) {
                continue;
            }
            let mut rests = rests.clone();
            rests[index] = &rest[to_sheep + 1..];
            rests.sort_unstable();
            if seen.insert(rests.clone()) {
                open.push((rests, sheep + 1, wolves + to_sheep));
            }
        }
        if seen.len() > 3000 {
            return None;
        }
    }
    Some(best)
}

#[test]
fn proves_every_comb_of_alike_teeth() {
    let tooth = |wolves, sheep| "W".repeat(wolves) + &"S".repeat(sheep);
    let simple = (2..=8).flat_map(|wolves| (1..wolves).map(move |sheep| tooth(wolves, sheep)));
    let twice = ["WWWSSWWS", "WWSWWWSS", "WWWWSSWWWSS", "WWWSWWSSS"].map(String::from);
    let mut compared = 0;
    for tooth in simple.chain(twice) {
        for count in 1..=256 / (tooth.len() + 1) {
            let teeth = vec![tooth.as_str(); count];
            let extra_sheep = (256 - count * (tooth.len() + 1)).min(count % 4 * 5);
            let tree = comb(extra_sheep, &teeth);
            let solution = solve(&tree);
            assert_sound(&tree, &solution);
            assert!(solution.proven, "{count} of {tooth}");
            if let Some(best) = naive_best_of_comb(extra_sheep, &teeth) {
                assert_eq!(solution.best, best, "{count} of {tooth}");
                compared += 1;
            }
        }
    }
    assert!(compared > 400, "{compared}");
}

#[test]
fn proves_the_longest_combs() {
    for teeth in [16, 24, 42] {
        let solution = solve(&comb(0, &vec!["WWWSS"; teeth]));
        // The spine leaves room for `teeth - 1` wolves. A tooth needs room for 3 and keeps 1.
        assert_eq!((solution.best, solution.proven), (teeth + 2 * (teeth - 3), true));
    }
}

/// A spine with a copy of one of the limbs at each node after the first few. A limb is a list of
/// chains, each of which hangs from the earlier node that its number picks.
fn limbed(extra_sheep: usize, spine: &[bool], limbs: &[Vec<(usize, String)>], most: usize) -> Tree {
    let (mut info, mut edges) = (vec![0], Vec::new());
    let mut add = |parent: usize, is_wolf: bool| {
        edges.push([parent as i32, info.len() as i32]);
        info.push(is_wolf.into());
        info.len() - 1
    };
    let mut end = (0..extra_sheep).fold(0, |parent, _| add(parent, false));
    for (&is_wolf, limb) in spine.iter().zip(limbs.iter().cycle()) {
        if end + limb.iter().map(|(_, chain)| chain.len()).sum::<usize>() + 1 >= most {
            break;
        }
        let mut forks = vec![end];
        for (pick, chain) in limb {
            let mut node = forks.swap_remove(pick % forks.len());
            for animal in chain.chars() {
                node = add(node, animal == 'W');
                forks.push(node);
            }
        }
        end = add(end, is_wolf);
    }
    Tree::new(&info, &edges).unwrap()
}

fn any_limbs(chain: &'static str) -> impl Strategy<Value = Vec<Vec<(usize, String)>>> {
    prop::collection::vec(prop::collection::vec((0..99usize, chain), 1..=3), 1..=4)
}

/// Its knapsack's bound is too high, so a proof takes work.
fn long_comb() -> Tree {
    comb(0, &["WWWSS"; 16])
}

#[test]
fn gives_bounds_when_its_budget_runs_out() {
    let tree = long_comb();
    let (exact, cut) = (solve(&tree), solve_within(&tree, 0));
    assert_sound(&tree, &exact);
    assert_sound(&tree, &cut);
    assert!(exact.proven && !cut.proven);
    assert!((cut.best..=cut.upper_bound).contains(&exact.best));
}

#[test]
fn a_game_without_a_proof_keeps_its_hints_and_calls_no_slip_the_first() {
    let play = |choose: fn(&mut Game) -> Option<u64>| {
        let mut game = Game::within(long_comb(), 0);
        while standing(&game)["isOver"] == false {
            let node = choose(&mut game).unwrap();
            game.pick(node as usize);
        }
        standing(&game)
    };
    let hinted = play(|game| {
        game.hint();
        standing(game)["last"]["node"].as_u64()
    });
    assert_eq!(hinted["sheep"], solve_within(&long_comb(), 0).best);
    assert!(hinted["slip"].is_null());
    let careless = play(|game| standing(game)["enterable"].as_array()?.last()?.as_u64());
    assert_eq!(careless["slip"]["isFirst"], false);
}

fn standing(game: &Game) -> serde_json::Value {
    serde_json::to_value(game.standing()).unwrap()
}

#[test]
fn counts_past_a_byte() {
    assert_eq!(solve(&comb(256, &[""; 0])).best, 256);
}

#[test]
fn refuses_a_start_that_is_no_route() {
    let tree = comb(1, &["WS"]);
    assert_eq!(solve_from(&tree, &[1]), Err(RouteError::NotEnterable { index: 0 }));
    assert_eq!(solve_from(&tree, &[0, 3]), Err(RouteError::NotEnterable { index: 1 }));
    assert_eq!(solve_from(&tree, &[0, 1, 1]), Err(RouteError::NotEnterable { index: 2 }));
    assert_eq!(solve_from(&tree, &[0, 200]), Err(RouteError::NotEnterable { index: 1 }));
    assert_eq!(solve_from(&tree, &[0, 2]), Err(RouteError::FlockLost { index: 1 }));
    assert_eq!(solve_from(&tree, &[]), Ok(solve(&tree)));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn agrees_with_the_naive_search(tree in any_tree(1..=22)) {
        let solution = solve(&tree);
        assert_sound(&tree, &solution);
        prop_assert_eq!((solution.best, solution.proven), (naive_best(&tree, &[0]), true));
    }

    #[test]
    fn agrees_where_the_order_of_visits_matters(
        extra_sheep in 0..4usize,
        teeth in prop::collection::vec("W{1,4}S{1,3}(W{1,2}S{1,3})?", 2..=4),
    ) {
        let tree = comb(extra_sheep, &teeth);
        let solution = solve(&tree);
        assert_sound(&tree, &solution);
        prop_assert_eq!((solution.best, solution.proven), (naive_best(&tree, &[0]), true));
    }

    #[test]
    fn agrees_on_forked_limbs(
        extra_sheep in 2..8usize,
        spine: [bool; 4],
        limbs in any_limbs("WW{1,2}SS?|WWWWSSS|WS"),
    ) {
        let tree = limbed(extra_sheep, &spine, &limbs, 34);
        let solution = solve(&tree);
        assert_sound(&tree, &solution);
        let spine: Vec<u8> = (0..=extra_sheep as u8).collect();
        prop_assert_eq!((solution.best, solution.proven), (naive_best(&tree, &spine), true));
    }

    #[test]
    fn proves_large_trees_of_alike_limbs(
        extra_sheep in 0..50usize,
        spine in prop::collection::vec(prop::bool::weighted(0.3), 80),
        limbs in any_limbs("W{2,7}S{1,5}"),
    ) {
        let tree = limbed(extra_sheep, &spine, &limbs, 256);
        let solution = solve(&tree);
        prop_assert!(solution.proven);
        prop_assert_eq!(sheep_in(&tree, &solution.route), solution.best);
    }

    #[test]
    fn agrees_from_every_position_of_a_random_game(tree in any_tree(2..=17), seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut start = vec![0];
        while let Some(node) = rng.choice(safe_moves(&tree, &start)) {
            start.push(node);
            let solution = solve_from(&tree, &start).unwrap();
            assert_sound(&tree, &solution);
            prop_assert!(solution.route.starts_with(&start));
            prop_assert_eq!((solution.best, solution.proven), (naive_best(&tree, &start), true));
        }
    }

    #[test]
    fn proves_large_random_trees(tree in any_tree(200..=256)) {
        let solution = solve(&tree);
        prop_assert!(solution.proven);
        prop_assert_eq!(sheep_in(&tree, &solution.route), solution.best);
    }
}
