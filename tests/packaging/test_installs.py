"""The package, installed far from the checkout. The self-test looks for every resource."""

import re
import sys

import pytest

from tests.launch.process import ROOT, run

pytestmark = pytest.mark.system


def wheel(folder):
    made = run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, ROOT)
    assert made.returncode == 0, made.stderr
    # With the oldest Qt that we allow. The other install takes the newest.
    least = re.search(r'"(PySide6-Essentials)>=([\d.]+)"', (ROOT / "pyproject.toml").read_text())
    return next(folder.glob("*.whl")), "==".join(least.groups())


def git_url(folder):
    return [f"git+{ROOT.as_uri()}"]


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_runs_with_all_its_resources(tmp_path, source):
    programs = tmp_path / "là bas" / "bin"
    for command in (
        (sys.executable, "-m", "venv", programs.parent),
        (programs / "python", "-m", "pip", "install", "--no-compile", *source(tmp_path)),
        (programs / "territoires", "--self-test"),
    ):
        done = run(*command, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
    assert "self-test passed" in done.stdout and done.stderr == ""
