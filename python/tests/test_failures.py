"""Bad input, limits, threads and signals."""

import os
import pickle
import signal
import subprocess
import sys
import threading
import time

import pytest

import puzzlec

BLANK = puzzlec.read("extends = 'sudoku'")[0]
ENDLESS = 10**12


def test_a_mistake_has_its_line_even_in_another_process():
    with pytest.raises(ValueError, match="did you mean `latin`") as caught:
        puzzlec.read("\nextends = 'latim'")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), copy.line) == (puzzlec.InputError, 2)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: puzzlec.read(""), "no puzzle"),
        (lambda: puzzlec.read("\ud800"), "no proper text"),
        (lambda: puzzlec.read(b"1.....2..3.....4"), "bytes"),
        (lambda: puzzlec.read("extends = 'data/zebra.toml'"), "file"),
        (
            lambda: puzzlec.read("size = 2\nclues = [{ holds = '" + "(" * 9999 + "' }]"),
            "120 levels",
        ),
        (lambda: puzzlec.read("1", format="tmol"), "toml"),
        (lambda: puzzlec.generate("akari", size=-1), "size"),
        (lambda: puzzlec.generate("akari", size=0), "10,000 cells"),
        (lambda: puzzlec.generate("akari", size=2**40), "10,000 cells"),
        (lambda: puzzlec.generate("akari", difficulty="tough"), "`difficulty`.*`easy`"),
        (lambda: puzzlec.generate("akari", number=0), "number"),
        (lambda: BLANK.solve(timout=1), "timout"),
        (lambda: BLANK.solve(timeout=-1), "above 0"),
        (lambda: BLANK.solve(timeout=float("nan")), "number"),
        (lambda: BLANK.count(0), "limit"),
        (lambda: BLANK.convert("chocolate-fix"), "cannot hold"),
        (lambda: BLANK.hint([1, 2]), "2 cells"),
        (lambda: puzzlec.convert(["x"], "toml"), "puzzles"),
        (lambda: puzzlec.Puzzle.from_sheet(None), "sheet"),
        (lambda: BLANK.hint("A1=77"), "no fact"),
        (lambda: puzzlec.Puzzle.from_sheet({"extends": "sudoku", "marks": 3}), "expected"),
    ],
)
def test_bad_input_names_its_cause(call, words):
    with pytest.raises(puzzlec.InputError, match=words):
        call()


def test_other_failures_have_their_own_kinds(tmp_path):
    with pytest.raises(FileNotFoundError):
        puzzlec.load(tmp_path / "none.toml")
    with pytest.raises(puzzlec.GaveUpError):
        puzzlec.generate("sudoku", size=4, clues=2, seed=1)
    with pytest.raises(puzzlec.SolverError):
        BLANK.solve(solver=f"{sys.executable} -c pass")
    with pytest.warns(UserWarning, match="no rule uses these regions"):
        puzzlec.read("size = 1\nregions = 'a'")


@pytest.mark.parametrize("limit", [{"timeout": 0.05}, {"work": 100_000}])
def test_time_and_work_are_limited(limit):
    with pytest.raises(TimeoutError):
        BLANK.count(ENDLESS, **limit)


def test_other_threads_run_during_work_and_ctrl_c_ends_it():
    # A shell starts a background job with SIGINT ignored, and Python then sets no handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # If the work held the GIL, this timer could never send its signal.
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        BLANK.count(ENDLESS, timeout=60)
    before = time.process_time()
    time.sleep(0.5)
    assert time.process_time() - before < 0.25, "the work goes on"


def test_the_interpreter_can_exit_while_a_thread_works():
    script = """
import threading, time, puzzlec
count = puzzlec.read("extends = 'sudoku'")[0].count
threading.Thread(target=count, args=[10**12], daemon=True).start()
time.sleep(0.2)
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60, check=False).returncode == 0
