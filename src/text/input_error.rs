//! A mistake in a file, shown with its line and a mark under the place.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Line, printable};

/// A mistake in the input. It displays as its cause, then the line with the place marked.
#[derive(Debug, Clone)]
pub struct InputError(Box<Detail>);

#[derive(Debug, Clone)]
struct Detail {
    message: String,
    remark: String,
    place: Option<(Line, Range<usize>)>,
}

impl InputError {
    /// A mistake that belongs to no one line.
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Detail { message: message.into(), remark: String::new(), place: None }))
    }

    pub(super) fn at(line: &Line, bytes: Range<usize>, message: String) -> Self {
        let place = Some((line.clone(), bytes));
        Self(Box::new(Detail { message, remark: String::new(), place }))
    }

    /// Adds the words that stand beside the mark.
    pub(crate) fn remark(mut self, remark: impl Into<String>) -> Self {
        self.0.remark = remark.into();
        self
    }

    /// The same words, at the place of `other`.
    pub(crate) fn moved_to(mut self, other: Self) -> Self {
        self.0.place = other.0.place;
        self
    }

    /// The cause, in one line.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The line of the mistake, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|(line, _)| line.number)
    }

    /// The whole report, starting `error: `.
    pub(crate) fn render(&self, renderer: Renderer) -> String {
        let Detail { message, remark, place } = &*self.0;
        let group = Group::with_title(Level::ERROR.primary_title(message));
        let Some((line, bytes)) = place else { return renderer.render(&[group]) };
        let (text, marked) = excerpt(line.text(), bytes);
        let label = Some(remark).filter(|remark| !remark.is_empty());
        let snippet = Snippet::source(text)
            .path(line.file())
            .line_start(line.number)
            .annotation(AnnotationKind::Primary.span(marked).label(label));
        renderer.term_width(110).render(&[group.element(snippet)])
    }
}

/// The printable surroundings of `bytes`. Text far to the left turns into as many dots, which the
/// renderer trims, so that the column it reports is still the true one.
fn excerpt(text: &str, bytes: &Range<usize>) -> (String, Range<usize>) {
    const REACH: usize = 100;
    let (before, rest) = text.split_at(text.floor_char_boundary(bytes.start));
    let (marked, after) = rest.split_at(rest.floor_char_boundary(bytes.len()));
    let far = before.chars().count().saturating_sub(REACH);
    let mut shown = ".".repeat(far);
    shown.extend(printable(before).skip(far));
    let start = shown.len();
    shown.extend(printable(marked).take(REACH));
    let end = shown.len();
    match marked.chars().nth(REACH) {
        Some(_) => shown.push('…'),
        None => shown.extend(printable(after).take(REACH)),
    }
    (shown, start..end)
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.render(Renderer::plain()).trim_start_matches("error: "))
    }
}

impl std::error::Error for InputError {}
