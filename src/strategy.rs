//! A strategy is data: an order of moves and a few rules. One search runs them all.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Frontier,
    Visited,
    Path,
    Edges,
    Memo,
    SheepFirst,
}

/// The order in which a call tries the nodes that it can enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// As they became enterable.
    Arrival,
    ByParent,
    ByEdge,
    ByNode,
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub order: Order,
    /// `best` rises as a call is left, and not as it is entered.
    pub best_on_leaving: bool,
    /// A set that an unpruned call has had is pruned from then on.
    pub prunes_seen: bool,
    /// An enterable sheep is the only move, and subtrees without a sheep are pruned.
    pub sheep_first: bool,
}

impl Strategy {
    pub const ALL: [Self; 6] =
        [Self::Frontier, Self::Visited, Self::Path, Self::Edges, Self::Memo, Self::SheepFirst];

    pub fn id(self) -> &'static str {
        match self {
            Self::Frontier => "frontier",
            Self::Visited => "visited",
            Self::Path => "path",
            Self::Edges => "edges",
            Self::Memo => "memo",
            Self::SheepFirst => "sheep-first",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|strategy| strategy.id() == id)
    }

    pub fn rules(self) -> Rules {
        let plain =
            |order| Rules { order, best_on_leaving: false, prunes_seen: false, sheep_first: false };
        match self {
            Self::Frontier => plain(Order::Arrival),
            Self::Visited => Rules { best_on_leaving: true, ..plain(Order::ByParent) },
            Self::Path => Rules { best_on_leaving: true, ..plain(Order::Arrival) },
            Self::Edges => plain(Order::ByEdge),
            Self::Memo => Rules { prunes_seen: true, ..plain(Order::ByNode) },
            Self::SheepFirst => {
                Rules { prunes_seen: true, sheep_first: true, ..plain(Order::ByNode) }
            }
        }
    }
}
