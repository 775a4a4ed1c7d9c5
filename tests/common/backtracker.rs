//! Su-domino-ku of any side by plain backtracking. It shares nothing with the library.

/// A digit from 0 in a cell, numbered row by row.
pub type Half = (usize, usize);

#[derive(Clone, Debug, Default)]
pub struct Clues {
    pub singles: Vec<Half>,
    pub dominoes: Vec<[Half; 2]>,
}

/// The digit in each cell, and each cell's partner. A single is its own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board {
    pub digits: Vec<usize>,
    pub partners: Vec<usize>,
}

const EMPTY: usize = usize::MAX;

struct Search {
    side: usize,
    /// For each cell, its row, column and box as indexes into `used`.
    houses: Vec<[usize; 3]>,
    neighbours: Vec<Vec<usize>>,
    used: Vec<u32>,
    /// For each digit, those with which it has a tile left. With itself, that is its single.
    stock: Vec<u32>,
    board: Board,
}

/// The first `limit` boards, for a side that is a square number.
pub fn solutions(side: usize, clues: &Clues, limit: usize) -> Vec<Board> {
    let (area, band) = (side * side, side.isqrt());
    let houses = |cell| {
        [cell / side, side + cell % side, 2 * side + cell / side / band * band + cell % side / band]
    };
    let touches =
        |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1;
    let near = |cell: usize| [cell.wrapping_sub(side), cell.wrapping_sub(1), cell + 1, cell + side];
    let mut search = Search {
        side,
        houses: (0..area).map(houses).collect(),
        neighbours: (0..area)
            .map(|a| near(a).into_iter().filter(|&b| b < area && touches(a, b)).collect())
            .collect(),
        used: vec![0; 3 * side],
        stock: vec![(1 << side) - 1; side],
        board: Board { digits: vec![EMPTY; area], partners: vec![EMPTY; area] },
    };
    let mut found = Vec::new();
    for tile @ [(s, a), (t, b)] in
        clues.singles.iter().map(|&half| [half; 2]).chain(clues.dominoes.iter().copied())
    {
        let fits = search.open(a) >> s & search.open(b) >> t & search.stock[s] >> t & 1 == 1;
        if !fits || (s == t) != (a == b) {
            return found;
        }
        search.toggle(tile);
    }
    search.run(&mut found, limit);
    found
}

fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

impl Search {
    fn open(&self, cell: usize) -> u32 {
        let all = if self.board.digits[cell] == EMPTY { (1 << self.side) - 1 } else { 0 };
        self.houses[cell].iter().fold(all, |open, &house| open & !self.used[house])
    }

    /// Lays a tile, or takes it back.
    fn toggle(&mut self, [first, second]: [Half; 2]) {
        for ((digit, cell), (other, partner)) in
            [(first, second), (second, first)].into_iter().take(if first == second { 1 } else { 2 })
        {
            self.houses[cell].iter().for_each(|&house| self.used[house] ^= 1 << digit);
            self.stock[digit] ^= 1 << other;
            self.board.digits[cell] = if self.board.digits[cell] == EMPTY { digit } else { EMPTY };
            self.board.partners[cell] = partner;
        }
    }

    fn moves(&self, open: &[u32], a: usize, mut visit: impl FnMut([Half; 2])) {
        for s in members(open[a]) {
            if self.stock[s] >> s & 1 == 1 {
                visit([(s, a); 2]);
            }
            for &b in &self.neighbours[a] {
                members(open[b] & self.stock[s] & !(1 << s)).for_each(|t| visit([(s, a), (t, b)]));
            }
        }
    }

    /// Covers the cell with the fewest moves first.
    fn run(&mut self, found: &mut Vec<Board>, limit: usize) {
        let open: Vec<u32> = (0..self.houses.len()).map(|cell| self.open(cell)).collect();
        let mut best = (usize::MAX, EMPTY);
        for cell in (0..open.len()).filter(|&cell| self.board.digits[cell] == EMPTY) {
            let mut count = 0;
            self.moves(&open, cell, |_| count += 1);
            best = best.min((count, cell));
            if count <= 1 {
                break;
            }
        }
        if best.1 == EMPTY {
            return found.push(self.board.clone());
        }
        let mut moves = Vec::with_capacity(best.0);
        self.moves(&open, best.1, |tile| moves.push(tile));
        for tile in moves {
            if found.len() < limit {
                self.toggle(tile);
                self.run(found, limit);
                self.toggle(tile);
            }
        }
    }
}

/// The puzzles in a contest file that has no mistakes.
pub fn read_contest(text: &str) -> Vec<Clues> {
    let cell = |word: &str| {
        usize::from(word.as_bytes()[0] - b'A') * 9 + usize::from(word.as_bytes()[1] - b'1')
    };
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap();
    let puzzle = || {
        let count = next().parse().ok().filter(|&count: &usize| count > 0)?;
        let mut half = |()| (next().parse::<usize>().unwrap() - 1, cell(next()));
        let dominoes = (0..count).map(|_| [(); 2].map(&mut half)).collect();
        Some(Clues { dominoes, singles: (0..9).map(|digit| (digit, cell(next()))).collect() })
    };
    std::iter::from_fn(puzzle).collect()
}
