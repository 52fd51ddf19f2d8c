//! An expression over fields, and the lists that it runs over.
//!
//! Lists side by side share a *level*, and the outermost is level 0. A line has one position at
//! each level, of which `i` and `j` are the first two.

use std::sync::Arc;

use super::number::Number;

#[derive(Clone)]
pub(crate) struct Expression {
    /// Where it starts in its line, or where its operator stands.
    pub offset: usize,
    pub varies: Varies,
    pub kind: ExpressionKind,
}

/// What a value changes with.
#[derive(Clone, Copy, Default)]
pub(crate) struct Varies {
    /// The positions at this many levels.
    pub depth: usize,
    /// A bit for each `for` of the line.
    pub variables: u32,
}

#[derive(Clone)]
pub(crate) enum ExpressionKind {
    Number(Number),
    /// It stands only in a comparison.
    Text(Box<str>),
    Case,
    /// The record's number at a level.
    Position(usize),
    /// The value of a `for`, by its place among those of the line.
    Variable(usize),
    Field(Arc<FieldUse>),
    /// The word that a list of characters came from.
    WholeWord(Arc<FieldUse>),
    Call(Function, Box<Expression>),
    Binary(Operator, Box<[Expression; 2]>),
    Total(Arc<Total>),
}

/// A field with its picks, as in `t[r]`.
pub(crate) struct FieldUse {
    pub offset: usize,
    pub field: usize,
    /// The field's lists, from the outermost.
    pub lists: Vec<usize>,
    /// One for each of the first few lists.
    pub picks: Vec<Expression>,
    /// The level of the first list that has no pick.
    pub first_level: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Function {
    Negate,
    Abs,
    Floor,
    Sqrt,
    Sin,
    Cos,
}

#[derive(Clone, Copy)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
}

/// One value for a whole list.
pub(crate) struct Total {
    pub kind: TotalKind,
    pub of: Expression,
    /// Its lists are those of the deepest level that `of` names.
    pub over: Level,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TotalKind {
    Sum,
    Min,
    Max,
    Len,
    UpTo,
}

/// The lists that run side by side at one level. There is at least one.
pub(crate) struct Level {
    pub number: usize,
    pub lists: Vec<ListUse>,
}

/// One of a field's lists, which an expression runs over.
#[derive(Clone)]
pub(crate) struct ListUse {
    pub field: Arc<FieldUse>,
    /// Which of the field's lists it is, from the outermost.
    pub index: usize,
    pub level: usize,
    /// Whether it is only named as in `x[i]`, and so gives way to any list that is named outright.
    pub is_implied: bool,
}

/// What some expressions name.
#[derive(Clone, Default)]
pub(crate) struct Named {
    pub varies: Varies,
    pub lists: Vec<ListUse>,
    /// The fields outside any total.
    pub fields: Vec<Arc<FieldUse>>,
    /// Where the first `i` or `j` stands.
    pub position_offset: Option<usize>,
}

impl Varies {
    pub fn with(self, other: Self) -> Self {
        Self { depth: self.depth.max(other.depth), variables: self.variables | other.variables }
    }
}

impl ListUse {
    pub fn list(&self) -> usize {
        self.field.lists[self.index]
    }

    /// The `for` values that say which list this is.
    pub fn variables(&self) -> u32 {
        let picks = self.field.picks.iter().take(self.index);
        picks.fold(0, |variables, pick| variables | pick.varies.variables)
    }
}

impl Expression {
    /// Calls `each` on it and on all its parts.
    pub fn for_each_part(&self, each: &mut dyn FnMut(&Self)) {
        each(self);
        let parts = match &self.kind {
            ExpressionKind::Number(_)
            | ExpressionKind::Text(_)
            | ExpressionKind::Case
            | ExpressionKind::Position(_)
            | ExpressionKind::Variable(_) => &[],
            ExpressionKind::Field(field) | ExpressionKind::WholeWord(field) => &field.picks[..],
            ExpressionKind::Call(_, of) => std::slice::from_ref(&**of),
            ExpressionKind::Binary(_, sides) => &sides[..],
            ExpressionKind::Total(total) => std::slice::from_ref(&total.of),
        };
        for part in parts {
            part.for_each_part(each);
        }
    }
}

impl Named {
    pub fn by<'a>(expressions: impl IntoIterator<Item = &'a Expression>) -> Self {
        let mut named = Self::default();
        for expression in expressions {
            named.add(expression);
        }
        named
    }

    pub fn add(&mut self, expression: &Expression) {
        self.varies = self.varies.with(expression.varies);
        match &expression.kind {
            ExpressionKind::Number(_)
            | ExpressionKind::Text(_)
            | ExpressionKind::Case
            | ExpressionKind::Variable(_) => {}
            ExpressionKind::Position(_) => {
                self.position_offset.get_or_insert(expression.offset);
            }
            ExpressionKind::Field(field) => {
                self.add_lists(field, field.lists.len());
                self.fields.push(Arc::clone(field));
            }
            ExpressionKind::WholeWord(field) => self.add_lists(field, field.lists.len() - 1),
            ExpressionKind::Call(_, of) => self.add(of),
            ExpressionKind::Binary(_, sides) => sides.iter().for_each(|side| self.add(side)),
            ExpressionKind::Total(total) => {
                self.add_outer_levels(&Self::by([&total.of]), expression.varies.depth);
            }
        }
    }

    /// Adds what others name at the first `depth` levels.
    pub fn add_outer_levels(&mut self, other: &Self, depth: usize) {
        self.varies.depth = self.varies.depth.max(depth);
        self.lists.extend(other.lists.iter().filter(|list| list.level < depth).cloned());
        self.position_offset = self.position_offset.or(other.position_offset);
    }

    fn add_lists(&mut self, field: &Arc<FieldUse>, count: usize) {
        for index in 0..count {
            let mut list = ListUse { field: Arc::clone(field), index, level: 0, is_implied: true };
            let Some(pick) = field.picks.get(index) else {
                let level = field.first_level + index - field.picks.len();
                self.lists.push(ListUse { level, is_implied: false, ..list });
                continue;
            };
            self.add(pick);
            let outer_picks = &field.picks[..index];
            if let ExpressionKind::Position(level) = pick.kind
                && outer_picks.iter().all(|outer| outer.varies.depth <= level)
            {
                list.level = level;
                self.lists.push(list);
            }
        }
    }

    /// The lists that set the length of a level. `None` if there is only an `i` or a `j` for it.
    pub fn level(&self, number: usize) -> Option<Level> {
        let at_level = || self.lists.iter().filter(|list| list.level == number);
        let is_implied = at_level().all(|list| list.is_implied);
        let lists: Vec<ListUse> =
            at_level().filter(|list| list.is_implied == is_implied).cloned().collect();
        (!lists.is_empty()).then_some(Level { number, lists })
    }

    /// Whether both run over one and the same list at a level.
    pub fn shares_list(&self, other: &Self, level: usize) -> bool {
        let (Some(ours), Some(theirs)) = (self.level(level), other.level(level)) else {
            return false;
        };
        ours.lists.iter().any(|our| theirs.lists.iter().any(|their| our.list() == their.list()))
    }
}
