import re
import struct
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from downloads import macos
from downloads.common import check_size
from tests.launch.process import ROOT

SHIPPED, TOOLS = (
    [Requirement(line) for line in part.splitlines() if not line.startswith("#")]
    for part in (ROOT / "packaging" / "requirements.txt").read_text("utf-8").split("\n\n")
)
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NEEDED = list(map(Requirement, PROJECT["dependencies"]))


def on(system, requirements):
    there = {"sys_platform": system}
    return [each for each in requirements if not each.marker or each.marker.evaluate(there)]


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
def test_every_dependency_is_pinned_to_a_version_that_the_project_allows(system):
    assert all(re.fullmatch(r"==[\d.]+", str(pin.specifier)) for pin in SHIPPED + TOOLS)
    pinned = {pin.name: str(pin.specifier)[2:] for pin in on(system, SHIPPED)}
    for needed in on(system, NEEDED):
        assert pinned[needed.name] in needed.specifier
    for needed in on(system, map(Requirement, PROJECT["optional-dependencies"]["test"])):
        assert needed.name not in pinned or pinned[needed.name] in needed.specifier


def test_on_macos_pip_takes_no_pyside_that_needs_macos_26():
    qt = [needed for needed in on("darwin", NEEDED) if needed.name == "PySide6-Essentials"]
    assert not all("6.12.0" in needed.specifier for needed in qt)


def test_every_shipped_package_has_its_notice():
    notices = "".join(path.read_text("utf-8") for path in ROOT.glob("resources/licences/*"))
    headings = " ".join(re.findall(r"(.+)\n=+\n", notices))
    assert {pin.name for pin in SHIPPED} <= set(re.findall(r"[\w-]+", headings))


@pytest.mark.skipif(sys.platform == "win32", reason="making a link takes a privilege there")
def test_the_build_fails_past_a_size_limit_and_counts_a_linked_file_once(tmp_path):
    (tmp_path / "library").write_bytes(bytes(2**20 - 1000))
    (tmp_path / "link").symlink_to("library")
    check_size(tmp_path, 2**20)
    (tmp_path / "more").write_bytes(bytes(1001))
    with pytest.raises(SystemExit, match="past the limit of 1 MiB"):
        check_size(tmp_path, 2**20)


def mach_o(major, minor, command=0x32):
    version = major << 16 | minor << 8
    fields = (1, version, version, 0) if command == 0x32 else (version, version)
    commands = struct.pack("<II16x", 0x1B, 24)
    commands += struct.pack(f"<II{len(fields)}I", command, 8 + 4 * len(fields), *fields)
    return struct.pack("<8I", 0xFEEDFACF, 0, 0, 6, 2, len(commands), 0, 0) + commands


def universal(*slices):
    table = (struct.pack(">5I", 0, 0, 256 * (at + 1), 256, 8) for at in range(len(slices)))
    header = struct.pack(">II", 0xCAFEBABE, len(slices)) + b"".join(table)
    return b"".join(part.ljust(256, b"\0") for part in (header, *slices))


def test_a_binary_that_needs_a_later_macos_than_we_promise_fails_the_build(tmp_path):
    (tmp_path / "notes.txt").write_text("no binary")
    with pytest.raises(SystemExit, match="No binary"):
        macos.check_minimum(tmp_path)
    (tmp_path / "old.so").write_bytes(mach_o(10, 13, command=0x24))
    (tmp_path / "QtCore").write_bytes(universal(mach_o(13, 0), mach_o(15, 0)))
    macos.check_minimum(tmp_path)
    (tmp_path / "late.so").write_bytes(mach_o(15, 1, command=0x24))
    (tmp_path / "later.dylib").write_bytes(universal(mach_o(13, 0), mach_o(26, 0)))
    with pytest.raises(SystemExit, match=r"but:\n  late.so needs 15.1\n  later.dylib needs 26.0$"):
        macos.check_minimum(tmp_path)


def test_the_macos_that_the_manual_promises_is_the_one_that_the_build_checks():
    promised = macos.OLDEST.removesuffix(".0")
    assert f"| macOS {promised} |" in (ROOT / "docs" / "install.md").read_text("utf-8")


def test_ci_runs_the_readmes_test_command_word_for_word():
    command = re.search(r"(?m)^python3 .*pytest.*$", (ROOT / "README.md").read_text("utf-8"))[0]
    assert f"\n{command} || exit\n" in (ROOT / ".ci" / "run").read_text("utf-8")


def test_the_installer_speaks_each_of_the_apps_languages():
    names = {"de": "German", "en": "English", "es": "Spanish", "fr": "French", "it": "Italian"}
    words = (ROOT / "packaging" / "windows" / "installer-words.nsh").read_text("utf-8")
    spoken = re.findall(r"!insertmacro Words (\w+)", words)
    assert spoken[0] == "English"
    assert {names[path.stem] for path in ROOT.glob("resources/i18n/*.qm")} <= set(spoken)
