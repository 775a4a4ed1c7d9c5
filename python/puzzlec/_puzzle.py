"""Puzzles and their solutions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ._call import Options, as_json, call
from ._results import (
    Assessment,
    Clue,
    Explanation,
    Grade,
    Hints,
    Layer,
    Stats,
    Status,
    Step,
    build,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A filled board, which has passed the check of every rule. It prints as `solve` prints it.

    Attributes:
        grid: The symbols of the first layer, row by row. A hole is `.`.
        facts: All that it says, such as `A1=5` and `line(A1,A2)=1`.
        text: It in the output format that belongs to its puzzle.
        puzzle: What it solves.
        lines: The two ends of each line. A double line is listed twice.
        dominoes: The two cells of each domino.
        regions: If borders divide the board, the label of each cell's area.
        layers: If there are further layers, each by its name: a grid, or a list of lines.
    """

    grid: list[list[str]]
    facts: list[str] = field(repr=False)
    text: str = field(repr=False, compare=False)
    puzzle: Puzzle = field(repr=False)
    lines: list[list[str]] = field(default_factory=list)
    dominoes: list[list[str]] = field(default_factory=list)
    regions: list[list[str]] = field(default_factory=list)
    layers: dict[str, list[list[str]]] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.puzzle.svg(self)


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """How many solutions a puzzle has.

    Attributes:
        status: One, several or none.
        solutions: The evidence, which is up to two of them.
    """

    status: Status
    solutions: list[Solution]


