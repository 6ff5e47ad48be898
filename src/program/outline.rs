//! Each strategy's listing, statement for statement, with no language's syntax.

use super::statement::Statement::{Act, All, Call, Continue, Each, PruneIf, Return, When, While};
use super::statement::Value::{Children, Flags, Mask, Nodes, Number, Parents, Seen};
use super::statement::{Block, Frame, Id, Name, Statement};
use crate::node_set::{Node, NodeSet};
use crate::search::Reason;
use crate::strategy::Strategy;
use crate::tree::ROOT;

pub struct Outline {
    /// The one that its readers know it in.
    pub language: &'static str,
    /// The variable that holds the log's `best`.
    pub best: Name,
    /// The variable that describes the tree, node by node.
    pub table: Name,
    /// Whether it keeps the visited nodes as the bits of an integer.
    pub uses_mask: bool,
    /// A caller's list, and the name under which its callee changes it.
    pub hands_over: Option<[Name; 2]>,
    /// Its counts of sheep and of wolves.
    pub counts: [Name; 2],
    pub solution: Block,
    pub dfs: Block,
    /// Sets the arguments of the call at the end of a path, and what its callers have changed.
    pub on_entry: fn(&mut Frame, &[Node]),
}

impl Outline {
    pub fn of(strategy: Strategy) -> &'static Self {
        match strategy {
            Strategy::Frontier => &FRONTIER,
            Strategy::Visited => &VISITED,
            Strategy::Path => &PATH,
            Strategy::Edges => &EDGES,
            Strategy::Memo => &MEMO,
            Strategy::SheepFirst => &SHEEP_FIRST,
        }
    }
}

// These change `best` and `seen`, whose values depend on all that went before, and come from the log.
pub const RAISE: Id = "raise";
pub const REMEMBER: Id = "remember";

const fn note(id: Id) -> Statement {
    Act(id, |_| {})
}

const fn skip_if(id: Id, test: fn(&Frame) -> bool) -> Statement {
    When(id, test, &[Continue], &[])
}

const fn each_edge(body: Block) -> Statement {
    let bind = |f: &mut Frame, child| {
        f.set_node("parent", parent_of(f, child));
        f.set_node("child", child);
    };
    Each("eachEdge", |f| f.tree.edges().iter().map(|edge| edge[1]).collect(), bind, body)
}

const fn each_node(body: Block) -> Statement {
    Each("eachNode", |f| f.tree.nodes().collect(), |f, node| f.set_node("node", node), body)
}

const fn each_child(id: Id, children: fn(&Frame) -> Vec<Node>, body: Block) -> Statement {
    Each(id, children, |f, child| f.set_node("child", child), body)
}

const fn each_candidate(body: Block) -> Statement {
    each_child("eachCandidate", |f| f.tree.nodes().skip(1).collect(), body)
}

#[inline(never)]
fn parent_of(f: &Frame, node: Node) -> Node {
    f.tree.parent(node).unwrap_or(ROOT)
}

#[inline(never)]
fn set_of(nodes: &[Node]) -> NodeSet {
    nodes.iter().copied().collect()
}

#[inline(never)]
fn set_counts(f: &mut Frame, flock: &[Node]) {
    let wolves = (set_of(flock) & f.tree.wolves()).len();
    f.set(f.outline.counts[0], Number(flock.len() - wolves));
    f.set(f.outline.counts[1], Number(wolves));
}

const START: Statement = note("start");
const SEARCH: Statement = All(&[
    Act("newBest", |f| f.set(f.outline.best, Number(0))),
    Call("callRoot", |_| ROOT),
    Return("answer"),
]);
const BUILD_ADJACENCY: Statement = All(&[
    Act("newAdjacency", |f| f.set(f.outline.table, Children(0))),
    each_edge(&[Act("addChild", |f| f.count(f.outline.table))]),
]);
const BUILD_PARENTS: Statement = All(&[
    Act("newParents", |f| f.set("parents", Parents(0))),
    each_edge(&[Act("setParent", |f| f.count("parents"))]),
]);
const BUILD_VISITED: Statement = All(&[
    Act("newVisited", |f| f.set("visited", Flags(NodeSet::EMPTY))),
    Act("markRoot", |f| f.set("visited", Flags(set_of(&[ROOT])))),
]);
const NEW_SEEN: Statement = Act("newSeen", |f| f.set("seen", Seen(0)));

const PRUNE_LOST: Statement = PruneIf("testFlock", Reason::Wolves);
const ENTER: Statement = All(&[note("enter"), PRUNE_LOST]);
const ONLY_ONCE: Statement = All(&[PruneIf("testSeen", Reason::Seen), note(REMEMBER), note(RAISE)]);
const CALL_SHEEP: Statement = Call("callSheep", |f| f.node("child"));
const CALL_WOLF: Statement = Call("callWolf", |f| f.node("child"));
const CALL_CHILD: Statement =
    When("testChild", |f| f.is_sheep("child"), &[CALL_SHEEP], &[CALL_WOLF]);
const VISIT_CHILD: Statement = All(&[
    skip_if("childVisited", |f| f.has("visited", "child")),
    Act("mark", |f| f.mark("visited", "child")),
    CALL_CHILD,
    Act("unmark", |f| f.set("visited", Flags(f.members("visited") - set_of(&[f.node("child")])))),
]);
const SKIP_UNENTERABLE: Statement = All(&[
    skip_if("childVisited", |f| f.has("mask", "child")),
    skip_if("parentUnvisited", |f| !f.members("mask").contains(parent_of(f, f.node("child")))),
]);
const GROW: Statement =
    Act("grow", |f| f.set("grown", Mask(f.members("mask").with(f.node("child")))));

