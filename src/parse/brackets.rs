//! Finds the lists that are written between brackets, in one layer of the text.
//!
//! Brackets around numbers make a flat list, and brackets around flat pairs make a list of edges.
//! Any other brackets (a call, a block, a list of test cases) just give up the lists inside them.

use super::frame::{Frame, Slot};
use super::list::{Fault, Label, List, Role};
use super::tokens::{Bracket, Kind, Span, Token, Word};

pub const MAX_DEPTH: usize = 200;

/// Leaves the tokens outside all brackets, and the opening token of each outermost bracket.
/// Fails with the bracket that goes past [`MAX_DEPTH`].
pub fn take_lists(tokens: &mut Vec<Token>) -> Result<Vec<List>, Span> {
    let Some(first) = tokens.first() else { return Ok(Vec::new()) };
    let mut is_outside = Vec::with_capacity(tokens.len());
    let mut reader =
        Reader { tokens, open: Vec::new(), top: Frame::new(0, first), lists: Vec::new() };
    for (index, token) in tokens.iter().enumerate() {
        is_outside.push(reader.open.is_empty());
        match token.kind {
            Kind::Open(_) if reader.open.len() == MAX_DEPTH => return Err(token.span),
            Kind::Open(_) => reader.open_bracket(index),
            Kind::Close(bracket) => reader.close_bracket(bracket, index),
            _ => reader.read(index),
        }
    }
    while let Some(frame) = reader.open.pop() {
        reader.abandon(frame);
    }
    let at_top = std::mem::take(&mut reader.top.children);
    reader.release(at_top, None);
    let lists = reader.lists;
    let mut is_outside = is_outside.into_iter();
    tokens.retain(|_| is_outside.next() == Some(true));
    Ok(lists)
}

struct Reader<'a> {
    tokens: &'a [Token],
    top: Frame,
    open: Vec<Frame>,
    lists: Vec<List>,
}

