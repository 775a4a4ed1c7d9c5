"""What the package gives for puzzles."""

import json
import pickle
from pathlib import Path

import pytest

import puzzlec

DATA = Path(__file__).parents[2] / "data"
SMALL = puzzlec.read("1.....2..3.....4")[0]


@pytest.mark.parametrize("answers", sorted(DATA.glob("*.out")), ids=lambda path: path.stem)
def test_each_sample_has_its_answer_in_every_form(answers):
    (sample,) = (path for path in DATA.glob(f"{answers.stem}.*") if path != answers)
    expected = answers.read_text().split()
    for puzzle in puzzlec.load(sample):
        verdict = puzzle.check()
        (solution,) = verdict.solutions
        assert verdict.status == "unique"
        assert "".join(solution.text.split()) in "".join(expected)
        for form in (solution, solution.text, solution.facts):
            assert puzzle.verify(form) == puzzlec.Assessment(status="correct", score=1, broken=[])
        assert puzzlec.Puzzle.from_sheet(puzzle.sheet).verify(solution)


def test_solutions_are_listed_and_counted_up_to_a_limit():
    (blank,) = puzzlec.read("extends = 'sudoku'\nsize = 4")
    assert len({solution.text for solution in blank.solutions()}) == blank.count() == 288
    assert len(blank.solutions(5)) == blank.count(5) == 5
    assert blank.check().status == "multiple"
    assert blank.grade() is None


def test_each_of_several_solutions_draws_itself():
    first, second = puzzlec.read("extends = 'latin'\nsize = 2")[0].check().solutions
    assert first._repr_svg_().startswith("<svg")
    assert first._repr_svg_() != second._repr_svg_()
    with pytest.raises(puzzlec.InputError):
        SMALL.svg(first)


def test_a_wrong_answer_is_false_and_has_its_faults_and_its_score():
    wrong = SMALL.verify([[1, 2, 4, 3], [3, 4, 2, 1], [4, 3, 1, 2], [2, 1, 4, 3]])
    assert not wrong
    assert (len(wrong.broken), wrong.score) == (3, 11 / 12)
    assert SMALL.verify("I give up \ud83d").score == 0
    assert not SMALL.verify("1243 3421 4312 2134", strict=True)


def test_a_conflict_names_the_lines_of_the_text():
    (puzzle,) = puzzlec.read("# a comment\n1...\n..2.\n.3..\n1..4\n", format="sudoku")
    explanation = puzzle.explain()
    assert puzzle.solve() is None
    assert explanation.conflict[1] == puzzlec.Clue(clue="given 1 at D1", line=5)
    assert "column 1" in str(explanation)


def test_hints_lead_to_the_solution_and_take_a_players_grid():
    facts = [fact for step in SMALL.hint(all=True).steps for fact in step.places]
    assert SMALL.verify(facts)
    assert SMALL.hint(facts).status == "solved"
    assert SMALL.hint([[1, 4, None, None], "..2.", ".3..", "...4"]).mistakes == ["A2"]
    assert SMALL.svg_of_progress(facts) != SMALL.svg_of_progress([])
    assert str(SMALL.grade().hardest)


def test_a_sheet_can_be_changed_and_its_layers_say_what_to_fill():
    sheet = SMALL.sheet
    sheet["givens"][0][1] = 2
    (layer,) = puzzlec.Puzzle.from_sheet(sheet).layers
    assert (layer.symbols, layer.places[0], len(layer.places)) == (list("1234"), "A3", 11)
    assert (SMALL.family, SMALL.title) == ("sudoku", "Sudoku")
    assert "No repeats in each row." in SMALL.rules


def test_a_record_is_read_back():
    puzzle = puzzlec.generate("sudominoku", seed=1, clues=12)
    record = puzzle.record()
    assert puzzlec.read(json.dumps(record)) == [puzzle]
    assert puzzle.verify(record)


def test_a_seed_and_a_number_fix_a_puzzle_and_a_base_keeps_its_clues():
    def make(number):
        return puzzlec.generate("akari", size=(5, 6), seed=1, number=number, difficulty="easy")

    assert make(1) == make(1) != make(2)
    assert (make(1).sheet["size"], make(1).grade().level) == ([5, 6], "easy")
    (base,) = puzzlec.read("12..............")
    assert puzzlec.generate(base, seed=1).text.startswith("12")


def test_a_puzzle_pickles_without_the_files_that_it_extends(tmp_path):
    (tmp_path / "kind.toml").write_text("extends = 'latin'\nsize = 2")
    (tmp_path / "one.toml").write_text("extends = 'kind.toml'\ngivens = '''\n2 .\n. .'''")
    stored = pickle.dumps(puzzlec.load(tmp_path / "one.toml")[0].solve())
    (tmp_path / "kind.toml").unlink()
    solution = pickle.loads(stored)
    assert solution.puzzle.solve() == solution
    assert solution.grid == [["2", "1"], ["1", "2"]]


def test_formats_families_and_games_can_be_named():
    assert puzzlec.read("2x1t0:33", format="loopy")[0].family == "slitherlink"
    with pytest.warns(UserWarning, match="one row is read as a whole puzzle"):
        (puzzle,) = puzzlec.read("3 3", family="slitherlink")
    assert puzzlec.read(puzzle.convert("puzz.link"))[0].solve().lines == puzzle.solve().lines
    assert puzzlec.convert([SMALL, SMALL], "sudoku") == "1.....2..3.....4\n" * 2
    assert puzzlec.families()["masyu"].other_names == ["Pearl"]
    assert puzzlec.booklet([SMALL], answers=True).count("<svg") == 2


def test_a_formula_goes_out_and_its_model_comes_back():
    (pair,) = puzzlec.read("extends = 'latin'\nsize = [1, 2]")
    assert puzzlec.decode(pair.dimacs(), "SAT\n-1 2 3 -4 0").grid == [["2", "1"]]
    with pytest.raises(puzzlec.SolverError):
        puzzlec.decode(pair.dimacs(), "SAT\n1 -2 3 -4 0")
    assert "¬A1=1" in pair.dimacs(readable=True)
    proof = SMALL.prove()
    assert proof.drat.endswith("0\n")
    assert proof.solutions == [SMALL.solve()]
    assert SMALL.stats(encoding="plain").variables == 64
