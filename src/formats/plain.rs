//! Plain grids of a family's marks, which may open with their size.
//!
//! A word is a mark if the family has one that is written so, and else a symbol, which is given. Where
//! the family has regions and no marks, a grid that is full of other words labels its regions.

use super::{Parser, sudoku};
use crate::board::{Cell, Print, Regions, Shape, Spot};
use crate::error::Result;
use crate::front::{compile, kind_of_mark, labelled};
use crate::limits;
use crate::puzzle::{Item, Place, Puzzle, Sheet};
use crate::text::{Line, Lines, Parsed, Span, counted};

/// What stands for an empty cell, unless it is a mark or a symbol.
const BLANKS: [&str; 5] = [".", "_", "-", "0", ""];
/// The lines that the reader of Sudokus is tried on.
const TRIAL: usize = 300;

struct Plain(Puzzle);

/// The rows of one grid, and the numbers that stand above them.
struct Grid {
    heading: Option<(Line, Vec<usize>)>,
    rows: Vec<Line>,
}

/// The reader for grids on a `base`. That of Sudokus knows more layouts, so it gets all that are only givens.
pub fn open(base: Option<Puzzle>, lines: &mut Lines) -> Result<Box<dyn Parser>> {
    let Some(base) = base.clone().filter(takes_any_size) else {
        return Ok(Box::new(sudoku::Sudoku::new(base)));
    };
    let mut text = String::new();
    for index in 0..TRIAL {
        let Some(line) = lines.peek(index)? else { break };
        text.extend([line.text(), "\n"]);
    }
    let trial = || Lines::new(text.as_bytes(), "", limits::TEXT);
    let plain = Plain(base.clone());
    let has_more = plain.grid(&mut trial())?.is_some_and(|grid| plain.has_more_than_givens(&grid));
    if has_more
        || !matches!(sudoku::Sudoku::new(Some(base.clone())).next(&mut trial()), Ok(Some(_)))
    {
        return Ok(Box::new(plain));
    }
    Ok(Box::new(sudoku::Sudoku::new(Some(base))))
}