impl Reader<'_> {
    fn frame(&mut self) -> &mut Frame {
        self.open.last_mut().unwrap_or(&mut self.top)
    }

    fn kind(&self, index: usize) -> Kind {
        self.tokens.get(index).map_or(Kind::LineEnd, |token| token.kind)
    }

    /// The token before `index`, if there is no space between them.
    fn joined_before(&self, index: usize) -> Option<Kind> {
        let (before, token) = (self.tokens.get(index.checked_sub(1)?)?, self.tokens.get(index)?);
        before.span.touches(token.span).then_some(before.kind)
    }

    fn read(&mut self, index: usize) {
        let Token { kind, span, .. } = self.tokens[index];
        let before = self.kind(index.wrapping_sub(1));
        let at_top = self.open.is_empty();
        let frame = self.frame();
        match kind {
            Kind::Number(number) => {
                frame.flat.push_number(number, span);
                frame.stray = frame.stray.or(Some(span));
                frame.slot = Slot::Number;
            }
            Kind::Comma => {
                if frame.slot == Slot::Empty {
                    frame.flat.add_fault(Fault::Unexpected, span);
                }
                frame.end_slot();
            }
            Kind::LineEnd if matches!(before, Kind::Equals | Kind::Colon) => {}
            Kind::LineEnd => {
                frame.next_label = frame.default_label;
                if at_top {
                    frame.group = span.start;
                }
            }
            _ => {
                frame.add_other(kind, span);
                frame.after_new |= kind == Kind::Word(Word::New);
                frame.next_label = match (kind, frame.next_label) {
                    (Kind::Word(Word::Info), _) => Label::Named(Role::Info),
                    (Kind::Word(Word::Edges), _) => Label::Named(Role::Edges),
                    (Kind::Word(Word::Name | Word::ListChanger) | Kind::Equals, Label::Data) => {
                        Label::Code
                    }
                    (Kind::Semicolon, _) => frame.default_label,
                    (_, label) => label,
                };
                if matches!(kind, Kind::Equals | Kind::Semicolon) {
                    frame.group = span.start;
                }
                frame.is_container |= matches!(kind, Kind::Equals | Kind::Semicolon | Kind::Colon);
            }
        }
    }

    fn open_bracket(&mut self, index: usize) {
        let token = &self.tokens[index];
        let callee = self.joined_before(index).filter(|_| token.kind == Kind::Open(Bracket::Round));
        let mut frame = Frame::new(index, token);
        frame.is_copy = std::mem::take(&mut self.frame().after_new) && callee.is_some();
        frame.flat.label = self.frame().next_label;
        frame.flat.is_call =
            matches!(callee, Some(Kind::Word(Word::Name | Word::ListChanger | Word::Solution)));
        if frame.flat.label != Label::Data && callee != Some(Kind::Word(Word::Solution)) {
            frame.default_label = Label::Code;
            frame.next_label = Label::Code;
        }
        self.open.push(frame);
    }

    fn close_bracket(&mut self, bracket: Bracket, index: usize) {
        let opens = |frame: &Frame| self.tokens[frame.first_token].kind == Kind::Open(bracket);
        let Some(depth) = self.open.iter().rposition(opens) else { return self.read(index) };
        while let Some(frame) = self.open.pop() {
            if self.open.len() == depth {
                return self.finish(frame, index);
            }
            self.abandon(frame);
        }
    }

    fn finish(&mut self, mut frame: Frame, last_token: usize) {
        frame.end_slot();
        let span = frame.flat.span.to(self.tokens[last_token].span);
        let numbers = frame.flat.items.len();
        let is_computed = self
            .operator_beside(frame.first_token, last_token)
            .or_else(|| self.subscript_after(last_token))
            .or_else(|| self.changer_beside(frame.first_token, last_token));
        let is_data = !frame.is_container && !frame.flat.is_call;
        let mut list = if frame.holds_edges() {
            let mut edges = frame.edges(frame.children.len());
            if let Some(stray) = frame.stray {
                edges.add_fault(Fault::Unexpected, stray);
            }
            edges
        } else if frame.children.len() == 1 && is_data {
            // A wrapper such as `np.array([0, 0, 1])` stands for the list inside it.
            let mut only = List { label: frame.flat.label, ..frame.children.remove(0) };
            // But in `[[0, 1]][0]` and `list([0]) * 3`, what is written is not the list either.
            if let Some(operator) = is_computed {
                only.add_fault(Fault::Unexpected, operator);
            }
            return self.adopt(only);
        } else if !frame.children.is_empty() {
            self.frame().is_container = true;
            return self.release(frame.children, is_data.then_some(frame.flat.label));
        } else if self.is_type_or_index(&frame, last_token) {
            return;
        } else if frame.is_container || numbers < frame.slots_with_other {
            return self.frame().add_other(Kind::Other, span);
        } else {
            List { role: if numbers == 0 { Role::Edges } else { Role::Info }, ..frame.flat }
        };
        list.span = span;
        if let Some(operator) = is_computed {
            list.add_fault(Fault::Unexpected, operator);
        }
        self.adopt(list);
    }

    /// A bracket that is never closed. What follows its numbers or pairs may be other trees.
    fn abandon(&mut self, mut frame: Frame) {
        let numbers = frame.leading_numbers.unwrap_or(frame.flat.items.len());
        let pairs = frame.children.iter().take_while(|row| row.is_flat_pair()).count();
        let bracket = self.tokens[frame.first_token].span;
        let mut list = if numbers == 0 && pairs > 0 && !frame.flat.is_call {
            let edges = frame.edges(pairs);
            frame.children.drain(..pairs);
            edges
        } else {
            frame.flat.items.truncate(numbers);
            frame.flat
        };
        if let Some(last) = list.items.last() {
            list.span = bracket.to(last.span);
            list.fault = Some((Fault::Unclosed, list.span));
            self.adopt(list);
        }
        self.release(frame.children, None);
    }

    /// As in `int[]`, `[2]int`, `new int[3, 2]{`, `seen[0]` and `size()`.
    fn is_type_or_index(&self, frame: &Frame, last_token: usize) -> bool {
        let is_code = |kind| match kind {
            Kind::Word(word) => word != Word::Prose,
            kind => matches!(kind, Kind::Open(_) | Kind::Close(Bracket::Square)),
        };
        let follows_code = self
            .joined_before(frame.first_token)
            .is_some_and(|kind| !matches!(kind, Kind::Open(_)) && is_code(kind));
        let next = self.kind(last_token + 1);
        let precedes_code = !matches!(next, Kind::Close(_)) && is_code(next);
        match (self.kind(last_token), frame.flat.items.len()) {
            (Kind::Close(Bracket::Round), 0) => frame.slots_with_other == 0,
            (Kind::Close(Bracket::Square), 0) => follows_code || precedes_code,
            (Kind::Close(Bracket::Square), 1) => {
                follows_code || (precedes_code && self.joined_before(last_token + 1).is_some())
            }
            (Kind::Close(Bracket::Square), _) => follows_code && next == Kind::Open(Bracket::Curly),
            _ => false,
        }
    }

    /// The operator in `[0, 0] + [1]` or `[0] * 17`: what is written is not the whole list.
    fn operator_beside(&self, first_token: usize, last_token: usize) -> Option<Span> {
        let is_operand = |kind| {
            matches!(
                kind,
                Kind::Number(_)
                    | Kind::Open(_)
                    | Kind::Close(_)
                    | Kind::Word(Word::Name | Word::ListChanger)
            )
        };
        [first_token.wrapping_sub(1), last_token + 1].into_iter().find_map(|index| {
            let found = self.kind(index) == Kind::Operator
                && is_operand(self.kind(index.wrapping_sub(1)))
                && is_operand(self.kind(index + 1));
            found.then(|| self.tokens[index].span)
        })
    }

    /// The slice or index in `[0, 0, 1][::-1]`. Brackets with a comma or a bracket in them are
    /// the next list.
    fn subscript_after(&self, last_token: usize) -> Option<Span> {
        let open = last_token + 1;
        self.joined_before(open).filter(|_| self.kind(open) == Kind::Open(Bracket::Square))?;
        let ends = |kind| {
            matches!(
                kind,
                Kind::Comma
                    | Kind::LineEnd
                    | Kind::Open(Bracket::Square)
                    | Kind::Close(Bracket::Square)
            )
        };
        let inside = &self.tokens[open + 1..];
        let close = inside.iter().position(|token| ends(token.kind))?;
        // `[0 1]` is a list as NumPy prints it.
        let is_list =
            inside[..close].iter().all(|token| matches!(token.kind, Kind::Number(_))) && close != 1;
        (inside[close].kind == Kind::Close(Bracket::Square) && !is_list)
            .then(|| self.tokens[open].span.to(inside[close].span))
    }

    /// The name in `[0, 0, 1].reverse()` or `reversed([0, 0, 1])`.
    fn changer_beside(&self, first_token: usize, last_token: usize) -> Option<Span> {
        let sides = [
            (last_token + 1, Kind::Dot, last_token + 2),
            (first_token.wrapping_sub(1), Kind::Open(Bracket::Round), first_token.wrapping_sub(2)),
        ];
        sides.into_iter().find_map(|(between, kind, name)| {
            let found =
                self.kind(between) == kind && self.kind(name) == Kind::Word(Word::ListChanger);
            found.then(|| self.tokens[name].span)
        })
    }

    fn adopt(&mut self, mut list: List) {
        let at_top = self.open.is_empty();
        let frame = self.frame();
        list.group = frame.group;
        // On a line that wraps, the list after some edges starts the next tree.
        if at_top && list.role == Role::Edges {
            frame.group = list.span.start + 1;
        }
        frame.leading_numbers.get_or_insert(frame.flat.items.len());
        frame.slot = Slot::List;
        frame.next_label = frame.default_label;
        frame.children.push(list);
    }

    /// Hands over lists that are not rows of a larger one. `collection` is the label of the
    /// brackets around them, if those are plain data such as `infos = [[0, 1], [0, 0, 1]]`.
    fn release(&mut self, lists: Vec<List>, collection: Option<Label>) {
        let are_alike = lists.len() > 1 && lists.iter().all(|list| list.role == lists[0].role);
        for mut list in lists {
            if let Some(label) = collection {
                list.in_collection = are_alike;
                if label == Label::Named(list.role) {
                    list.label = label;
                }
            }
            // `[0]` and `[]` are a tree of one node, but in a program they hardly ever mean that.
            let is_trivial = list.nodes() == 1
                && (list.label == Label::Code || list.fault.is_some())
                && !list.is_named_bad_root();
            if !list.is_call && !is_trivial {
                self.lists.push(list);
            }
        }
    }
}
