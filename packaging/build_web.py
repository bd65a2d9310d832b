"""Build the site on which a tablet plays alone, in dist/web. It needs Python 3.11+ and Node.js."""

import argparse
import base64
import gzip
import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from downloads.common import PACKAGING, ROOT, VERSION, run

WEB, WORK = PACKAGING / "web", ROOT / "build" / "web"
MOST_DOWNLOAD = 12_000_000
PIP = (sys.executable, "-m", "pip", "-q", "--disable-pip-version-check")
PLATFORM = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:")
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm", ".json": "application/json"}
NIGHT = "#10222b"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", help="default: dist/")
    dist = parser.parse_args().into.resolve()
    gather()
    files = assemble()
    site = dist / "web"
    shutil.rmtree(site, ignore_errors=True)
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)
    size = sum(min(len(each), len(gzip.compress(each, 6))) for each in files.values())
    if size > MOST_DOWNLOAD:
        sys.exit(f"The site takes {size / 1e6:.1f} MB, past the limit of {MOST_DOWNLOAD / 1e6:g}.")
    shutil.make_archive(str(dist / f"territoires-{VERSION}-web"), "zip", site)
    print(f"{size / 1e6:6.2f} MB compressed  {site}")


def gather() -> None:
    """Our wheel and its pinned packages, for Pyodide and for this Python, which words the page."""
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        sys.exit("The build needs Node.js 18 or later, and npm.")
    shutil.rmtree(WORK, ignore_errors=True)
    (WORK / "python").mkdir(parents=True)
    run(npm, "ci", "--prefix", WEB, "--no-audit", "--no-fund", "--silent")
    run(*PIP, "wheel", "--no-deps", "-w", WORK, ROOT)
    install = (*PIP, "install", "--no-compile", "-c", PACKAGING / "requirements.txt", "--target")
    run(*install, WORK / "packages", *PLATFORM, "pydantic")
    run(*install, WORK / "here", "pydantic", "font-source-sans-pro", "font-source-serif-pro")
    for folder in ("packages", "here"):
        shutil.unpack_archive(next(WORK.glob("*.whl")), WORK / folder, "zip")
    run(node, WEB / "in_pyodide.js", WEB / "pack.py", WORK)


def assemble() -> dict[str, bytes]:
    """The page that the computer serves, with Python beside it. By path in the site."""
    sys.path.insert(0, str(WORK / "here"))
    from territoires_gui.phones.site import File, edition, page, page_files
    from territoires_gui.wording import web_pages

    files = page_files()
    for name, content in python().items():
        files[f"python/{name}"] = File(TYPES.get(Path(name).suffix, "application/zip"), content)
    files["icons/square.png"] = File("image/png", (WEB / "icon.png").read_bytes())
    files["licences.txt"] = File("text/plain; charset=utf-8", licences())
    # An installed app's manifest keeps its address, and so it lies outside the edition.
    name = edition(files | {"build": File("", Path(__file__).read_bytes())})
    reasons = {
        "old": web_pages.too_old,
        "insecure": web_pages.insecure,
        "locked": web_pages.no_webassembly,
    }
    index = page(files, f"{name}/", reasons)
    worker = files.pop("web/offline/service_worker.js").body
    files = {f"{name}/{path}": file for path, file in files.items()}
    files["manifest.json"] = File(TYPES[".json"], json.dumps(manifest(name)).encode())
    listed = [
        {"path": path, "type": file.type, "integrity": digest(file.body), "size": len(file.body)}
        for path, file in files.items()
    ]
    site = json.dumps({"edition": name, "files": listed})
    return {path: file.body for path, file in files.items()} | {
        "index.html": on_its_own(index.body.decode(), index.policy).encode(),
        "service_worker.js": f"const SITE = {site};\n".encode() + worker,
    }


def python() -> dict[str, bytes]:
    package = WEB / "node_modules" / "pyodide"
    paths = (*(package / name for name in RUNTIME), *sorted((WORK / "python").iterdir()))
    lock = json.loads((package / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {p.name: p.read_bytes() for p in paths} | {
        "pyodide-lock.json": json.dumps(lock).encode()
    }


def licences() -> bytes:
    ours = [
        ROOT / "resources" / "licences" / f"{name}.txt"
        for name in ("territoires", "python", "libraries", "fonts")
    ]
    return b"\n\n".join(path.read_bytes() for path in (ours[0], WEB / "pyodide.txt", *ours[1:]))


def manifest(edition: str) -> dict[str, Any]:
    square = {"src": f"{edition}/icons/square.png", "sizes": "512x512", "type": "image/png"}
    return {
        "name": "Territoires",
        "start_url": ".",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": [
            square | {"src": f"{edition}/icons/territoires.png", "sizes": "256x256"},
            square,
            square | {"purpose": "maskable"},
        ],
    }


def on_its_own(page: str, policy: str) -> str:
    """A host sends no policy, so the page holds its own, which cannot speak of frames."""
    policy = policy.replace("frame-ancestors 'none'", "worker-src 'self'")
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}" />'
        '<link rel="manifest" href="../manifest.json" />'
    )
    return (
        page.replace("<html>", "<html data-alone>")
        .replace("<script>", f"{head}<script>", 1)
        .replace('touch-icon" href="icons/territoires', 'touch-icon" href="icons/square')
    )


def digest(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(f"The build stopped, for the reason above, at: {' '.join(failure.cmd[:6])}")
