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
    /// What to do about it, if that is too long to stand beside the mark.
    help: Option<String>,
    /// The rule or the clue that was being read.
    note: Option<String>,
    place: Option<(Line, Range<usize>)>,
    /// The numbers of the puzzles that could not be read. They count from 0 until a reader has
    /// placed the mistake in its file.
    puzzles: Range<usize>,
    ends_file: bool,
}

impl InputError {
    /// A mistake that belongs to no one line.
    pub(crate) fn new(message: impl Into<String>) -> Self {
        let (message, remark) = (message.into(), String::new());
        let (help, note, place, puzzles) = (None, None, None, 0..1);
        Self(Box::new(Detail { message, remark, help, note, place, puzzles, ends_file: false }))
    }

    pub(super) fn at(line: &Line, bytes: Range<usize>, message: String) -> Self {
        let mut error = Self::new(message);
        error.0.place = Some((line.clone(), bytes));
        error
    }

    /// Says that so many puzzles are lost with this mistake, rather than one.
    pub(crate) fn hiding(mut self, puzzles: usize) -> Self {
        self.0.puzzles = 0..puzzles;
        self
    }

    /// Says that nothing after this mistake can be trusted, whatever the format.
    pub(crate) fn ending_file(mut self) -> Self {
        self.0.ends_file = true;
        self
    }

    pub(crate) fn ends_file(&self) -> bool {
        self.0.ends_file
    }

    /// Places it after so many puzzles of its file.
    pub(crate) fn after(mut self, puzzles: usize) -> Self {
        self.0.puzzles = puzzles + 1..puzzles + 1 + self.0.puzzles.len();
        self
    }

    /// The numbers that a [`Reader`](crate::Reader) leaves out for this mistake. It is usually one,
    /// and several for grids that cannot be told apart.
    ///
    /// ```
    /// let text = "1..4..1..14....1\n1..4..1..14....".as_bytes();
    /// let Some(Err(puzzlec::Error::Input(mistake))) = puzzlec::Reader::new(text, "a").nth(1) else { panic!() };
    /// assert_eq!(mistake.puzzles(), 2..3);
    /// ```
    pub fn puzzles(&self) -> Range<usize> {
        self.0.puzzles.start.max(1)..self.0.puzzles.start.max(1) + self.0.puzzles.len()
    }

    /// Adds the words that stand beside the mark.
    pub(crate) fn remark(mut self, remark: impl Into<String>) -> Self {
        self.0.remark = remark.into();
        self
    }

    /// Adds advice below the line, unless it has some.
    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help.get_or_insert_with(|| help.into());
        self
    }

    /// Says below the line what was being read.
    pub(crate) fn note(mut self, note: String) -> Self {
        self.0.note = Some(note);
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

    /// The name of the file that it points into.
    #[doc(hidden)]
    pub fn file(&self) -> Option<&str> {
        self.0.place.as_ref().map(|(line, _)| line.file())
    }

    /// The whole report for a terminal, with colours, as an error or else as a warning.
    ///
    /// ```
    /// let Err(puzzlec::Error::Input(mistake)) = puzzlec::read("size = 0") else { panic!() };
    /// assert!(mistake.styled(true).contains("error"));
    /// ```
    pub fn styled(&self, is_error: bool) -> String {
        self.render(if is_error { Level::ERROR } else { Level::WARNING }, Renderer::styled())
    }

    fn render(&self, level: Level, renderer: Renderer) -> String {
        let Detail { message, remark, help, note, place, .. } = &*self.0;
        let group = Group::with_title(level.primary_title(message));
        let Some((line, bytes)) = place else { return renderer.render(&[group]) };
        let (text, marked) = excerpt(line.text(), bytes);
        let label = Some(remark).filter(|remark| !remark.is_empty());
        let snippet = Snippet::source(text)
            .path(line.file())
            .line_start(line.number)
            .annotation(AnnotationKind::Primary.span(marked).label(label));
        let help = help.iter().map(|help| Level::HELP.message(help));
        let note = note.iter().map(|note| Level::NOTE.message(note));
        renderer.term_width(110).render(&[group.element(snippet).elements(help.chain(note))])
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
        f.write_str(self.render(Level::ERROR, Renderer::plain()).trim_start_matches("error: "))
    }
}

impl std::error::Error for InputError {}
