//! A TOML value that knows where it was written, so that any complaint about it can point there.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Complaint, InputError, Line, Lines, clip, join, label, quote, unknown};

pub type Parsed<T> = Result<T, InputError>;

struct Source {
    lines: Vec<Line>,
    /// Where each line starts in `text`.
    starts: Vec<usize>,
    text: String,
}

/// Some bytes of a file.
#[derive(Clone)]
pub struct Span(Arc<Source>, Range<usize>);

impl Span {
    /// A whole line of a file that is no TOML.
    pub fn of_line(line: &Line) -> Self {
        let text = line.text().to_owned();
        let bytes = 0..text.len();
        Self(Arc::new(Source { lines: vec![line.clone()], starts: vec![0], text }), bytes)
    }

    /// Its first line alone, which keeps no more of its file alive.
    pub fn detached(&self) -> Self {
        Self::of_line(&self.line().with_text(String::new()))
    }

    fn line_index(&self) -> usize {
        self.0.starts.partition_point(|&start| start <= self.1.start) - 1
    }

    pub fn line(&self) -> &Line {
        &self.0.lines[self.line_index()]
    }

    pub fn error(&self, message: impl Into<String>) -> InputError {
        let start = self.0.starts[self.line_index()];
        self.line().error_at(self.1.start - start..self.1.end - start, message)
    }

    pub fn complain(&self, (message, remark): Complaint) -> InputError {
        self.error(message).remark(remark)
    }

    /// Finds successive parts of a string in the file. A part that was written with escapes is not
    /// found, and then the whole span stands for it and for all later ones.
    pub fn finder(&self) -> impl FnMut(&str) -> Span {
        let mut from = self.1.start;
        move |part| {
            let found = self.0.text.get(from..self.1.end).and_then(|rest| rest.find(part));
            let found = found.map(|offset| from + offset..from + offset + part.len());
            from = found.as_ref().map_or(self.1.end, |found| found.end);
            Span(self.0.clone(), found.unwrap_or(self.1.clone()))
        }
    }
}

/// A text, and where it stands in its file.
pub struct Passage<'a> {
    pub text: &'a str,
    whole: &'a Span,
    /// Where it starts in the file, unless it was written with escapes.
    start: Option<usize>,
}

impl<'a> Passage<'a> {
    pub fn new(text: &'a str, whole: &'a Span) -> Self {
        let start = whole.0.text[whole.1.clone()].find(text).map(|offset| whole.1.start + offset);
        Self { text, whole, start }
    }

    /// Some bytes of it or, if those cannot be told, all.
    pub fn span(&self, bytes: Range<usize>) -> Span {
        let within = |start| Span(self.whole.0.clone(), start + bytes.start..start + bytes.end);
        self.start.map_or_else(|| self.whole.clone(), within)
    }
}

/// A value, which is cheap to clone.
#[derive(Clone)]
pub struct Node {
    pub span: Span,
    pub value: Value,
}

#[derive(Clone)]
pub enum Value {
    Integer(i64),
    Text(Arc<str>),
    Flag(bool),
    List(Arc<[Node]>),
    Table(Arc<[Field]>),
    Other,
}

pub struct Field {
    pub key: String,
    pub span: Span,
    pub node: Node,
}

impl Node {
    /// The table that is a whole file, of at least one line.
    pub fn parse(lines: Vec<Line>) -> Parsed<Node> {
        let mut source = Source { lines: Vec::new(), starts: Vec::new(), text: String::new() };
        for line in lines {
            source.starts.push(source.text.len());
            source.text.extend([line.text(), "\n"]);
            source.lines.push(line);
        }
        let source = Arc::new(source);
        match DeTable::parse(&source.text) {
            Ok(table) => {
                Ok(Self::new(&source, Spanned::new(0..0, DeValue::Table(table.into_inner()))))
            }
            Err(error) => {
                let span = Span(source.clone(), error.span().unwrap_or(0..0));
                Err(span.error("this is not valid TOML").remark(clip(error.message(), 200)))
            }
        }
    }

    /// The same, for a file that ships inside the program.
    pub fn shipped(text: &str, name: &str) -> Option<Node> {
        let mut lines = Lines::new(text.as_bytes(), name, text.len());
        Self::parse(std::iter::from_fn(|| lines.take().ok()?).collect()).ok()
    }

    fn new(source: &Arc<Source>, value: Spanned<DeValue>) -> Node {
        let span = Span(source.clone(), value.span());
        let field = |(key, value): (Spanned<std::borrow::Cow<str>>, _)| Field {
            span: Span(source.clone(), key.span()),
            key: key.into_inner().into_owned(),
            node: Self::new(source, value),
        };
        let value = match value.into_inner() {
            DeValue::Integer(n) => {
                i64::from_str_radix(n.as_str(), n.radix()).map_or(Value::Other, Value::Integer)
            }
            DeValue::String(text) => Value::Text(text.into()),
            DeValue::Boolean(flag) => Value::Flag(flag),
            DeValue::Array(items) => {
                Value::List(items.into_iter().map(|item| Self::new(source, item)).collect())
            }
            DeValue::Table(table) => Value::Table(table.into_iter().map(field).collect()),
            _ => Value::Other,
        };
        Node { span, value }
    }

