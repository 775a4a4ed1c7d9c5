//! What is known of a shipped family without reading its rules.

use super::kinds::is_same_name;

/// A family in the [`catalogue`](crate::catalogue).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// What `extends` and the command line call it.
    pub name: &'static str,
    /// What people call it.
    pub title: &'static str,
    /// What a solver has to do, in one sentence.
    pub task: &'static str,
    /// The families that it is shown with, such as `Shading` or `Loops`.
    pub group: &'static str,
    /// What else it is published as.
    pub other_names: &'static [&'static str],
    /// Its puzzle file.
    pub text: &'static str,
}

impl Listing {
    /// Whether this is its name, its title or one of its other names. Letter case is free, and so are
    /// spaces and hyphens.
    ///
    /// ```
    /// let akari = puzzlec::catalogue().find(|family| family.is_called("light-up")).unwrap();
    /// assert_eq!(akari.name, "akari");
    /// ```
    pub fn is_called(&self, name: &str) -> bool {
        self.names().any(|own| is_same_name(own, name))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name, self.title].into_iter().chain(self.other_names.iter().copied())
    }
}
