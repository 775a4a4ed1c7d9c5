//! Small expressions on whole numbers, such as `abs(a - b) >= (n + 1) / 2`.

use super::{Complaint, quote};

/// Characters in one expression. This also bounds how deep it nests.
const LONGEST: usize = 200;

/// What a name stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Operand {
    Number(i64),
    /// The argument at this place.
    Argument(usize),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Expression {
    Operand(Operand),
    Apply(Operation, Vec<Expression>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Operation {
    Or,
    And,
    Equal,
    Unequal,
    AtMost,
    AtLeast,
    Less,
    More,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Abs,
    Min,
    Max,
}

use Operation::*;

/// From the loosest to the tightest.
const LEVELS: [&[(&str, Operation)]; 5] = [
    &[("or", Or)],
    &[("and", And)],
    &[("==", Equal), ("!=", Unequal), ("<=", AtMost), (">=", AtLeast), ("<", Less), (">", More)],
    &[("+", Add), ("-", Subtract)],
    &[("*", Multiply), ("/", Divide), ("%", Remainder)],
];
const COMPARISONS: usize = 2;
const FUNCTIONS: [(&str, Operation, usize); 3] =
    [("abs", Abs, 1), ("min", Min, 2), ("max", Max, 2)];

type Names<'a> = &'a dyn Fn(&str) -> Result<Operand, Complaint>;

impl Expression {
    pub fn parse(text: &str, names: Names) -> Result<Self, Complaint> {
        if text.chars().count() > LONGEST {
            return Err((format!("this is past the limit of {LONGEST} characters"), String::new()));
        }
        let mut parser = Parser { rest: text.trim(), names };
        let expression = parser.level(0)?;
        if parser.rest.is_empty() { Ok(expression) } else { Err(parser.expected("an operator")) }
    }

    /// The same in the rule language, and the condition that it divides by no 0. There, division
    /// rounds down whatever the sign of the divisor, and dividing by 0 is no mistake.
    pub fn formula(&self, arguments: &[String]) -> Option<(String, String)> {
        const LONGEST_FORMULA: usize = 100_000;
        let (operation, operands) = match self {
            Self::Operand(Operand::Number(number)) => {
                return Some((format!("({number})"), "1".into()));
            }
            Self::Operand(Operand::Argument(place)) => {
                return Some((arguments[*place].clone(), "1".into()));
            }
            Self::Apply(operation, operands) => (*operation, operands),
        };
        let (a, a_is_defined) = operands[0].formula(arguments)?;
        let (b, b_is_defined) =
            operands.get(1).map_or(Some(("".into(), "1".into())), |b| b.formula(arguments))?;
        let is_positive = matches!(operands.last(), Some(Self::Operand(Operand::Number(1..))));
        let text =
            match (operation, LEVELS.iter().copied().flatten().find(|sign| sign.1 == operation)) {
                (Divide, _) if !is_positive => format!("({a} / abs({b}) * (1 if {b} > 0 else -1))"),
                (Remainder, _) if !is_positive => format!("({a} % abs({b}))"),
                (_, Some((sign, _))) => format!("({a} {sign} {b})"),
                (Abs, _) => format!("abs({a})"),
                _ => format!("{}({a}, {b})", if operation == Min { "min" } else { "max" }),
            };
        let rest = match operation {
            Divide | Remainder if !is_positive => format!("{b_is_defined} and {b}"),
            Or if b_is_defined != "1" => format!("({a} or {b_is_defined})"),
            And if b_is_defined != "1" => format!("(not {a} or {b_is_defined})"),
            _ => b_is_defined,
        };
        let is_defined =
            if rest == "1" { a_is_defined } else { format!("{a_is_defined} and {rest}") };
        Some((text, is_defined)).filter(|both| both.0.len() + both.1.len() < LONGEST_FORMULA)
    }

    /// Truth is 1. Division rounds down. `None` is a division by zero, or an overflow.
    pub fn value(&self, arguments: &[i64]) -> Option<i64> {
        let (operation, operands) = match self {
            Self::Operand(Operand::Number(number)) => return Some(*number),
            Self::Operand(Operand::Argument(place)) => return arguments.get(*place).copied(),
            Self::Apply(operation, operands) => (operation, operands),
        };
        let a = operands[0].value(arguments)?;
        let b = || operands[1].value(arguments);
        match operation {
            Or => Some((a != 0 || b()? != 0).into()),
            And => Some((a != 0 && b()? != 0).into()),
            Equal => Some((a == b()?).into()),
            Unequal => Some((a != b()?).into()),
            AtMost => Some((a <= b()?).into()),
            AtLeast => Some((a >= b()?).into()),
            Less => Some((a < b()?).into()),
            More => Some((a > b()?).into()),
            Add => a.checked_add(b()?),
            Subtract => a.checked_sub(b()?),
            Multiply => a.checked_mul(b()?),
            Divide => a.checked_div_euclid(b()?),
            Remainder => a.checked_rem_euclid(b()?),
            Abs => a.checked_abs(),
            Min => Some(a.min(b()?)),
            Max => Some(a.max(b()?)),
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    names: Names<'a>,
}

impl<'a> Parser<'a> {
    fn word(&self) -> &'a str {
        let end = self.rest.find(|c: char| !c.is_alphanumeric() && c != '_');
        &self.rest[..end.unwrap_or(self.rest.len())]
    }

    fn take(&mut self, token: &str) -> bool {
        let is_next = self.rest.starts_with(token) && self.word().len() <= token.len();
        if is_next {
            self.rest = self.rest[token.len()..].trim_start();
        }
        is_next
    }

    fn require(&mut self, token: &str) -> Result<(), Complaint> {
        if self.take(token) { Ok(()) } else { Err(self.expected(&quote(token))) }
    }

    fn expected(&self, what: &str) -> Complaint {
        let place = if self.rest.is_empty() { "the end".into() } else { quote(self.rest) };
        ("this expression cannot be read".into(), format!("expected {what} at {place}"))
    }

    fn level(&mut self, level: usize) -> Result<Expression, Complaint> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.level(level + 1)?;
        while let Some(&(_, operation)) = operators.iter().find(|(sign, _)| self.take(sign)) {
            left = Expression::Apply(operation, vec![left, self.level(level + 1)?]);
            if level == COMPARISONS && self.rest.starts_with(['<', '>', '=', '!']) {
                return Err(self.expected("`and` between two comparisons"));
            }
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expression, Complaint> {
        if self.take("-") {
            let zero = Expression::Operand(Operand::Number(0));
            return Ok(Expression::Apply(Subtract, vec![zero, self.operand()?]));
        } else if self.take("(") {
            let inner = self.level(0)?;
            return self.require(")").map(|()| inner);
        }
        let word = self.word();
        if word.is_empty() {
            return Err(self.expected("a number or a name"));
        }
        self.take(word);
        let Some(&(_, operation, count)) = FUNCTIONS.iter().find(|function| function.0 == word)
        else {
            let term = word.parse().map(Operand::Number).or_else(|_| (self.names)(word))?;
            return Ok(Expression::Operand(term));
        };
        let mut operands = Vec::new();
        for opening in ["(", ","].into_iter().take(count) {
            self.require(opening)?;
            operands.push(self.level(0)?);
        }
        self.require(")").map(|()| Expression::Apply(operation, operands))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(text: &str) -> Result<Option<i64>, Complaint> {
        Ok(Expression::parse(text, &|_| Ok(Operand::Argument(0)))?.value(&[7]))
    }

    #[test]
    fn operators_bind_as_in_arithmetic() {
        for (text, wanted) in [
            ("1 + 2 * order", 15),
            ("(x + 1) / 2 - 1 - 1", 2),
            ("-x % 3", 2),
            ("abs(3 - x) >= 4 and max(x, 9) == 9 or 0", 1),
            ("x == 7 or 1 / 0", 1),
        ] {
            assert_eq!(value(text), Ok(Some(wanted)), "{text}");
        }
        assert_eq!(value("1 / (x - 7)"), Ok(None));
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        for text in ["", "1 < x < 9", "x = 7", "min(1)", "(1", "2 x", &"(".repeat(500)] {
            assert!(value(text).is_err(), "{text}");
        }
    }
}