const FRONTIER: Outline = Outline {
    language: "python",
    best: "max_sheep",
    table: "num2edges",
    uses_mask: false,
    hands_over: Some(["rest", "can_go"]),
    counts: ["nsheep", "nwolf"],
    solution: &[START, BUILD_ADJACENCY, SEARCH],
    dfs: &[
        note("enterWithCopies"),
        When("testUsed", |f| f.has("used", "current_loc"), &[Return("pruned")], &[]),
        Act("markUsed", |f| f.mark("used", "current_loc")),
        When(
            "testAnimal",
            |f| f.is_sheep("current_loc"),
            &[Act("countSheep", |f| f.count("nsheep")), note(RAISE)],
            &[Act("countWolf", |f| f.count("nwolf"))],
        ),
        PRUNE_LOST,
        Act("extend", |f| f.extend("can_go", f.tree.children(f.node("current_loc")))),
        Each(
            "eachMove",
            |f| f.list("can_go"),
            |f, node| f.set_node("next_loc", node),
            &[
                Act("copy", |f| f.set("rest", Nodes(f.list("can_go")))),
                Act("removeChosen", |f| f.remove("rest", "next_loc")),
                Call("callWithCopies", |f| f.node("next_loc")),
            ],
        ),
    ],
    on_entry: |f, path| {
        let (callers, entered) = (&path[..path.len() - 1], set_of(path));
        f.set_node("current_loc", path[callers.len()]);
        set_counts(f, callers);
        let children = callers.iter().flat_map(|&node| f.tree.children(node)).copied();
        f.set("can_go", Nodes(children.filter(|&node| !entered.contains(node)).collect()));
        f.set("used", Flags(set_of(callers)));
    },
};

const VISITED: Outline = Outline {
    language: "java",
    best: "maxSheep",
    table: "adjList",
    uses_mask: false,
    hands_over: None,
    counts: ["sheep", "wolf"],
    solution: &[START, BUILD_ADJACENCY, BUILD_VISITED, SEARCH],
    dfs: &[
        ENTER,
        each_node(&[
            skip_if("nodeUnvisited", |f| !f.has("visited", "node")),
            each_child("eachChild", |f| f.tree.children(f.node("node")).to_vec(), &[VISIT_CHILD]),
        ]),
        note(RAISE),
    ],
    on_entry: |f, path| {
        set_counts(f, path);
        f.set("visited", Flags(set_of(path)));
    },
};

const PATH: Outline = Outline {
    solution: &[START, BUILD_ADJACENCY, Act("newPath", |f| f.extend("path", &[ROOT])), SEARCH],
    dfs: &[
        ENTER,
        Each(
            "eachOnPath",
            |f| f.tree.nodes().take(f.depth).collect(),
            |f, index| f.set_node("i", index),
            &[each_child(
                "eachChild",
                |f| f.tree.children(f.list("path")[f.variables.number("i")]).to_vec(),
                &[
                    skip_if("childVisited", |f| f.list("path").contains(&f.node("child"))),
                    Act("push", |f| f.extend("path", &[f.node("child")])),
                    CALL_CHILD,
                    Act("pop", |f| f.remove("path", "child")),
                ],
            )],
        ),
        note(RAISE),
    ],
    on_entry: |f, path| {
        set_counts(f, path);
        f.set("path", Nodes(path.to_vec()));
    },
    ..VISITED
};

const EDGES: Outline = Outline {
    language: "python",
    best: "best",
    solution: &[START, BUILD_VISITED, SEARCH],
    dfs: &[
        ENTER,
        note(RAISE),
        each_edge(&[skip_if("parentUnvisited", |f| !f.has("visited", "parent")), VISIT_CHILD]),
    ],
    ..VISITED
};

const MEMO: Outline = Outline {
    table: "parents",
    uses_mask: true,
    solution: &[START, BUILD_PARENTS, NEW_SEEN, SEARCH],
    dfs: &[ENTER, ONLY_ONCE, each_candidate(&[SKIP_UNENTERABLE, GROW, CALL_CHILD])],
    on_entry: |f, path| {
        set_counts(f, path);
        f.set("mask", Mask(set_of(path)));
    },
    ..EDGES
};

const SHEEP_FIRST: Outline = Outline {
    solution: &[
        START,
        BUILD_PARENTS,
        Act("newUseful", |f| f.set("useful", Flags(NodeSet::EMPTY))),
        each_node(&[
            Act("startClimb", |f| f.set_node("up", f.node("node"))),
            While(
                "testClimb",
                |f| f.is_sheep("node") && !f.has("useful", "up"),
                &[
                    Act("markUseful", |f| f.mark("useful", "up")),
                    Act("climb", |f| f.set_node("up", parent_of(f, f.node("up")))),
                ],
            ),
        ]),
        NEW_SEEN,
        SEARCH,
    ],
    dfs: &[
        ENTER,
        PruneIf("testUseful", Reason::NoSheep),
        ONLY_ONCE,
        Act("newWolves", |f| f.extend("wolves", &[])),
        each_candidate(&[
            SKIP_UNENTERABLE,
            When(
                "testChild",
                |f| f.is_sheep("child"),
                &[GROW, CALL_SHEEP, Return("sheepSuffices")],
                &[],
            ),
            Act("keepWolf", |f| f.extend("wolves", &[f.node("child")])),
        ]),
        each_child("eachWolf", |f| f.list("wolves"), &[GROW, CALL_WOLF]),
    ],
    on_entry: |f, path| {
        f.set_node("node", path[path.len() - 1]);
        (MEMO.on_entry)(f, path);
    },
    ..MEMO
};
