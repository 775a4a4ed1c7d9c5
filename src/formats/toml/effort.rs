//! The work of reading one file. It is counted even where it yields no rule, since a few lines can
//! ask for every rule of a kind at every mark.

use crate::limits;
use crate::text::{Node, Parsed};

/// A step is about one cell that is looked at, or one character of a rule.
#[derive(Default)]
pub struct Effort(usize);

impl Effort {
    /// Counts steps that are about to be taken for `node`, and refuses it if they are too many.
    pub fn spend(&mut self, steps: usize, node: &Node) -> Parsed<()> {
        self.0 = self.0.saturating_add(steps);
        if self.0 > limits::READING_STEPS {
            let error = node.error("this is past the limit of 40 million steps to read a file");
            return Err(error.remark("it is applied too often, or to too many cells"));
        }
        Ok(())
    }
}
