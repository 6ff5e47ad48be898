//! The reader: reference pastes, each kind of source, each error, and properties.

use proptest::prelude::*;
use serde_json::Value;
use sheep_and_wolves::parse::{MAX_TEXT_BYTES, Problem, Reading, parse};
use sheep_and_wolves::tree::Tree;

use crate::support::{any_tree, cases, seeded, tree_of};

fn code_of(problem: &Problem) -> String {
    serde_json::to_value(&problem.cause).unwrap()["code"].as_str().unwrap().into()
}

/// Each tree as in a link, then each problem with the text that it points at.
fn summary(text: &str) -> String {
    let Reading { trees, problems } = parse(text);
    let trees = trees.iter().map(|tree| {
        let info: String = tree.info().iter().map(u8::to_string).collect();
        let edges: Vec<String> = tree.edges().iter().map(|[a, b]| format!("{a}-{b}")).collect();
        format!("{info}:{}", edges.join(","))
    });
    let units: Vec<u16> = text.encode_utf16().collect();
    let problems = problems.iter().map(|problem| match problem.place {
        Some(place) => {
            let marked = String::from_utf16(&units[place.start as usize..place.end as usize]);
            format!("{} at {}", code_of(problem), marked.unwrap().replace('\n', " "))
        }
        None => code_of(problem),
    });
    trees.chain(problems).collect::<Vec<_>>().join(" | ")
}

/// In `sources.txt`, each text follows a line `=== name => expected summary`.
#[test]
fn reads_each_kind_of_source() {
    let sources = include_str!("../cases/sources.txt").split("\n=== ").skip(1);
    let mut checked = 0;
    let mut wrong = Vec::new();
    for source in sources {
        let (heading, text) = source.split_once('\n').unwrap();
        let (name, expected) = heading.split_once(" => ").unwrap();
        let actual = summary(text);
        if actual != expected.trim_end() {
            wrong.push(format!("{name}\n  expected {expected}\n  actual   {actual}"));
        }
        checked += 1;
    }
    assert!(checked > 100);
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn expected_trees(case: &Value) -> Vec<Tree> {
    case["trees"].as_array().map_or(Vec::new(), |trees| trees.iter().map(tree_of).collect())
}

#[test]
fn reads_the_reference_pastes_however_they_are_saved() {
    let full_width = |c: char| match c {
        '!'..='~' => char::from_u32(c as u32 + 0xfee0).unwrap(),
        _ => c,
    };
    for case in cases("pastes").iter().filter(|case| case["error"].is_null()) {
        let text = case["text"].as_str().unwrap().replace("\r\n", "\n");
        let each_line = |change: &dyn Fn(&str) -> String| text.lines().map(change).collect();
        let variants: [String; 12] = [
            case["text"].as_str().unwrap().into(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "\n\n"),
            format!("\u{feff}{text}"),
            format!("[프로그래머스] 92343 양과 늑대 (Lv. 3), 2022\n\n{text}"),
            text.replace(' ', "\u{a0}"),
            text.chars().map(full_width).collect(),
            each_line(&|line| format!("{line}  // 0은 양, 1은 늑대 (2마리)\n")),
            each_line(&|line| format!("# {line}\n")),
            each_line(&|line| format!("> {line}\n")),
            format!("/**\n{}*/", each_line(&|line| format!(" * {line}\n"))),
        ];
        for variant in variants {
            let expected = Reading { trees: expected_trees(case), problems: Vec::new() };
            assert_eq!(parse(&variant), expected, "{variant}");
        }
    }
}

#[test]
fn names_the_cause_of_each_reference_error() {
    let errors = cases("pastes").into_iter().filter(|case| case["error"].is_string());
    let messages: Vec<String> = errors
        .map(|case| {
            let reading = parse(case["text"].as_str().unwrap());
            assert_eq!((reading.trees.len(), reading.problems.len()), (0, 1), "{case}");
            reading.problems[0].to_string()
        })
        .collect();
    assert_eq!(
        messages,
        [
            "there is nothing to read; a tree looks like [0,0,1], [[0,1],[0,2]]",
            "line 1, column 8: the edges are missing for this info of 4 nodes",
            "line 2, column 1: info has 12 node(s), which need 11 edge(s), but edges has 10",
            "line 1, column 2: node 0 must be a sheep",
            "line 1, column 12: info[1] is 2, not 0 (sheep) or 1 (wolf)",
            "line 1, column 21: there is no node 3: nodes count from 0 to 2",
            "line 1, column 32: node 2 has two parents, 0 and 1",
            "line 1, column 32: node 0 has three children, and a binary tree allows two",
            "line 1, column 32: nodes [2, 3] cannot be reached from node 0",
            "line 1, column 13: edges are [parent, child], and node 0 has no parent",
            "line 1, column 15: the edge list is not closed",
        ]
    );
}

#[test]
fn counts_lines_and_columns_as_an_editor_does() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = format!("\u{feff}제목 𝒜{line_end}{line_end}양 [0, -1], [[0, 1]]");
        let place = parse(&text).problems[0].place.unwrap();
        assert_eq!((place.line, place.column), (3, 7));
        assert_eq!(summary(&text), "NEGATIVE_NUMBER at -1");
    }
}

