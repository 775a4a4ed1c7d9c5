"""Where puzzles come from, and what is done with several at once."""

from __future__ import annotations

import os
import secrets
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from ._call import Options, call
from ._puzzle import Puzzle, Solution
from ._results import Family, Level, build

if TYPE_CHECKING:
    from typing_extensions import Unpack


def read(
    text: str,
    *,
    format: str | None = None,
    family: str | Puzzle | None = None,
    strict: bool = False,
) -> list[Puzzle]:
    """Read all the puzzles in a text. It opens no file, so the text may be anybody's.

    What is odd about a puzzle, though not wrong, comes as a `UserWarning`.

    Args:
        text: A puzzle file, links, lines of JSON, or any other format.
        format: Its format or one of Tatham's games, if it is not to be recognised.
        family: What plain grids are the marks or givens of, if they are no Sudokus.
        strict: Whether a contest file must have the contest's exact layout and bounds.
    """
    return _read(source=text, is_path=False, format=format, family=_held(family), strict=strict)


def load(
    path: str | os.PathLike[str],
    *,
    format: str | None = None,
    family: str | Puzzle | None = None,
    strict: bool = False,
) -> list[Puzzle]:
    """Read a file as `read` does a text. It may extend other files."""
    os.stat(path)  # This raises the usual kinds of OSError.
    source = os.fspath(path)
    return _read(source=source, is_path=True, format=format, family=_held(family), strict=strict)


def generate(
    family: str | Puzzle,
    *,
    size: int | tuple[int, int] | None = None,
    seed: int | None = None,
    number: int = 1,
    difficulty: Level | None = None,
    clues: int | tuple[int, int] | None = None,
    symmetry: Literal["half-turn", "quarter-turn", "mirror", "diagonal"] | None = None,
    answer: str | None = None,
    to: str | None = None,
    **options: Unpack[Options],
) -> Puzzle:
    """Make a puzzle that has exactly one solution, or raise `GaveUpError`.

    Args:
        family: The name of one of the `families`, or a puzzle to add clues to.
        size: The side of the board, or its rows and columns.
        seed: The same seed and number give the same puzzle. By default it is random.
        number: Its place in the batch of that seed, counting from 1.
        difficulty: The level that `Puzzle.grade` is to give it.
        clues: How many it has, or the least and the most. By default none is spare.
        symmetry: The pattern that the places of the clues are to have.
        answer: The text of the solution that it is to have.
        to: The format that it is meant for, if not the family's own.
        **options: See `Options`.
    """
    made = call(
        "generate",
        options,
        family=_held(family),
        size=_pair(size),
        seed=secrets.randbits(32) if seed is None else seed,
        number=number,
        difficulty=difficulty,
        clues=_pair(clues),
        symmetry=symmetry,
        answer=answer,
        to=to,
    )
    return Puzzle(**made)


def families() -> dict[str, Family]:
    """Give the kinds of puzzle that ship with puzzlec, by their names."""
    return {family["name"]: build(Family, family) for family in call("families", {})}


def convert(puzzles: Iterable[Puzzle], to: str) -> str:
    """Write puzzles as one file of a format, or raise what that cannot hold."""
    return str(call("convert", {}, puzzles=[_held(it) for it in puzzles], to=to))


def booklet(
    puzzles: Iterable[Puzzle],
    *,
    per_page: int = 4,
    answers: bool = False,
    **options: Unpack[Options],
) -> str:
    """Lay puzzles out as one page of HTML to print, graded, and perhaps with their `answers`."""
    held = [_held(it) for it in puzzles]
    return str(call("booklet", options, puzzles=held, per_page=per_page, answers=answers))


def decode(dimacs: str, model: str) -> Solution | None:
    """Check what a solver printed for `Puzzle.dimacs`, and give the solution if it found one."""
    found = call("decode", {}, dimacs=dimacs, model=model)
    if found["solution"] is None:
        return None
    return build(Solution, found["solution"], puzzle=Puzzle(**found["puzzle"]))


def _read(**arguments: object) -> list[Puzzle]:
    found = call("read", {}, **arguments)
    for warning in dict.fromkeys(found["warnings"]):
        warnings.warn(warning, stacklevel=3)
    return [Puzzle(**puzzle) for puzzle in found["puzzles"]]


def _held(puzzle: str | Puzzle | None) -> object:
    return vars(puzzle) if isinstance(puzzle, Puzzle) else puzzle


def _pair(value: int | tuple[int, int] | None) -> object:
    return value if value is None or isinstance(value, tuple | list) else (value, value)
