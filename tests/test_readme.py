"""The README's test commands are the ones that are run."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("start", "script"),
    [
        ("python3 ", ".ci/run"),
        ("python3 ", ".github/workflows/tests.yml"),
        ("py ", ".github/workflows/tests.yml"),
    ],
)
def test_a_script_runs_the_readmes_test_command(start, script):
    lines = (ROOT / "README.md").read_text("utf-8").splitlines()
    [command] = [line for line in lines if line.startswith(start) and "pytest" in line]
    assert command in (ROOT / script).read_text("utf-8")
