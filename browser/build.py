"""Builds the browser edition in `dist/browser`. It needs npm and Node.js, besides the dev tools."""

import json
import shutil
import subprocess
import sys
import tarfile
from base64 import b64encode
from hashlib import sha256, sha512
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PIL import Image, ImageDraw

HERE = Path(__file__).parent
PROJECT, BUILT = HERE.parent, HERE.parent / "dist" / "browser"

PYODIDE = "314.0.8"
PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")

FOR_THE_INSTALLED_PROGRAM = {"ifaddr", "pillow", "platformdirs", "rich", "typer", "uvicorn"}
WORKS_WITHOUT_ITS_C = "markupsafe"
UNUSED = ("_pyrepl", "pydoc_data", "unittest", "wsgiref", "xmlrpc", "pydantic/v1", "opsroom/cli")
"""Large parts of Python and of the packages, which no page imports."""
UNPACKED = ("opsroom", "pydantic_core", "chardet")
"""These load files of their own. The rest are imported from their zip, which is quicker."""


def main():
    shutil.rmtree(BUILT, ignore_errors=True)
    shutil.copytree(HERE / "site", BUILT)
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        runtime = fetch_pyodide(scratch)
        packages, standard = scratch / "packages", scratch / "standard"
        for wheel in fetch_wheels(scratch / "wheels"):
            unpack(wheel, packages)
        with ZipFile(runtime / "python_stdlib.zip") as library:
            library.extractall(standard)
        for unused in (top / name for top in (packages, standard) for name in UNUSED):
            shutil.rmtree(unused, ignore_errors=True)
        for static in sorted(packages.glob("opsroom/*/static")):
            shutil.copytree(static, BUILT / "app" / "static", dirs_exist_ok=True)
        run("node", HERE / "compile.mjs", runtime, packages, standard)
        (BUILT / "pyodide").mkdir()
        for name in RUNTIME:
            shutil.copy(runtime / name, BUILT / "pyodide" / name)
        pack(standard, "pyodide/python_stdlib.zip", lambda top: True)
        pack(packages, "unpacked.zip", lambda top: top in UNPACKED)
        pack(packages, "imported.zip", lambda top: top not in UNPACKED)
    draw_the_icons()
    list_the_files()
    print(f"The browser edition is in {BUILT}")


def run(*command, **more):
    subprocess.run([shutil.which(command[0]) or command[0], *command[1:]], check=True, **more)


def fetch_pyodide(scratch):
    run("npm", "pack", "--silent", f"pyodide@{PYODIDE}", cwd=scratch, stdout=subprocess.DEVNULL)
    archive = scratch / f"pyodide-{PYODIDE}.tgz"
    if b64encode(sha512(archive.read_bytes()).digest()).decode() != PYODIDE_SHA512:
        sys.exit("The Pyodide that npm gave is not the one that is pinned.")
    (runtime := scratch / "pyodide").mkdir()
    with tarfile.open(archive) as package:
        for name in (*RUNTIME, "python_stdlib.zip"):
            (runtime / name).write_bytes(package.extractfile(f"package/{name}").read())
    return runtime


def needed_by(name):
    """The names of all that a package needs in the browser, by its installed metadata."""
    there = {"python_version": PYTHON, "python_full_version": f"{PYTHON}.0", "extra": ""}
    found = set()
    for each in map(Requirement, metadata.requires(name) or ()):
        wanted = canonicalize_name(each.name)
        if wanted not in FOR_THE_INSTALLED_PROGRAM and (
            not each.marker or each.marker.evaluate(there)
        ):
            found |= {wanted, *needed_by(wanted)}
    return found


def fetch_wheels(folder):
    pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
    pinned = (
        "--no-deps",
        "--only-binary",
        ":all:",
        "-c",
        PROJECT / "constraints.txt",
        "-d",
        folder,
    )
    names = sorted(needed_by("opsroom") - {WORKS_WITHOUT_ITS_C})
    run(*pip, "download", *pinned, "--platform", PLATFORM, "--python-version", PYTHON, *names)
    run(*pip, "download", *pinned, WORKS_WITHOUT_ITS_C)
    run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, PROJECT)
    return sorted(folder.glob("*.whl"))


def unpack(path, packages):
    """A wheel's licences go beside the site's own, and its other metadata is left out."""
    with ZipFile(path) as wheel:
        about = [name for name in wheel.namelist() if ".dist-info/" in name and name[-1] != "/"]
        is_native = "-none-any" not in path.name and PLATFORM not in path.name
        for name in (each for each in wheel.namelist() if each not in about):
            if not (is_native and name.endswith((".so", ".pyd", ".c"))) and ".data/" not in name:
                wheel.extract(name, packages)
        licences = [e for e in about if any(word in e.upper() for word in ("LICEN", "COPYING"))]
        if not licences:
            sys.exit(f"{path.name} has no licence in it.")
        text = b"\n\n".join(map(wheel.read, licences))
    (BUILT / "licences" / f"{'-'.join(path.name.split('-')[:2])}.txt").write_bytes(text)


def pack(folder, name, is_wanted):
    """Dates are left out, so that the same sources give the same build."""
    with ZipFile(BUILT / name, "w") as archive:
        for path in sorted(folder.rglob("*")):
            inside = path.relative_to(folder)
            if path.is_file() and is_wanted(inside.parts[0]):
                archive.writestr(ZipInfo(inside.as_posix()), path.read_bytes(), ZIP_DEFLATED, 9)


def draw_the_icons():
    """A home screen wants a bitmap. This is the roundel, with a margin for any mask."""
    icon = Image.new("RGB", (2000, 2000), "#1d2a24")
    pen = ImageDraw.Draw(icon)
    for start, colour in ((-90, "#b8362b"), (30, "#e3b23c"), (150, "#2f5d94")):
        pen.pieslice((250, 250, 1750, 1750), start, start + 120, colour)
    pen.circle((1000, 1000), 400, "#f4eedd")
    pen.line([(1000, 700), (1000, 1000), (1200, 1150)], "#1d2a24", 100, "curve")
    for size in (192, 512):
        icon.resize((size, size), Image.Resampling.LANCZOS).save(BUILT / f"icon-{size}.png")


def list_the_files():
    """The service worker is told every file's digest, so a new build is always a new worker."""
    worker, files = BUILT / "service-worker.js", {}
    for path in sorted(each for each in BUILT.rglob("*") if each.is_file() and each != worker):
        digest = b64encode(sha256(content := path.read_bytes()).digest()).decode()
        files[path.relative_to(BUILT).as_posix()] = {"size": len(content), "sha256": digest}
    build = sha256(json.dumps(files).encode() + worker.read_bytes()).hexdigest()[:12]
    heading = (
        f"const BUILD = {json.dumps(build)};\nconst FILES = {json.dumps(files, indent=1)};\n\n"
    )
    worker.write_text(heading + worker.read_text("utf-8"), "utf-8")


if __name__ == "__main__":
    main()
