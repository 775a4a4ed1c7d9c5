//! Bare DIMACS: the `p cnf` line and the clauses.

use std::io::{self, Write};

use super::{Cnf, Lit};
use crate::error::Result;
use crate::limits;
use crate::text::{InputError, Lines, quote};

impl Cnf {
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "p cnf {} {}", self.variables, self.ends.len())?;
        for clause in self.clauses() {
            for lit in clause {
                write!(out, "{lit} ")?;
            }
            out.write_all(b"0\n")?;
        }
        Ok(())
    }

    /// Reads from the `p cnf` line to the end, and holds the file to the counts in that line.
    pub fn read(lines: &mut Lines) -> Result<Cnf> {
        let missing = InputError::new(format!("{} has no `p cnf` line", lines.file()));
        let header = lines.take()?.ok_or(missing)?;
        let size = |word: &str| word.parse().ok().filter(|&size| size <= limits::LITERALS);
        let sizes = match header.text().split_whitespace().collect::<Vec<_>>()[..] {
            ["p", "cnf", variables, clauses] => size(variables).zip(size(clauses)),
            _ => None,
        };
        let expected = "expected `p cnf VARIABLES CLAUSES`, with at most 20 million of each";
        let (variables, clauses) = sizes.ok_or_else(|| header.wrong(expected))?;
        let mut cnf = Cnf { variables, ..Cnf::default() };
        while let Some(line) = lines.take()? {
            for word in line.text().split_whitespace().take_while(|word| !word.starts_with('c')) {
                match word.parse().map(|number| (number, Lit::numbered(number, variables))) {
                    Ok((0, _)) => cnf.end_clause(),
                    Ok((_, Some(lit))) => cnf.literals.push(lit),
                    _ => {
                        let message = format!("{} is not a literal of this formula", quote(word));
                        return Err(line.error(word, message).into());
                    }
                }
                // A proof's formula has a blocking clause on top of the limit.
                if cnf.literals().max(cnf.ends.len()) > limits::LITERALS + 2 * limits::CELLS {
                    return Err(crate::Error::TooLarge);
                }
            }
        }
        if cnf.ends.len() != clauses
            || cnf.ends.last().map_or(0, |&end| end as usize) != cnf.literals()
        {
            let error = header.wrong("the formula was cut off or edited");
            return Err(error.remark(format!("{} whole clauses follow", cnf.ends.len())).into());
        }
        Ok(cnf)
    }
}
