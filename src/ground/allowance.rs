//! The work of reading one file. It is counted even where it yields no rule, since a few lines can
//! ask for every rule of a kind at every mark.

use crate::limits;
use crate::text::{InputError, Parsed, Span};

/// A step is about one cell that is looked at, or one word of a formula.
#[derive(Default)]
pub struct Allowance(usize);

impl Allowance {
    /// Counts steps that are about to be taken for some text, and refuses it if they are too many.
    #[inline]
    pub fn spend(&mut self, steps: usize, span: &Span) -> Parsed<()> {
        if self.take(steps) { Ok(()) } else { Err(Self::refusal(span)) }
    }

    /// Counts steps, and says whether there is room for them.
    #[inline]
    pub fn take(&mut self, steps: usize) -> bool {
        self.0 = self.0.saturating_add(steps);
        self.0 <= limits::READING_STEPS
    }

    #[cold]
    pub fn refusal(span: &Span) -> InputError {
        let error = span.error("this is past the limit of 40 million steps to read a file");
        error.remark("it is applied too often, or to too many cells")
    }

    pub fn spent(&self) -> usize {
        self.0
    }

    /// Whether there is room for steps that only make a better formula.
    pub fn can_spare(&self, steps: usize) -> bool {
        self.0.saturating_add(steps) < limits::READING_STEPS / 2
    }
}