#[test]
fn refuses_past_each_limit() {
    let first_code = |text: &str| code_of(&parse(text).problems[0]);
    let chain = |nodes: usize| {
        let edges: Vec<[usize; 2]> = (1..nodes).map(|node| [node - 1, node]).collect();
        format!("{:?}, {edges:?}", vec![0; nodes])
    };
    assert_eq!(parse(&chain(256)).trees.len(), 1);
    assert_eq!(first_code(&chain(257)), "TOO_MANY_NODES");
    assert_eq!(first_code(&chain(30_000)), "TOO_MANY_NODES");
    assert_eq!(first_code(&"[".repeat(100_000)), "TOO_DEEP");
    assert_eq!(first_code("[\0 0\0"), "NOT_TEXT");

    let mut text = chain(3);
    text.push_str(&" ".repeat(MAX_TEXT_BYTES - text.len()));
    assert_eq!(parse(&text).trees.len(), 1);
    assert_eq!(first_code(&(text + " ")), "TEXT_TOO_LARGE");
}

#[test]
fn reads_a_megabyte_of_trees() {
    let (info, edges) = ("[0,1]\n", "[[0,1]]\n");
    for text in
        [format!("{edges}{info}").repeat(70_000), info.repeat(70_000) + &edges.repeat(70_000)]
    {
        assert_eq!(parse(&text).trees.len(), 70_000);
    }
}

/// How one language writes a list, an edge and a list of edges: each one's opening and closing.
const STYLES: [[&str; 6]; 8] = [
    ["[", "]", "[", "]", "[", "]"],
    ["[", ",]", "(", ")", "[\n", ",\n]"],
    ["new int[]{", "}", "new int[] {", "}", "new int[][]{", "}"],
    ["{", "}", "{", "}", "{", "}"],
    ["intArrayOf(", ")", "intArrayOf(", ")", "arrayOf(", ")"],
    ["[]int{", "}", "{", "}", "[][2]int{", "}"],
    ["vec![", "]", "vec![", "]", "vec![", "]"],
    ["List.of(", ")", "Arrays.asList(", ")", "new ArrayList<>(List.of(", "))"],
];

fn written(tree: &Tree, style: usize) -> [String; 2] {
    let [open, close, open_edge, close_edge, open_edges, close_edges] = STYLES[style];
    let info: Vec<String> = tree.info().iter().map(u8::to_string).collect();
    let edges: Vec<String> =
        tree.edges().iter().map(|[a, b]| format!("{open_edge}{a}, {b}{close_edge}")).collect();
    [
        format!("{open}{}{close}", info.join(", ")),
        format!("{open_edges}{}{close_edges}", edges.join(", ")),
    ]
}

