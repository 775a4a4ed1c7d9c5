//! The list of rules, from which the enum, its dispatch and the table of readers are made.

use crate::board::Board;
use crate::rules::{Keys, Maker};
use crate::text::Parsed;

/// What is known of a word of format 1 before any entry is read.
pub struct Keyword {
    pub word: &'static str,
    /// Its keys, apart from those that every entry may have.
    pub keys: &'static [&'static str],
    /// Whether it applies to sites that its entry lists.
    pub is_placed: bool,
    pub takes_lines: bool,
    pub takes_repeats: bool,
    pub uses_marks: bool,
    pub read: for<'a> fn(&Keys<'a>) -> Parsed<Maker<'a>>,
    pub prepare: fn(&mut Board) -> Result<(), &'static str>,
}

macro_rules! rules {
    (words: $($module:ident::$name:ident,)* ; grounded: $($others:ident::$other:ident,)*) => {
        $(pub use $others::$other;)*
        $(pub use $module::$name;)*

        /// One rule on particular sites.
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        pub enum Rule {
            $($name($name),)*
            $($other($other),)*
        }

        impl Rule {
            /// What a puzzle file calls it.
            pub fn word(&self) -> &'static str {
                match self {
                    $(Self::$name(_) => <$name as Readable>::WORD,)*
                    Self::If(conditional) => conditional.rule.word(),
                    _ => "",
                }
            }
        }

        $(impl From<$name> for Rule {
            #[inline]
            fn from(rule: $name) -> Self {
                Self::$name(rule)
            }
        })*

        $(impl From<$other> for Rule {
            fn from(rule: $other) -> Self {
                Self::$other(rule)
            }
        })*

        /// Evaluates an expression on whichever rule this is.
        macro_rules! dispatch {
            ($this:expr, $rule:ident => $call:expr) => {
                match $this {
                    $(Rule::$name($rule) => $call,)*
                    $(Rule::$other($rule) => $call,)*
                }
            };
        }

        pub const KEYWORDS: &[Keyword] = &[$(Keyword {
            word: <$name as Readable>::WORD,
            keys: <$name as Readable>::KEYS,
            is_placed: <$name as Readable>::IS_PLACED,
            takes_lines: <$name as Readable>::TAKES_LINES,
            takes_repeats: <$name as Readable>::TAKES_REPEATS,
            uses_marks: <$name as Readable>::USES_MARKS,
            read: <$name as Readable>::read,
            prepare: <$name as Readable>::prepare,
        },)*];
    };
}

pub(crate) use rules;
