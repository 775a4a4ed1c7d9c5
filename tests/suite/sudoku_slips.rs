//! A slip in a file of Sudokus is reported, and spares the puzzles round it.

use puzzlec::Reader;

use crate::shell::{Shell, data};
use crate::sudoku_text::{samples, solutions};

#[test]
fn a_near_miss_is_reported_and_the_others_keep_their_numbers() {
    let (line, solution) =
        (data("sudoku.txt")[..81].to_owned(), data("sudoku.out")[..81].to_owned());
    let rows: Vec<&str> = (0..9).map(|row| &line[9 * row..9 * row + 9]).collect();
    let grid = rows.join("\n") + "\n";
    for (good, bad) in [
        (&line, line[1..].to_owned()),
        (&line, format!("{},{solution}", &line[..50])),
        (&line, line.replacen('.', "o", 1)),
        (&line, format!("{line} {line}")),
        (&line, format!("{},{solution}", line.replace('.', "o"))),
        (&grid, grid.replace('.', "o")),
        (&grid, grid[1..].to_owned()),
        (&grid, grid[3..].to_owned()),
        (&grid, grid[10..].to_owned()),
        (&grid, grid.replacen('.', "o", 1)),
        (&grid, grid.replacen("..", "lO", 1)),
        (&line, line.replacen("..", "lO", 1)),
        (&line, line[..64].to_owned()),
    ] {
        let text = format!("{good}\n{bad}\n{good}\n");
        let numbers: Vec<_> = Reader::new(text.as_bytes(), "test")
            .map(|puzzle| puzzle.ok().map(|puzzle| puzzle.number()))
            .collect();
        assert_eq!(numbers, [Some(1), None, Some(3)], "{text}");
    }
}

#[test]
fn a_row_too_many_or_too_few_changes_no_other_verdict() {
    let slips: [fn(&mut Vec<String>); 6] = [
        |rows| rows.insert(3, rows[3].clone()),
        |rows| rows.push(rows[8].clone()),
        |rows| drop(rows.remove(4)),
        |rows| rows.truncate(6),
        |rows| rows.truncate(1),
        |rows| rows[0].push('.'),
    ];
    for (slip, faulty) in slips.into_iter().flat_map(|slip| (0..3).map(move |at| (slip, at))) {
        let (mut grids, answers): (Vec<_>, Vec<_>) = samples().into_iter().unzip();
        slip(&mut grids[faulty]);
        let others: Vec<_> =
            (1..).zip(answers).filter(|(number, _)| *number != faulty + 1).collect();
        let joined = |band: &str, between: &str| {
            let grid = |rows: &Vec<String>| {
                rows.chunks(3).map(|rows| rows.join("\n")).collect::<Vec<_>>().join(band)
            };
            grids.iter().map(grid).collect::<Vec<_>>().join(between)
        };
        for (band, between) in
            [("\n", "\n\n"), ("\n", "\nGrid 2\n"), ("\n---\n", "\n\n"), ("\n\n", "\n\n\n")]
        {
            let text = joined(band, between);
            assert_eq!(solutions(&text), (others.clone(), 1), "{text}");
        }
        // With nothing between the grids, a slip cannot always be placed.
        let (solved, mistakes) = solutions(&joined("\n", "\n"));
        assert!(mistakes == 1 && solved.iter().all(|found| others.contains(found)));
    }
}

#[test]
fn a_slip_in_one_small_line_spares_its_neighbours() {
    for faulty in 0..3 {
        let line = |at| if at == faulty { "1.....5..3.....4\n" } else { "1.....2..3.....4\n" };
        let (solved, mistakes) = solutions(&(0..20).map(line).collect::<String>());
        assert_eq!((solved.len(), mistakes), (19, 1));
    }
}

#[test]
fn empty_rows_of_a_spreadsheet_are_placed_or_refused() {
    let (grid, empty) = (",,,\n3,4,,\n,1,4,\n4,,,1\n", ",,,\n");
    let wanted =
        |count| ((1..=count).map(|number| (number, "1234341221434321".to_owned())).collect(), 0);
    let grid = &grid.replace("3,4,,", "3,4,1,").replace(",1,4,", "2,1,4,");
    assert_eq!(solutions(grid), wanted(1));
    assert_eq!(solutions(&format!("{empty}{grid}")), wanted(1));
    assert_eq!(solutions(&format!("{grid}{empty}{grid}{empty}{grid}")), wanted(3));
    let shell = Shell::new();
    shell.write("a", format!("{grid}{empty}")).says(
        "puzzlec solve a",
        2,
        "inside this grid or outside",
    );
    shell.write("a", ",1,,,\n,,2,,\n,3,,,\n,,,4,\n").says("puzzlec solve a", 2, "both edges");
}