const LAYOUTS: usize = 6;

fn laid_out(lists: &[[String; 2]], layout: usize) -> String {
    let each = |write: &dyn Fn(&str, &str) -> String| -> String {
        lists.iter().map(|[info, edges]| write(info, edges)).collect()
    };
    match layout {
        0 => each(&|info, edges| format!("print(solution({info}, {edges})) # 5\n")),
        1 => each(&|info, edges| format!("info = {info};\nedges = {edges};\n")),
        2 => each(&|info, edges| format!("a = {info}\nb = {edges}\ndfs(0, 1, 0)\n")),
        3 => each(&|info, edges| format!("{{ edges: {edges}, info: {info} }},\n")),
        4 => each(&|info, edges| format!("| {info} | {edges} | 5 |\n")),
        _ => {
            each(&|info, _| format!("info = {info}\n"))
                + &each(&|_, edges| format!("edges = {edges}\n"))
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn reads_back_what_any_language_writes(
        trees in prop::collection::vec(prop_oneof![any_tree(2..=5), any_tree(2..=40)], 1..5),
        style in 0..STYLES.len(),
        layout in 0..LAYOUTS,
    ) {
        let lists: Vec<_> = trees.iter().map(|tree| written(tree, style)).collect();
        let text = laid_out(&lists, layout);
        prop_assert_eq!(parse(&text), Reading { trees, problems: Vec::new() }, "{}", text);
    }

    /// Trees of one size are the hard case: any info fits any edges.
    #[test]
    fn a_damaged_tree_is_reported_and_the_others_are_kept(
        mut trees in (3..8usize).prop_flat_map(|n| prop::collection::vec(any_tree(n..=n), 1..5)),
        style in 0..STYLES.len(),
        layout in 0..LAYOUTS,
        (victim, half, digit) in any::<(prop::sample::Index, bool, prop::sample::Index)>(),
        damage in prop::sample::select(vec!["-1", "−1", "0.5", "1e3", "99999999999", "300", "x", "2, 2"]),
    ) {
        let mut lists: Vec<_> = trees.iter().map(|tree| written(tree, style)).collect();
        let victim = victim.index(trees.len());
        let list = &mut lists[victim][usize::from(half)];
        let is_item = |&(at, _): &(usize, &str)| !list[at + 1..].starts_with("]int");
        let digits: Vec<usize> =
            list.match_indices(|c: char| c.is_ascii_digit()).filter(is_item).map(|(at, _)| at).collect();
        let at = *digit.get(&digits);
        list.replace_range(at..=at, damage);
        trees.remove(victim);

        let text = laid_out(&lists, layout);
        let reading = parse(&text);
        prop_assert_eq!(reading.trees, trees, "{}", text);
        prop_assert!(!reading.problems.is_empty(), "{}", text);
    }

    #[test]
    fn a_text_cut_short_holds_no_new_tree(
        trees in prop::collection::vec(any_tree(3..=5), 1..4),
        style in 0..STYLES.len(),
        layout in 0..LAYOUTS,
        cut in any::<prop::sample::Index>(),
    ) {
        let lists: Vec<_> = trees.iter().map(|tree| written(tree, style)).collect();
        let text = laid_out(&lists, layout);
        let text = &text[..cut.index(text.len())];
        prop_assert!(parse(text).trees.iter().all(|tree| trees.contains(tree)), "{}", text);
    }

    #[test]
    fn any_text_gives_trees_or_problems_that_point_into_it(
        text in r"([\[\](){},,01012 \n\r#*/=;:.+\-\\양𝒜\u{200b}]|info|edges|\[0,1\]|\[0,0,1\]){0,60}",
    ) {
        prop_assert!(!summary(&text).is_empty());
    }
}
