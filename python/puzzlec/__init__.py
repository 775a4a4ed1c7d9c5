"""A puzzle compiler: it solves, checks, explains, grades, generates and draws grid puzzles.

>>> import puzzlec
>>> puzzle = puzzlec.read("1.....2..3.....4")[0]
>>> puzzle.check().status
'unique'
>>> puzzle.solve().grid[0]
['1', '2', '4', '3']

Work releases the GIL, so threads use all cores, and Ctrl-C stops it.
"""

from ._call import GaveUpError, InputError, Options, SolverError
from ._functions import booklet, convert, decode, families, generate, load, read
from ._native import VERSION
from ._puzzle import Proof, Puzzle, Solution, Verdict
from ._results import (
    Assessment,
    Clue,
    Explanation,
    Family,
    Grade,
    Hints,
    Layer,
    Stats,
    Step,
)

__version__ = VERSION
__all__ = [
    "Assessment",
    "Clue",
    "Explanation",
    "Family",
    "GaveUpError",
    "Grade",
    "Hints",
    "InputError",
    "Layer",
    "Options",
    "Proof",
    "Puzzle",
    "Solution",
    "SolverError",
    "Stats",
    "Step",
    "Verdict",
    "booklet",
    "convert",
    "decode",
    "families",
    "generate",
    "load",
    "read",
]