/// Whether it is a bare kind of puzzle, which is more than symbols on a square.
fn takes_any_size(base: &Puzzle) -> bool {
    let files = &base.family.template.files;
    base.clues.is_empty()
        && ["size", "regions", "holes", "walls"].iter().all(|key| files.get(key).is_none())
        && (!files.has_plain_cells() || files.has_symbols() || base.board().lattice.is_some())
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    let words = text.split([' ', '\t', ',', ';', 'x', 'X', '×']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

impl Plain {
    fn is_mark(&self, word: &str) -> bool {
        let template = &self.0.family.template;
        let codec = template.files.get("codecs").and_then(|all| all.get("grid")?.get("blank"));
        codec.is_none_or(|blank| blank.text().is_ok_and(|blank| blank != word))
            && kind_of_mark(template, &Print::parse(word), &Spot::Cell(Cell::new(0))).is_ok()
    }

    fn is_symbol(&self, word: &str) -> bool {
        let alphabet = &self.0.board().alphabet;
        alphabet.size() > 1 && alphabet.find(word).is_some()
    }

    /// A row has spaces between its cells, or else commas or the like, or else nothing.
    fn words<'t>(&self, row: &'t str, is_spaced: bool) -> Vec<&'t str> {
        let has_lists = self.is_mark("1,1") || self.is_mark("1,1,1,1");
        match ['\t', ';', ',']
            .into_iter()
            .find(|&sign| row.contains(sign) && !(sign == ',' && has_lists))
        {
            Some(sign) => row.split(sign).map(|word| word.trim().trim_matches('"')).collect(),
            None if is_spaced => row.split_whitespace().collect(),
            None => row.trim().matches(|_| true).collect(),
        }
    }

    fn cells<'t>(&self, rows: &'t [Line]) -> Vec<Vec<&'t str>> {
        let is_spaced = rows.iter().any(|row| row.text().trim().contains(' '));
        rows.iter().map(|row| self.words(row.text(), is_spaced)).collect()
    }

    /// Whether a line has a word of prose, and so is a title or a comment.
    fn is_title(&self, text: &str) -> bool {
        let is_known = |sign: &str| self.is_mark(sign) || self.is_symbol(sign);
        let is_prose = |word: &str| {
            let letters = word.trim_end_matches([':', '.', ',']);
            letters.len() > 2
                && letters.chars().all(char::is_alphabetic)
                && !self.is_mark(letters)
                && (text.trim().contains(' ')
                    || !self.takes_regions() && !letters.matches(|_| true).all(is_known))
        };
        text.split_whitespace().any(is_prose)
    }

    /// Titles above a grid are passed over, and an empty line ends it unless it is short of its size.
    fn grid(&self, lines: &mut Lines) -> Result<Option<Grid>> {
        let mut rows: Vec<Line> = Vec::new();
        while let Some(line) = lines.take()? {
            let size =
                rows.first().and_then(|first| numbers(first.text())).filter(|it| it.len() < 4);
            let is_short =
                size.is_some_and(|size| size.iter().take(2).all(|&side| rows.len() <= side));
            if line.text().trim_matches([' ', '\r']).is_empty() {
                if rows.is_empty() || is_short {
                    continue;
                }
                break;
            } else if rows.is_empty() && self.is_title(line.text()) {
                continue;
            } else if rows.len() > limits::CELLS {
                return Err(line
                    .wrong("this is past the limit of 10,000 cells")
                    .ending_file()
                    .into());
            }
            rows.push(line);
        }
        let Some((first, rest)) = rows.split_first() else { return Ok(None) };
        let found = (rest.len(), self.cells(rest).first().map_or(0, Vec::len));
        let is_size = |size: &Vec<usize>| match size[..] {
            [a, b] | [a, b, _] if [(a, b), (b, a)].contains(&found) => true,
            [side] if (side, side) == found => true,
            [_, _] | [_, _, _] => size.len() != found.1 && found.0 > 0,
            _ => false,
        };
        let size = numbers(first.text()).filter(is_size);
        Ok(Some(Grid { heading: size.map(|size| (rows.remove(0), size)), rows }))
    }

    fn has_more_than_givens(&self, grid: &Grid) -> bool {
        let is_only_mark = |word: &&str| self.is_mark(word) && !self.is_symbol(word);
        grid.heading.is_some() || self.cells(&grid.rows).concat().iter().any(is_only_mark)
    }

    fn takes_regions(&self) -> bool {
        let mut places = self.0.family.template.kinds.iter().filter_map(|kind| kind.mark.as_ref());
        self.0.family.uses.regions
            && self.0.board().alphabet.size() <= 2
            && places.all(|mark| mark.1 != Place::Marks)
    }

    /// A third number above a grid counts its marks.
    fn check(Grid { heading, rows }: &Grid, cells: &[Vec<&str>], marks: usize) -> Parsed<()> {
        let found = (rows.len(), cells[0].len());
        if let Some((line, row)) = rows.iter().zip(cells).find(|(_, row)| row.len() != found.1) {
            return Err(line.wrong(format!(
                "this row has {}, not {}",
                counted(row.len(), "cell"),
                found.1
            )));
        }
        match heading.as_ref().map(|(line, size)| (line, &size[..])) {
            Some((line, &[a, b, ..])) if ![(a, b), (b, a)].contains(&found) => {
                Err(line
                    .wrong(format!("the grid is {}×{}, and not of this size", found.0, found.1)))
            }
            Some((line, &[_, _, count])) if count != marks => {
                Err(line.wrong(format!("the grid has {}, not {count}", counted(marks, "mark"))))
            }
            _ if found.0 * found.1 > limits::CELLS => {
                Err(rows[0].wrong("this is past the limit of 10,000 cells"))
            }
            _ => Ok(()),
        }
    }
}

impl Parser for Plain {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        let Some(grid) = self.grid(lines)? else { return Ok(None) };
        let cells = self.cells(&grid.rows);
        let words = cells.concat();
        Self::check(&grid, &cells, words.iter().filter(|word| self.is_mark(word)).count())?;
        let shape = Shape { rows: cells.len(), columns: cells[0].len() };
        let mut sheet = Sheet { shape: Some(shape), ..Sheet::default() };
        let spans: Vec<Span> = grid.rows.iter().map(Span::of_line).collect();
        let span = |cell: Cell| spans[shape.locate(cell).0].clone();
        if self.takes_regions() && !words.contains(&".") {
            let regions: Regions = labelled(shape.cells().map(|cell| (words[cell], span(cell))))?;
            sheet.regions = Some(regions);
        }
        // A dash is the usual blank, so it is a symbol only beside dots.
        let is_given = |word| self.is_symbol(word) && (word != "-" || words.contains(&"."));
        for (cell, &word) in shape.cells().zip(&words).filter(|_| sheet.regions.is_none()) {
            if self.is_mark(word) {
                sheet.clues.push(Item::printed(Print::parse(word), Spot::Cell(cell), span(cell)));
            } else if BLANKS.contains(&word) && !is_given(word) {
                continue;
            } else if self.is_symbol(word) || self.0.board().alphabet.size() > 2 {
                sheet.clues.push(Item::Given(cell, word.into(), span(cell)));
            } else {
                // It is refused with the marks that the family has.
                sheet.clues.push(Item::printed(Print::parse(word), Spot::Cell(cell), span(cell)));
            }
        }
        Ok(Some(compile(&self.0.family.template, sheet)?))
    }

    fn recovers(&self) -> bool {
        true
    }
}