    pub fn error(&self, message: impl Into<String>) -> InputError {
        self.span.error(message)
    }

    pub fn integer(&self) -> Parsed<i64> {
        let Value::Integer(number) = self.value else {
            return Err(self.error("expected a whole number"));
        };
        Ok(number)
    }

    pub fn text(&self) -> Parsed<&str> {
        let Value::Text(text) = &self.value else {
            return Err(self.error("expected text in quotes"));
        };
        Ok(text)
    }

    pub fn passage(&self) -> Parsed<Passage<'_>> {
        self.text().map(|text| Passage::new(text, &self.span))
    }

    /// Text for people, folded into one printable line.
    pub fn label(&self) -> Parsed<String> {
        self.text().map(label)
    }

    /// A symbol or a code: `1` is `"1"`.
    pub fn word(&self) -> Parsed<String> {
        match &self.value {
            Value::Integer(number) => Ok(number.to_string()),
            Value::Text(text) => Ok(text.to_string()),
            _ => Err(self.error("expected a symbol: a whole number, or text in quotes")),
        }
    }

    pub fn flag(&self) -> Parsed<bool> {
        let Value::Flag(flag) = self.value else {
            return Err(self.error("expected true or false"));
        };
        Ok(flag)
    }

    /// The items of a list. Any other value is a list of itself.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// What one of several fixed words means, in any letter case.
    pub fn choice<T: Copy>(&self, kind: &str, choices: &[(&str, T)]) -> Parsed<T> {
        let text = self.text()?;
        let found = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
        let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
        found
            .map(|(_, meaning)| *meaning)
            .ok_or_else(|| self.span.complain(unknown(kind, text, &words)))
    }

    /// The values in it, and the bytes of those that are text.
    pub fn size(&self) -> usize {
        1 + match &self.value {
            Value::Text(text) => text.len(),
            Value::List(items) => items.iter().map(Self::size).sum(),
            _ => self.fields().iter().map(|field| field.node.size()).sum(),
        }
    }

    /// Whether some text in it has this word.
    pub fn mentions(&self, word: &str) -> bool {
        match &self.value {
            Value::Text(text) => {
                text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|w| w == word)
            }
            Value::List(items) => items.iter().any(|item| item.mentions(word)),
            _ => self.fields().iter().any(|field| field.key != "says" && field.node.mentions(word)),
        }
    }

    pub fn fields(&self) -> &[Field] {
        match &self.value {
            Value::Table(fields) => fields,
            _ => &[],
        }
    }

    /// Checks that this is a table with no keys but these.
    pub fn allow_keys(&self, keys: &[&str]) -> Parsed<()> {
        if !matches!(self.value, Value::Table(_)) {
            return Err(self.error(
                "expected a table in braces, such as { rule = \"distinct\", each = \"row\" }",
            ));
        }
        match self.fields().iter().find(|field| !keys.contains(&field.key.as_str())) {
            Some(field) => Err(field.span.complain(unknown("key", &field.key, keys))),
            None => Ok(()),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.fields().iter().find(|field| field.key == key).map(|field| &field.node)
    }

    pub fn require(&self, key: &str) -> Parsed<&Node> {
        self.get(key).ok_or_else(|| self.error(format!("{} is missing here", quote(key))))
    }

    /// Refuses a table that has both keys.
    pub fn exclude(&self, key: &str, other: &str) -> Parsed<()> {
        match self.get(key).and(self.get(other)) {
            Some(node) => Err(node.error(format!("`{key}` and `{other}` cannot go together"))),
            None => Ok(()),
        }
    }
}

/// Text as a TOML string. JSON's escapes are TOML's too.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}

/// The value as TOML, on one line.
impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Value::Integer(number) => write!(f, "{number}"),
            Value::Text(text) => f.write_str(&quoted(text)),
            Value::Flag(flag) => write!(f, "{flag}"),
            Value::List(items) => write!(f, "[{}]", join(items.iter(), ", ")),
            Value::Table(fields) => write!(f, "{{ {} }}", join(fields.iter(), ", ")),
            Value::Other => f.write_str(&self.span.0.text[self.span.1.clone()]),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", bare_or_quoted(&self.key), self.node)
    }
}

/// A key as TOML.
pub fn bare_or_quoted(key: &str) -> String {
    let is_bare = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    if is_bare && !matches!(key, "" | "-") { key.to_owned() } else { quoted(key) }
}
