"""Builds the executable: `pyinstaller build.spec`. See docs/development/building.md."""

# ruff: noqa: F821 (PyInstaller supplies Analysis, EXE, SPECPATH and the like)

import runpy
import shutil
import struct
import subprocess
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

import resvg_py
from packaging.requirements import Requirement
from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(SPECPATH)
MADE = Path(workpath) / "made"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
VERSION = runpy.run_path(ROOT / "roanoke_gui" / "platform" / "version.py")["VERSION"]
FONTS = [
    Requirement(it).name.replace("-", "_") for it in PROJECT["dependencies"] if "fontpkg" in it
]

# What a dependency may import but the game never uses: development tools, and encryption.
LEFT_OUT = [
    "_hashlib", "_pytest", "babel", "bz2", "curses", "hypothesis", "lzma", "mypy", "numpy", "PIL",
    "pkg_resources", "pygments", "pytest", "readline", "rich", "setuptools", "sqlite3", "ssl",
    "tkinter", "unittest",
]  # fmt: skip


def icon_png(side):
    svg = (ROOT / "assets" / "icon.svg").read_text("utf-8")
    return resvg_py.svg_to_bytes(svg, width=side, height=side, skip_system_fonts=True)


def windows_icon():
    sides = (16, 24, 32, 48, 64, 256)
    index, pictures = struct.pack("<HHH", 0, 1, len(sides)), b""
    for side in sides:
        png, offset = icon_png(side), 6 + 16 * len(sides) + len(pictures)
        index += struct.pack("<BBBBHHII", side % 256, side % 256, 0, 0, 1, 32, len(png), offset)
        pictures += png
    return index + pictures


def macos_icon():
    def chunk(kind, contents):
        return kind + struct.pack(">I", 8 + len(contents)) + contents

    sides = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    return chunk(b"icns", b"".join(chunk(kind, icon_png(side)) for kind, side in sides.items()))


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")[:3]), 0)
    words = {
        "ProductName": "Roanoke",
        "FileDescription": "Roanoke",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "OriginalFilename": "roanoke.exe",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    translation = info.VarStruct("Translation", [0x0409, 1200])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([translation])],
    )


def made(name, contents):
    path = MADE / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents)
    return str(path)


def distributions(requirements):
    """Those required at run time, directly or not."""
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            distribution = metadata.distribution(requirement.name)
            yield distribution
            yield from distributions(distribution.requires or ())


def debian_notices(binaries):
    """Of the system's libraries that are bundled, where the system can say."""
    paths = {Path(source).resolve() for _name, source, _kind in binaries}
    patterns = [f"*/{path.name}" for path in paths if path.parts[1] in ("lib", "usr")]
    if patterns and shutil.which("dpkg"):
        owners = subprocess.run(["dpkg", "-S", *patterns], capture_output=True, text=True).stdout
        for package in {line.partition(":")[0] for line in owners.splitlines()}:
            if (notice := Path("/usr/share/doc", package, "copyright")).is_file():
                yield f"system/{package}.txt", notice


def licences(binaries):
    """Pairs of a name in the folder of licences, and the file to put there."""
    yield "Roanoke.txt", ROOT / "LICENSE"
    for path in (ROOT / "docs" / "licences").iterdir():
        yield f"native-libraries/{path.name}", path
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = [path for home in homes if (path := home / "LICENSE.txt").is_file()]
    yield "Python.txt", python[0]
    bootloader = metadata.distribution("pyinstaller")
    for distribution in (bootloader, *distributions(PROJECT["dependencies"])):
        for file in distribution.files:
            if file.name.startswith(("LICEN", "COPYING", "LGPL")) or file.parent.name == "sboms":
                yield f"{distribution.name}/{file.name}", file.locate()
    yield from debian_notices(binaries)


shutil.rmtree(MADE, ignore_errors=True)
analysis = Analysis(
    [str(ROOT / "roanoke_gui" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "assets"), "roanoke_gui/assets"),
        (str(ROOT / "data"), "rules/data"),
        *(file for package in FONTS for file in collect_data_files(package)),
    ],
    # Some modules are imported by name, where PyInstaller cannot see it.
    hiddenimports=[
        *FONTS,
        *(
            ".".join(path.relative_to(ROOT).with_suffix("").parts)
            for package in ("rules", "roanoke_gui")
            for path in (ROOT / package).rglob("[!_]*.py")
        ),
    ],
    excludes=LEFT_OUT,
)
# As roanoke_gui/platform would, if the script's own folder were ever searched.
for name, source, _kind in analysis.pure:
    top = name.partition(".")[0]
    if top in sys.stdlib_module_names and Path(source).is_relative_to(ROOT / "roanoke_gui"):
        sys.exit(f"{source} would stand in for Python's own {name}")
# Every Linux desktop has these, and its graphics drivers need its own, which may be newer.
analysis.binaries = [
    it for it in analysis.binaries if not it[0].startswith(("libstdc++", "libgcc_s"))
]
notices = dict(licences(analysis.binaries))
ico, icns = made("roanoke.ico", windows_icon()), made("roanoke.icns", macos_icon())

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="roanoke",
    console=False,
    icon={"win32": ico, "darwin": icns}.get(sys.platform),
    version=windows_version() if sys.platform == "win32" else None,
    upx=False,  # antivirus programs distrust it
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="roanoke", upx=False)

# Beside the program, where a player looks, rather than among its parts.
for name, source in notices.items():
    copy = Path(folder.name, "licences", name)
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, copy)
if sys.platform == "linux":
    Path(folder.name, "roanoke.png").write_bytes(icon_png(256))  # ELF files hold no icon
    # Python's debugging symbols can be a quarter of the whole. `strip` may break wheels' libraries.
    parts = Path(folder.name, "_internal")
    pythons = [*parts.glob("libpython*"), *parts.glob("python3*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *pythons], check=True)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        [(f"licences/{name}", str(source), "DATA") for name, source in notices.items()],
        name="Roanoke.app",
        icon=icns,
        version=VERSION,
        bundle_identifier="game.roanoke.Roanoke",
        info_plist={
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
        },
    )
