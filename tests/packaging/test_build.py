import re
import runpy
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.launch.process import ROOT

SHIPPED, TOOLS = (
    [Requirement(line) for line in part.splitlines() if not line.startswith("#")]
    for part in (ROOT / "packaging" / "requirements.txt").read_text("utf-8").split("\n\n")
)


def test_every_dependency_is_pinned_to_a_version_that_the_project_allows():
    assert all(re.fullmatch(r"==[\d.]+", str(pin.specifier)) for pin in SHIPPED + TOOLS)
    pinned = {pin.name: str(pin.specifier).removeprefix("==") for pin in SHIPPED}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for needed in map(Requirement, project["dependencies"]):
        assert pinned[needed.name] in needed.specifier


def test_every_shipped_package_has_its_notice():
    notices = "".join(path.read_text("utf-8") for path in ROOT.glob("resources/licences/*"))
    headings = " ".join(re.findall(r"(.+)\n=+\n", notices))
    assert {pin.name for pin in SHIPPED} <= set(re.findall(r"[\w-]+", headings))


def test_the_build_fails_past_a_size_limit_and_counts_a_linked_file_once(tmp_path):
    build = runpy.run_path(str(ROOT / "packaging" / "build.py"))
    (tmp_path / "library").write_bytes(bytes(2**20 - 1000))
    (tmp_path / "link").symlink_to("library")
    build["check_size"](tmp_path, 2**20)
    (tmp_path / "more").write_bytes(bytes(1001))
    with pytest.raises(SystemExit, match="past the limit of 1 MiB"):
        build["check_size"](tmp_path, 2**20)