@dataclass(frozen=True, kw_only=True)
class Proof:
    """The evidence for "unique" or "none". With several solutions, both texts are empty.

    Attributes:
        status: What is proved.
        solutions: Up to two of them, as in a `Verdict`.
        dimacs: The plain formula, less the solution if there is one.
        drat: A refutation of that.
    """

    status: Status
    solutions: list[Solution]
    dimacs: str = field(repr=False)
    drat: str = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A board, its rules and its clues. Get one from `read`, `load`, `generate` or `from_sheet`.

    It pickles, can be a key, prints as a picture, and draws itself in a notebook.

    Attributes:
        text: All of it, as a file of its own.
        format: That of the text.
        number: Its place in its file or its batch, counting from 1.
    """

    text: str
    format: str
    number: int = field(default=1, compare=False)

    @staticmethod
    def from_sheet(sheet: dict[str, Any]) -> Puzzle:
        """Make the puzzle that a `sheet` describes."""
        source = as_json({"sheet": sheet})
        return Puzzle(**call("read", {}, source=source, is_path=False, strict=False)["puzzles"][0])

    @property
    def title(self) -> str | None:
        """Its own title, or that of its family."""
        title: str | None = self._ask("describe", {})["title"]
        return title

    @property
    def family(self) -> str | None:
        """The shipped family that it builds on."""
        name: str | None = self._ask("describe", {})["family"]
        return name

    @property
    def rules(self) -> list[str]:
        """Its task and its rules as sentences."""
        return list(self._ask("describe", {})["rules"])

    @property
    def sheet(self) -> dict[str, Any]:
        """It as data: the keys of its puzzle file, with each grid as a list of rows."""
        return dict(self._ask("describe", {})["sheet"])

    @property
    def layers(self) -> list[Layer]:
        """What its answer is made of."""
        return [build(Layer, layer) for layer in self._ask("describe", {})["layers"]]

    def solve(self, **options: Unpack[Options]) -> Solution | None:
        """Find a solution, if there is one."""
        return next(iter(self.solutions(1, **options)), None)

    def solutions(self, limit: int = 100_000, **options: Unpack[Options]) -> list[Solution]:
        """List each solution once, up to `limit`."""
        return self._solutions(self._ask("solutions", options, limit=limit))

    def check(self, **options: Unpack[Options]) -> Verdict:
        """Tell whether it has one solution, several or none."""
        verdict = self._ask("check", options)
        return Verdict(status=verdict["status"], solutions=self._solutions(verdict["solutions"]))

    def count(self, limit: int = 100_000, **options: Unpack[Options]) -> int:
        """Count its solutions. A count of `limit` means at least so many."""
        return int(self._ask("count", options, limit=limit))

    def verify(
        self, answer: Attempt, *, strict: bool = False, **options: Unpack[Options]
    ) -> Assessment:
        """Judge and score an answer. One that cannot be read is wrong, and is no error.

        Args:
            answer: A `Solution`, its JSON, a list of rows, a list of facts, or a text. In a text
                with fenced blocks, the last block that is an answer counts. It may have 1 MB.
            strict: Whether a text must have the very bytes that `solve` would print.
            **options: See `Options`.
        """
        found = self._ask("verify", options, answer=_written(answer), strict=strict)
        return build(Assessment, found)

    def explain(self, **options: Unpack[Options]) -> Explanation:
        """Say why it has no solution, which clues are spare, or what it leaves open."""
        found = self._ask("explain", options)
        for key in ("conflict", "redundant", "add"):
            found[key] = [build(Clue, clue) for clue in found[key]]
        return build(Explanation, found)

    def hint(
        self, progress: Progress | None = None, *, all: bool = False, **options: Unpack[Options]
    ) -> Hints:
        """Find the easiest next deduction.

        Args:
            progress: A player's grid: a text or rows with `.` for a blank, or a list of facts.
            all: Whether to walk on to the solution.
            **options: See `Options`.
        """
        grid = None if progress is None else _grid(progress)
        found = self._ask("hint", options, progress=grid, all=all)
        return build(Hints, found, steps=[build(Step, step) for step in found["steps"]])

    def grade(self, **options: Unpack[Options]) -> Grade | None:
        """Say how hard it is, if it has exactly one solution."""
        found = self._ask("grade", options)
        if found is None:
            return None
        hardest = found["hardest"] and build(Step, found["hardest"])
        return Grade(level=found["grade"], score=found["score"], hardest=hardest)

    def record(self, **options: Unpack[Options]) -> dict[str, Any]:
        """Give its text, rules, sheet, grade and solutions, as `generate --json` does.

        `read` takes these back, once they are lines of JSON.
        """
        return dict(self._ask("record", options))

    def convert(self, to: str) -> str:
        """Write it in a format such as "toml" or "puzz.link", or raise what that cannot hold."""
        return str(call("convert", {}, puzzles=[vars(self)], to=to))

    def draw(self, solution: Solution | None = None, *, bare: bool = False) -> str:
        """Draw it in text, perhaps with a solution. A `bare` picture has no rules in words."""
        answer = solution and _written(solution)
        return str(self._ask("draw", {}, svg=False, bare=bare, solution=answer))

    def svg(self, solution: Solution | None = None, *, bare: bool = False) -> str:
        """Draw it as SVG, perhaps with a solution. A `bare` picture is the board alone."""
        answer = solution and _written(solution)
        return str(self._ask("draw", {}, svg=True, bare=bare, solution=answer))

    def svg_of_progress(self, progress: Progress) -> str:
        """Draw the bare board with a player's grid on it, which is as for `hint`."""
        return str(self._ask("progress", {}, progress=_grid(progress)))

    def dimacs(self, *, readable: bool = False, **options: Unpack[Options]) -> str:
        """Write its formula as DIMACS, which `decode` needs, or `readable` as logic."""
        return str(self._ask("dimacs", options, readable=readable))

    def prove(self, **options: Unpack[Options]) -> Proof:
        """Check it, with evidence that a DRAT checker can judge."""
        found = self._ask("prove", options)
        return build(Proof, found, solutions=self._solutions(found["solutions"]))

    def stats(self, **options: Unpack[Options]) -> Stats:
        """Check it, and tell what that took."""
        return build(Stats, self._ask("stats", options))

    def __str__(self) -> str:
        return self.draw()

    def _repr_svg_(self) -> str:
        return self.svg()

    def _ask(self, name: str, options: Options, /, **arguments: object) -> Any:
        return call("about", options, puzzle=vars(self), query={name: arguments})

    def _solutions(self, found: list[dict[str, Any]]) -> list[Solution]:
        return [build(Solution, solution, puzzle=self) for solution in found]


Progress = str | Sequence[str] | Sequence[Sequence[str | int | None]]
Attempt = Progress | Solution | dict[str, Any]


def _written(answer: Attempt) -> str:
    if isinstance(answer, Solution):
        keys = ("grid", "lines", "dominoes", "regions", "layers")
        return as_json({key: getattr(answer, key) for key in keys})
    if isinstance(answer, list | tuple) and all(isinstance(item, str) for item in answer):
        return _grid(answer)
    if isinstance(answer, str):
        return answer.encode(errors="replace").decode()  # A reply may end in half a character.
    return as_json(answer)


def _grid(progress: object, between: str = "\n") -> str:
    if isinstance(progress, str | bytes) or not isinstance(progress, Iterable):
        return "." if progress is None else str(progress)
    return between.join(_grid(part, " ") for part in progress)
