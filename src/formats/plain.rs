//! Plain grids of a family's marks, which may open with their size.
//!
//! A word is a mark if the family has one that is written so, and else a symbol, which is given. Where
//! the family has regions and no marks, a grid that is full of other words labels its regions.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{Parser, sudoku};
use crate::board::{Cell, Print, Regions, Shape, Spot};
use crate::error::Result;
use crate::front::{compile, kind_of_mark, labelled};
use crate::limits;
use crate::puzzle::{Item, Place, Puzzle, Sheet};
use crate::text::{DELIMITERS, Line, Lines, Parsed, Span, counted, fields, filled_part};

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

    /// A row has commas or the like between its cells, or else spaces if most rows do, or else nothing.
    fn cells<'t>(&self, rows: &'t [Line]) -> Vec<Vec<&'t str>> {
        let rows = || rows.iter().map(Line::text);
        let is_spaced = 2 * rows().filter(|row| row.trim().contains(' ')).count() >= rows().len();
        // No list has an empty item, and a spreadsheet puts lists in quotes.
        let has_lists = (self.is_mark("1,1") || self.is_mark("1,1,1,1"))
            && !rows().any(|row| [",,", "\",", ",\""].iter().any(|signs| row.contains(signs)));
        let words = |row: &'t str| {
            let parts_cells = |&sign: &char| row.contains(sign) && !(sign == ',' && has_lists);
            match DELIMITERS.into_iter().find(parts_cells) {
                Some(delimiter) => fields(row, delimiter),
                None if is_spaced => row.split_whitespace().collect(),
                None => row.trim().matches(|_| true).collect(),
            }
        };
        rows().map(words).collect()
    }

    /// The rows and columns inside a spreadsheet's margins, where an empty field cannot be a cell.
    fn inside_margins(&self, cells: &[Vec<&str>]) -> Option<(Range<usize>, Range<usize>)> {
        let is_blank = |word: &&str| {
            !word.is_empty()
                && BLANKS.contains(word)
                && !self.is_mark(word)
                && !self.is_symbol(word)
        };
        filled_part(cells).filter(|_| self.takes_regions() || cells.iter().flatten().any(is_blank))
    }

    /// Whether two lines are rows of regions that are labelled by words.
    fn are_labels(&self, line: &Line, below: &Line) -> bool {
        let [upper, lower] = [line, below].map(|it| Vec::from_iter(it.text().split_whitespace()));
        self.takes_regions()
            && upper.len() == lower.len()
            && upper.iter().zip(&lower).any(|(a, b)| a == b)
            && lower
                .iter()
                .all(|word| word.trim_end_matches([',', ';']).chars().all(char::is_alphabetic))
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
            } else if rows.is_empty()
                && self.is_title(line.text())
                && !lines.peek(0)?.is_some_and(|below| self.are_labels(&line, below))
            {
                continue;
            } else if rows.len() > limits::CELLS {
                return Err(line
                    .wrong("this is past the limit of 10,000 cells")
                    .ending_file()
                    .into());
            }
            rows.push(line);
        }
        if rows.is_empty() {
            return Ok(None);
        }
        Ok(Some(Grid { heading: self.size_above(&rows).map(|size| (rows.remove(0), size)), rows }))
    }

    /// The numbers of the first line, if they are a size, right or wrong, rather than a row.
    fn size_above(&self, lines: &[Line]) -> Option<Vec<usize>> {
        let size = numbers(lines.first()?.text())?;
        let (first, rest) = (self.cells(lines).swap_remove(0), self.cells(&lines[1..]));
        let found = (rest.len(), rest.first()?.len());
        let inner = self.inside_margins(&rest).map(|(rows, columns)| (rows.len(), columns.len()));
        let fits = |sides| sides == found || Some(sides) == inner;
        // Where blanks are empty fields, a row may have just two numbers.
        let may_be_row = first.len() == found.1 && inner.is_none() && rest.concat().contains(&"");
        let opens_row = first.iter().take(size.len()).all(|word| !word.is_empty())
            || first.first().is_some_and(|word| word.contains([' ', 'x', 'X', '×']));
        let is_size = match size[..] {
            _ if may_be_row && !opens_row => false,
            [a, b] | [a, b, _] if fits((a, b)) || fits((b, a)) => true,
            [side] => fits((side, side)),
            [_, _] | [_, _, _] => size.len() != found.1 && !may_be_row,
            _ => false,
        };
        is_size.then_some(size)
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

    /// Blames the first row that is unlike most.
    fn check_rows(rows: &[Line], cells: &[Vec<&str>]) -> Parsed<()> {
        let mut lengths = BTreeMap::new();
        for row in cells {
            *lengths.entry(row.len()).or_insert(0) += 1;
        }
        let usual =
            cells.iter().rev().map(Vec::len).max_by_key(|length| lengths[length]).unwrap_or(0);
        for (line, row) in rows.iter().zip(cells) {
            if row.is_empty() {
                return Err(line.wrong("this row has no cells"));
            } else if row.contains(&" ") {
                return Err(line.wrong("this row has spaces, and most have none"));
            } else if row.len() != usual {
                return Err(
                    line.wrong(format!("this row has {}, not {usual}", counted(row.len(), "cell")))
                );
            }
        }
        Ok(())
    }

    /// A third number above a grid counts its marks.
    fn check_size(
        Grid { heading, rows }: &Grid,
        found: (usize, usize),
        marks: usize,
    ) -> Parsed<()> {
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

    fn puzzle(&self, rows: &[Line], cells: &[Vec<&str>]) -> Result<Puzzle> {
        let words = cells.concat();
        let shape = Shape { rows: cells.len(), columns: cells[0].len() };
        let mut sheet = Sheet { shape: Some(shape), ..Sheet::default() };
        let spans: Vec<Span> = rows.iter().map(Span::of_line).collect();
        let span = |cell: Cell| spans[shape.locate(cell).0].clone();
        if self.takes_regions() && !words.contains(&".") {
            if let Some(cell) = shape.cells().find(|&cell| words[cell].is_empty()) {
                return Err(span(cell)
                    .error(format!("{} has no label of a region", shape.name(cell)))
                    .into());
            }
            let regions: Regions = labelled(shape.cells().map(|cell| (words[cell], span(cell))))?;
            sheet.regions = Some(regions);
            return compile(&self.0.family.template, sheet);
        }
        // A dash is the usual blank, so it is a symbol only beside dots.
        let is_given = |word| self.is_symbol(word) && (word != "-" || words.contains(&"."));
        for (cell, &word) in shape.cells().zip(&words) {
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
        compile(&self.0.family.template, sheet)
    }
}

impl Parser for Plain {
    fn next(&mut self, lines: &mut Lines) -> Result<Option<Puzzle>> {
        let Some(grid) = self.grid(lines)? else { return Ok(None) };
        let (mut rows, mut cells) = (&grid.rows[..], self.cells(&grid.rows));
        Self::check_rows(rows, &cells)?;
        let marks = cells.iter().flatten().filter(|word| self.is_mark(word)).count();
        let is_stated = grid.heading.is_some()
            && Self::check_size(&grid, (cells.len(), cells[0].len()), marks).is_ok();
        if let Some((inner, columns)) = self.inside_margins(&cells).filter(|_| !is_stated) {
            rows = &rows[inner.clone()];
            cells = cells[inner].iter().map(|row| row[columns.clone()].to_vec()).collect();
        }
        Self::check_size(&grid, (cells.len(), cells[0].len()), marks)?;
        let mut puzzle = self.puzzle(rows, &cells)?;
        if let Some(doubt) = doubt(&cells, self.takes_regions()).filter(|_| grid.heading.is_none())
        {
            puzzle.warn(rows[0].wrong(doubt).remark("a line above the grid can state its size"));
        }
        Ok(Some(puzzle))
    }

    fn recovers(&self) -> bool {
        true
    }
}

/// Why a grid may be of another size than was meant.
fn doubt(cells: &[Vec<&str>], are_labels: bool) -> Option<String> {
    let (rows, columns) = (cells.len(), cells[0].len());
    let is_empty_row = |row: usize| cells[row].iter().all(|word| word.is_empty());
    let is_empty_column = |column: usize| cells.iter().all(|row| row[column].is_empty());
    if rows == 1 {
        Some("this one row is read as a whole puzzle; an empty line ends a grid".into())
    } else if are_labels && may_be_title(&cells[0], &cells[1]) {
        Some("this word is read as a row of labels, and not as a title".into())
    } else if [0, rows - 1].into_iter().any(is_empty_row)
        || [0, columns - 1].into_iter().any(is_empty_column)
    {
        Some(format!("this grid is read as {rows}×{columns}, with the empty fields round it"))
    } else {
        None
    }
}

/// Whether the first row spells a word, of whose letters none goes on below as a region would.
fn may_be_title(row: &[&str], below: &[&str]) -> bool {
    let is_letter = |label: &&str| label.parse().is_ok_and(char::is_alphabetic);
    row.iter().all(is_letter)
        && BTreeSet::from_iter(row).len() > 2
        && row.iter().zip(below).all(|(a, b)| a != b)
}
