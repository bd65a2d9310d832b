"""Build the standalone app and this system's downloads, in dist/. It needs only Python 3.11+."""

import argparse
import os
import platform
import runpy
import shutil
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
APP = DIST / "territoires"
VERSION = runpy.run_path(str(ROOT / "territoires_gui" / "__init__.py"))["__version__"]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
STEM = f"territoires-{VERSION}-{SYSTEM}-{platform.machine().lower()}"
MIB = 2**20
MOST_UNPACKED, MOST_TAR_XZ = 135 * MIB, 40 * MIB

DESCRIPTION = """common board for Territoires, a fan expansion for 7 Wonders
 Keeps the map, the secret bids, the tribute and the score of a game played
 round a table, in French or English. The 7 Wonders box is needed."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--onefile", action="store_true", help="one portable executable instead")
    one_file = parser.parse_args().onefile
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may run this script
        sys.exit("The build needs Python 3.11 or later.")
    if SYSTEM == "linux" and not all(map(shutil.which, ("objdump", "strip"))):
        sys.exit("The build needs objdump and strip: install binutils.")
    # What is packed must be readable by every user.
    os.umask(0o022)
    DIST.mkdir(exist_ok=True)
    if one_file:
        freeze(BUILD / "onefile", "--", "--onefile")
        suffix = ".exe" if SYSTEM == "windows" else ""
        made = [(BUILD / "onefile" / f"territoires{suffix}").replace(DIST / f"{STEM}{suffix}")]
        run(made[0], "--version")
    else:
        freeze(DIST)
        run(APP / "territoires", "--version")
        shutil.copytree(ROOT / "resources" / "licences", APP / "licences")
        check_size(APP, MOST_UNPACKED)
        packers = {"linux": (tar_xz, deb), "windows": (windows_zip,), "macos": (macos_zip,)}[SYSTEM]
        with ThreadPoolExecutor() as pool:
            made = [APP, *pool.map(lambda pack: pack(), packers)]
    for path in filter(None, made):
        print(f"{size_of(path) / MIB:6.1f} MiB  {path.relative_to(ROOT)}")


def freeze(into: Path, *options: str) -> None:
    """In an environment of its own, so that only the pinned packages can get into the app."""
    environment = BUILD / "venv"
    for leftover in ("venv", "work", "cache"):
        shutil.rmtree(BUILD / leftover, ignore_errors=True)
    run(sys.executable, "-m", "venv", environment)
    python = environment / ("Scripts/python.exe" if SYSTEM == "windows" else "bin/python")
    pip = ("install", "-q", "--disable-pip-version-check", "--no-deps", "--no-compile")
    run(python, "-m", "pip", *pip, "-r", PACKAGING / "requirements.txt")
    run(python, "-m", "pip", "check")
    # By default its cache is shared with every other build on the machine.
    os.environ["PYINSTALLER_CONFIG_DIR"] = str(BUILD / "cache")
    places = ("--workpath", BUILD / "work", "--distpath", into)
    spec = PACKAGING / "territoires.spec"
    run(python, "-m", "PyInstaller", "-y", "--log-level=WARN", *places, spec, *options)


def tar_xz() -> Path:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    path = DIST / f"{STEM}.tar.xz"
    with tarfile.open(path, "w:xz") as archive:
        archive.add(APP, APP.name, filter=anonymous)
    check_size(path, MOST_TAR_XZ)
    return path


def deb() -> Path | None:
    if not shutil.which("dpkg-shlibdeps"):
        print("No .deb is made: that needs dpkg-dev, on Debian or Ubuntu.", file=sys.stderr)
        return None
    work = BUILD / "deb"
    shutil.rmtree(work, ignore_errors=True)
    root = work / "debian" / "territoires"
    app = root / "usr/lib/territoires"
    shutil.copytree(APP, app, symlinks=True)
    icons, linux = ROOT / "resources" / "icons", PACKAGING / "linux"
    for source, target in {
        linux / "territoires.desktop": "applications/territoires.desktop",
        linux / "territoires.xml": "mime/packages/territoires.xml",
        icons / "territoires.png": "icons/hicolor/256x256/apps/territoires.png",
        icons / "territoires.svg": "icons/hicolor/scalable/apps/territoires.svg",
        ROOT / "LICENSE": "doc/territoires/copyright",
    }.items():
        (root / "usr/share" / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, root / "usr/share" / target)
    (root / "usr/share/doc/territoires/licences").symlink_to("../../../lib/territoires/licences")
    (root / "usr/bin").mkdir()
    (root / "usr/bin/territoires").symlink_to("../lib/territoires/territoires")
    (root / "DEBIAN").mkdir()
    architecture = output("dpkg", "--print-architecture")
    control = {
        "Package": "territoires",
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": "The Territoires contributors",
        "Installed-Size": size_of(root) // 1024,
        "Depends": dependencies(work, app),
        # Their triggers register the file type and the icon.
        "Recommends": "desktop-file-utils, hicolor-icon-theme, shared-mime-info",
        "Section": "games",
        "Priority": "optional",
        "Description": DESCRIPTION,
    }
    fields = "".join(f"{name}: {value}\n" for name, value in control.items())
    (root / "DEBIAN/control").write_text(fields, "utf-8")
    path = DIST / f"territoires_{VERSION}_{architecture}.deb"
    output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, path)
    return path


def dependencies(work: Path, app: Path) -> str:
    """Read from what the binaries link. The tool wants the layout of a source package."""
    control = "Source: territoires\n\nPackage: territoires\nArchitecture: any\n"
    (work / "debian/control").write_text(control, "utf-8")
    libraries = [path for path in app.rglob("*.so*") if not path.is_symlink()]
    private = {f"-l{path.parent}" for path in libraries}
    options = ("-O", "--warnings=0", "--ignore-missing-info", *private)
    found = output("dpkg-shlibdeps", *options, app / "territoires", *libraries, cwd=work)
    return found.removeprefix("shlibs:Depends=")


def windows_zip() -> Path:
    return Path(shutil.make_archive(str(DIST / STEM), "zip", DIST, APP.name))


def macos_zip() -> Path:
    # Python's zipfile would lose the bundle's links, and with them its signature.
    path = DIST / f"{STEM}.zip"
    run("ditto", "-c", "-k", "--keepParent", DIST / "Territoires.app", path)
    return path


def size_of(path: Path) -> int:
    files = path.rglob("*") if path.is_dir() else [path]
    return sum(file.lstat().st_size for file in files)


def check_size(path: Path, most: int) -> None:
    if (size := size_of(path)) > most:
        sys.exit(f"{path.name} takes {size / MIB:.1f} MiB, past the limit of {most / MIB:g} MiB.")


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True)


def output(*command: object, cwd: Path = ROOT) -> str:
    return subprocess.check_output(list(map(str, command)), cwd=cwd, text=True).strip()


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(f"The build stopped, for the reason above, at: {' '.join(failure.cmd[:4])}")
