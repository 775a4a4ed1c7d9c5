"""The way into the library, and what can go wrong there."""

from __future__ import annotations

import json
from typing import Any, Literal, TypedDict

from . import _native


class Options(TypedDict, total=False):
    """Keyword arguments of every function and method that solves.

    Attributes:
        timeout: The seconds allowed. After that it raises `TimeoutError`.
        work: The same as an amount of work, which unlike time is the same on every machine.
        solver: The command of an external SAT solver, which no shell sees.
        encoding: Whether deduction comes before the formula is written.
        at_most_one: The clauses that say "at most one of these".
        projection: How DIMACS lists the answer's variables.
        tilings: Whether layouts of the same symbols count as different solutions.
    """

    timeout: float | None
    work: int | None
    solver: str | None
    encoding: Literal["plain", "simplified"] | None
    at_most_one: Literal["auto", "pairwise", "sequential"]
    projection: Literal["show", "ind"]
    tilings: bool


class InputError(ValueError):
    """A text or an argument is wrong, or is past a limit.

    Attributes:
        line: Where in the text, counting from 1, if it is in one line.
    """

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class SolverError(RuntimeError):
    """A solver failed, or what it answered is false."""


class GaveUpError(RuntimeError):
    """`generate` could not make what was asked for, and says how close it came."""


def call(name: str, options: Options, /, **arguments: object) -> Any:
    """Give the value of one call, or raise its error."""
    reply = json.loads(_native.call(as_json({"call": {name: arguments}, "options": options})))
    if "value" in reply:
        return reply["value"]
    kind, message = reply["error"]["kind"], reply["error"]["message"]
    if kind == "input":
        raise InputError(message, reply["error"]["line"])
    if kind == "timeout":
        raise TimeoutError("the time or the work that was allowed ran out")
    raise {"solver": SolverError, "gave-up": GaveUpError, "io": OSError}[kind](message)


def as_json(value: object) -> str:
    """Write plain data, which may hold NumPy's numbers and arrays."""
    return json.dumps(value, default=_plain)


def _plain(value: Any) -> Any:
    if not hasattr(value, "tolist"):
        raise InputError(f"expected text, numbers or lists, and not {type(value).__name__}")
    return value.tolist()
