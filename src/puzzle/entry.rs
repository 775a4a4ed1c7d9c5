//! Entries: rules as a person wrote them, and what messages call them.

use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::ClueKind;
use super::subject::Subject;
use crate::board::{Board, Group, Mark, Print, Site, Sites, Solution};
use crate::language::{Demand, Fault, Interpreter};
use crate::rules::{Bounds, Constraint, Rule};
use crate::text::{Line, Node, Span, join};

/// One item of `rules` or `clues`, or one given or mark.
#[derive(Clone)]
pub struct Entry {
    pub rules: SmallVec<[Rule; 1]>,
    /// `None` for one rule that says all there is to say about itself.
    pub wording: Option<Arc<Wording>>,
    /// Where it was written. A window's rows follow in the same text.
    pub source: Option<Line>,
}

/// How an entry was put.
#[derive(Clone, Default)]
pub struct Wording {
    /// The setter's name for it.
    pub name: Option<String>,
    /// Its rule as a sentence.
    pub says: Option<String>,
    /// Whether it follows from the other rules, so that a reader need not be told it.
    pub is_implied: bool,
    /// For each rule, the cell that its sites were selected from or those that its heads bound, if any.
    pub places: Vec<Sites>,
    /// The formulas that it demands, in the order of their rules.
    pub applications: Vec<Application>,
    /// A mark, its kind, and where it was written.
    pub mark: Option<(Mark, Arc<ClueKind>, Span)>,
    /// The group that its rule is repeated over, and the lists that are left out.
    pub each: Option<(Group, Vec<Sites>)>,
    /// Its keys, if it is an item of a list in a puzzle file.
    pub node: Option<Node>,
}

/// A formula in one place. The interpreter judges it, and not the rules that it was grounded to.
#[derive(Clone)]
pub struct Application {
    pub demand: Demand,
    pub rules: Range<usize>,
    /// If it is a word of format 1, the cells that this lists, and the one that they were selected from.
    pub listed: Sites,
    pub anchor: Sites,
    pub phrasing: Option<Arc<Phrasing>>,
}

/// What to call a formula that has no sentence.
pub struct Phrasing {
    /// With `{}` for its cells.
    pub words: String,
    /// The word of format 1 that it stands for, and the bounds of that.
    pub word: &'static str,
    pub bounds: Bounds,
}

impl Entry {
    #[inline]
    pub fn new(rule: impl Into<Rule>, source: Option<&Line>) -> Self {
        Self { rules: SmallVec::from_buf([rule.into()]), wording: None, source: source.cloned() }
    }

    #[inline]
    pub fn on(rule: impl Into<Rule>, line: Line) -> Self {
        Self { rules: SmallVec::from_buf([rule.into()]), wording: None, source: Some(line) }
    }

    #[inline]
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn name(&self) -> Option<&str> {
        self.wording.as_ref()?.name.as_deref()
    }

    /// The mark or the named clue that it is.
    pub fn mark(&self) -> Option<(&Mark, &ClueKind)> {
        self.wording.as_ref()?.mark.as_ref().map(|(mark, kind, _)| (mark, &**kind))
    }

    /// Whether it is a mark that shows a `?`.
    pub fn has_unknown(&self) -> bool {
        self.mark().and_then(|(mark, _)| mark.print.as_ref()).is_some_and(Print::is_blank)
    }

    /// Its rule as a sentence, or that of its kind.
    pub fn says(&self) -> Option<&str> {
        self.wording.as_ref()?.says.as_deref().or_else(|| self.mark()?.1.says.as_deref())
    }

    pub fn is_implied(&self) -> bool {
        self.wording.as_ref().is_some_and(|wording| wording.is_implied)
    }

    pub fn each(&self) -> Option<&(Group, Vec<Sites>)> {
        self.wording.as_ref()?.each.as_ref()
    }

    pub fn group(&self) -> Option<Group> {
        self.each().map(|(group, _)| *group)
    }

    /// Whether it only makes a hole, as a plain block or a tree does.
    pub fn is_bare_hole(&self) -> bool {
        self.rules.is_empty() && self.mark().is_some_and(|(_, kind)| kind.is_hole)
    }

    /// Whether it applies only where some kind of clue is absent.
    pub fn spares_marks(&self) -> bool {
        let has_unless = |rule: &Node| rule.get("unless").is_some();
        match self.mark() {
            Some((_, kind)) => kind.rules().iter().any(has_unless),
            None => self
                .wording
                .as_ref()
                .and_then(|wording| wording.node.as_ref())
                .is_some_and(has_unless),
        }
    }

