"""Results that are plain data. Their fields are named like the keys of the commands' JSON."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Any, Literal, TypeVar

Status = Literal["unique", "multiple", "none"]
Level = Literal["easy", "medium", "hard", "expert"]
T = TypeVar("T")


def build(kind: type[T], keys: dict[str, Any], **more: object) -> T:
    """Make a result from those keys that it has a field for."""
    names = {field.name for field in fields(kind)}  # type: ignore[arg-type]
    return kind(**{name: value for name, value in (keys | more).items() if name in names})


@dataclass(frozen=True, kw_only=True)
class Family:
    """A kind of puzzle that ships with puzzlec.

    Attributes:
        name: What `generate` and `extends` call it.
        title: What people call it.
        task: What a solver has to do, in one sentence.
        group: The families that it is shown with, such as "Loops".
        other_names: What else it is published as.
        text: Its puzzle file.
    """

    name: str
    title: str
    task: str
    group: str
    other_names: list[str]
    text: str = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Layer:
    """One layer of a puzzle's answer. A place, `=` and a symbol make a fact, such as `A1=5`.

    Attributes:
        name: What formulas call it.
        on: Where its places are, in the words of a puzzle file. A tiling is on "dominoes".
        symbols: What a place can hold. Dominoes have none: a place is itself a fact.
        places: Those that the puzzle leaves to be filled, such as `A1` or `line(A1,A2)`.
    """

    name: str
    on: Literal["cells", "links", "sides", "borders", "spans", "diagonals", "dominoes"]
    symbols: list[str]
    places: list[str]


@dataclass(frozen=True, kw_only=True)
class Assessment:
    """What `Puzzle.verify` makes of an answer. It is true if the answer is correct.

    Attributes:
        status: Any solution is correct.
        score: 1 if it is correct, and else the share of the places to be filled in which it
            agrees with a solution, which is less. None if no solution was found in time.
        broken: Each given and each instance of a rule that fails, up to 1,000.
        reason: Why it is wrong.
    """

    status: Literal["correct", "wrong"]
    score: float | None
    broken: list[str]
    reason: str | None = None

    def __bool__(self) -> bool:
        return self.status == "correct"


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction. It prints as its conclusion and its reason.

    Attributes:
        conclusion: What it shows, as a sentence.
        reason: Why that is so.
        details: In full, the chains that the reason cuts short.
        places: The facts that it shows to be true.
        removes: Those that it shows to be false.
        premises: The settled facts that it rests on.
        rules: The names of the rules that it needs.
        cells: The cells to look at.
    """

    conclusion: str
    reason: str
    details: list[str]
    places: list[str]
    removes: list[str]
    premises: list[str]
    rules: list[str]
    cells: list[str]

    def __str__(self) -> str:
        return f"{self.conclusion} {self.reason}"


@dataclass(frozen=True, kw_only=True)
class Hints:
    """What `Puzzle.hint` finds. It prints as numbered steps.

    Attributes:
        status: Where the steps lead: on, to the solution, or nowhere, since the player has gone
            wrong or there is no solution.
        steps: In the order in which they are to be taken.
        mistakes: The cells and lines that the player has wrong.
        text: All that in words.
    """

    status: Literal["hint", "solved", "mistake", "none"]
    steps: list[Step]
    mistakes: list[str]
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Grade:
    """How hard a puzzle is for a person.

    Attributes:
        level: How much thought its hardest step takes.
        score: It orders the puzzles of one family.
        hardest: That step, unless the clues leave nothing to do.
    """

    level: Level
    score: float
    hardest: Step | None


@dataclass(frozen=True, kw_only=True)
class Clue:
    """A clue of an `Explanation`.

    Attributes:
        clue: It in words, such as "given 4 at B6".
        line: Where it stands in the puzzle's `text`. A suggestion has no line.
    """

    clue: str
    line: int | None = None


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """Why a puzzle has no solution, one or several. It prints as sentences.

    Attributes:
        status: What is explained.
        conflict: With none: clues that cannot hold together, though they can without any one.
        rules: The family's rules that those break, if a few suffice.
        redundant: With one: the clues that could each be erased alone.
        add: With several: clues that together would leave one.
        open: With several: each cell that is open, and what it can be.
        text: All that in words.
        minimal: With none: whether it was proved that no clue of the conflict is spare.
        open_pieces: As `open`, for a cell's part in a tiling.
        open_lines: As `open`, for the number of lines on an edge.
        open_layers: As `open`, for each further layer by its name.
    """

    status: Status
    conflict: list[Clue]
    rules: list[str]
    redundant: list[Clue]
    add: list[Clue]
    open: dict[str, list[str]]
    text: str = field(repr=False)
    minimal: bool | None = None
    open_pieces: dict[str, list[str]] = field(default_factory=dict)
    open_lines: dict[str, list[str]] = field(default_factory=dict)
    open_layers: dict[str, dict[str, list[str]]] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Stats:
    """The size of the first formula, the calls to a solver, and the milliseconds of each stage."""

    variables: int
    clauses: int
    literals: int
    solves: int
    narrow_ms: float
    lower_ms: float
    solve_ms: float
    check_ms: float
