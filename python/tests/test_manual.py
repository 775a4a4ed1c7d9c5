"""What the manual and the example promise."""

import doctest
import json
import subprocess
import sys
from pathlib import Path

import puzzlec

ROOT = Path(__file__).parents[2]


def test_the_manual_prints_what_it_shows():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("```", "\n")
    for text in (page, puzzlec.__doc__):
        examples = doctest.DocTestParser().get_doctest(text, {}, "manual", None, 0)
        result = doctest.DocTestRunner().run(examples)
        assert result.attempted > 0
        assert result.failed == 0


def test_the_example_writes_a_thousand_graded_puzzles_and_scores_attempts(tmp_path):
    path = tmp_path / "puzzles.jsonl"
    command = [sys.executable, ROOT / "python/examples/benchmark.py", path]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    records = [json.loads(line) for line in path.read_text().splitlines()]
    assert len(records) == 1000
    assert len({record["grade"] for record in records}) > 1
    for puzzle, record in zip(puzzlec.load(path), records, strict=True):
        assert puzzle.check().status == "unique"
        assert puzzle.verify(record["solutions"][0])
    careful, hasty = printed.splitlines()[-2:]
    assert careful == "careful: 50 of 50 correct, mean score 1.00"
    assert 0.3 < float(hasty.split()[-1]) < 0.9