    /// Its rule, if it states just one outright.
    pub fn only(&self) -> Option<&Rule> {
        let is_outright = self.each().is_none() && self.mark().is_none();
        self.rules.first().filter(|_| self.rules.len() == 1 && is_outright)
    }

    pub fn applications(&self) -> &[Application] {
        self.wording.as_ref().map_or(&[], |wording| &wording.applications)
    }

    /// Leaves it only its formulas, which the check still judges.
    pub fn drop_rules(&mut self) {
        self.rules.clear();
        if let Some(wording) = self.wording.as_mut().map(Arc::make_mut) {
            wording.places.clear();
            for application in &mut wording.applications {
                application.rules = 0..0;
            }
        }
    }

    /// The word of format 1 that it states outright as a formula, with its cells.
    pub fn only_word(&self) -> Option<(&Phrasing, &[Site])> {
        let [only] = self.applications() else { return None };
        Some((&**only.phrasing.as_ref()?, &only.listed[..]))
            .filter(|_| self.each().is_none() && self.mark().is_none())
    }

    /// The formula that one of its rules was grounded from.
    pub fn application_of(&self, rule: &Rule) -> Option<&Application> {
        let (all, place) = (self.applications(), self.rules.element_offset(rule)?);
        all.get(all.partition_point(|it| it.rules.end <= place))
            .filter(|it| it.rules.contains(&place))
    }

    /// The cells that the heads of its formula had bound for one of its rules, or that this started from.
    pub fn place(&self, rule: &Rule) -> &[Site] {
        let place = || self.wording.as_ref()?.places.get(self.rules.element_offset(rule)?);
        place().map_or(&[], |place| place)
    }

    /// The independent check.
    #[inline]
    pub fn judge<'a>(
        &'a self,
        solution: &Solution,
        interpreter: &mut Interpreter<'a>,
    ) -> Result<(), String> {
        let applications = self.applications();
        for application in applications {
            let verdict = interpreter.judge(&application.demand);
            verdict.map_err(|fault| self.complaint_of(application, &fault, &solution.board))?;
        }
        for rule in &self.rules {
            if applications.is_empty() || self.application_of(rule).is_none() {
                rule.holds(solution)
                    .map_err(|fault| self.complaint(rule, &fault, &solution.board))?;
            }
        }
        Ok(())
    }

    /// That one of its formulas is broken.
    pub fn complaint_of(&self, application: &Application, fault: &Fault, board: &Board) -> String {
        let place = if application.listed.is_empty() { &fault.place } else { &application.anchor };
        let subject =
            Subject { entry: self, board, place, rule: None, application: Some(application) };
        subject.complaint(&fault.words, fault.is_sentence)
    }

    fn subject<'a>(&'a self, rule: &'a Rule, board: &'a Board) -> Subject<'a> {
        let (place, application) = (self.place(rule), self.application_of(rule));
        Subject {
            entry: self,
            board,
            place,
            rule: Some(rule).filter(|_| application.is_none()),
            application,
        }
    }

    /// The whole entry in words: "thermometer: increasing along A1 A2", "no repeats in each row".
    pub fn describe(&self, board: &Board) -> String {
        let named =
            |words: String| self.name().map_or(words.clone(), |name| format!("{name}: {words}"));
        if let Some((mark, _)) = self.mark() {
            return named(mark.describe(board));
        } else if let Some(says) = self.says() {
            return named(says.into());
        }
        let first = match (self.applications().first(), self.rules.first()) {
            (None, None) => return self.name().unwrap_or_default().into(),
            (None, rule) => Subject { entry: self, board, place: &[], rule, application: None },
            (application, _) => Subject { entry: self, board, place: &[], rule: None, application },
        };
        let place = match self.each() {
            None => board.place(first.listed()),
            Some((group, except)) if except.is_empty() => group.phrase(),
            Some((group, except)) => {
                let except = join(except.iter().map(|cells| board.place(cells)), ", ");
                format!("{} except {except}", group.phrase())
            }
        };
        named(first.describe(&place))
    }

    /// What messages call one of its rules.
    pub fn name_of(&self, rule: &Rule, board: &Board) -> String {
        self.subject(rule, board).name()
    }

    /// One of its rules in words, where `place` is what to call the sites that it lists.
    pub fn phrase(&self, rule: &Rule, board: &Board, place: &str) -> String {
        self.subject(rule, board).describe(place)
    }

    /// That one of its rules is broken, where `fault` is what the rule says of that.
    pub fn complaint(&self, rule: &Rule, fault: &str, board: &Board) -> String {
        self.subject(rule, board).complaint(fault, false)
    }
}
