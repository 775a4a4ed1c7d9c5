"""Write a reasoning benchmark of 1,000 graded puzzles with answers, and score some attempts.

Usage: python benchmark.py puzzles.jsonl
"""

import json
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean
from typing import Any

import puzzlec

SIZES = {"sudoku": 6, "akari": 6, "nonogram": 6, "futoshiki": 4, "slitherlink": 4}
EACH = 200


def make(family: str, number: int) -> dict[str, Any]:
    """Give one puzzle with its rules, its sheet, its grade and its solution."""
    return puzzlec.generate(family, size=SIZES[family], seed=1, number=number).record()


def write(path: Path) -> None:
    """Generate on all cores, since the work releases the GIL."""
    with ThreadPoolExecutor() as pool:
        jobs = [pool.submit(make, family, n + 1) for n in range(EACH) for family in SIZES]
        records = [job.result() for job in jobs]
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    for level, count in Counter(record["grade"] for record in records).most_common():
        print(f"{level}: {count}")


def careful(puzzle: puzzlec.Puzzle) -> str:
    """Stand in for a model that gets it right. A real one is sent `puzzle.rules` and the sheet."""
    return f"I have checked it twice.\n```\n{puzzle.solve()}```\nThat is my answer."


def hasty(puzzle: puzzlec.Puzzle) -> str:
    """Stand in for one that gives up after half the steps."""
    steps = puzzle.hint(all=True).steps
    facts = [fact for step in steps[: len(steps) // 2] for fact in step.places]
    return f"This is as far as I got:\n```\n{' '.join(facts)}\n```"


def score(path: Path) -> None:
    """Judge each model's replies to the first puzzles of the file."""
    puzzles = puzzlec.load(path)[:50]
    for model in (careful, hasty):
        results = [puzzle.verify(model(puzzle)) for puzzle in puzzles]
        correct = sum(result.status == "correct" for result in results)
        average = mean(result.score or 0 for result in results)
        print(f"{model.__name__}: {correct} of {len(results)} correct, mean score {average:.2f}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    write(Path(sys.argv[1]))
    score(Path(sys.argv[1]))
