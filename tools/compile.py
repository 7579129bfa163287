"""Makes a copy of the tree in which simulated games run several times as fast.

python -m tools.compile FOLDER; then run training or a benchmark from FOLDER. It needs a C compiler.
"""

import argparse
import re
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from benchmarks import release

_ROOT = Path(__file__).resolve().parents[1]
_HOT = {
    "rules": "core/state core/pieces core/engine core/steps/[!_]* bots/tally bots/suspicion"
    " bots/*_features bots/evaluation bots/default_policy bots/planning bots/determinize"
    " bots/solving bots/goals bots/bounds bots/network bots/value bots/thumb/[!_]*",
    release.PACKAGE: "bots/appraisal bots/judging bots/village bots/outlook bots/habits"
    " bots/planning bots/suspicion",
}
_CLASS_ATTRIBUTES = {
    "optional": "bool",
    "allows_brews": "bool",
    "verb": "Verb",
    "kind": "DecisionKind",
}
_BUILD = """
import sys
from mypyc.build import mypycify
from setuptools import setup
modules = mypycify(sys.argv[1:], opt_level="1", debug_level="0")
setup(packages=[], ext_modules=modules, script_args=["-q", "build_ext", "--inplace"])
"""


def _for_mypyc(source: str) -> str:
    """It takes a dataclass's class attributes for fields, so those of steps become properties."""
    for name, kind in _CLASS_ATTRIBUTES.items():
        attribute = rf"^    {name}(?:: ClassVar\[\w+\])?(?: = (\S+).*)?$"
        method = f'    @property\n    def {name}(self) -> "{kind}":\n        '
        source = re.sub(attribute, partial(_as_property, method), source, flags=re.MULTILINE)
    if '"Verb"' in source:
        source += "\nfrom rules.core.moves import Verb\n"
    return source


def _as_property(method: str, attribute: re.Match[str]) -> str:
    return method + (f"return {attribute[1]}" if attribute[1] else "raise NotImplementedError")


def _build(folder: Path, package: str) -> None:
    paths = [it for name in _HOT[package].split() for it in (folder / package).glob(f"{name}.py")]
    for path in paths:
        path.write_text(_for_mypyc(path.read_text("utf-8")), "utf-8")
    names = [str(path.relative_to(folder)) for path in paths]
    subprocess.run([sys.executable, "-c", _BUILD, *names], cwd=folder, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("data", "tools", "benchmarks", "roanoke_gui", "assets"):
        if not (folder / name).exists():
            (folder / name).symlink_to(_ROOT / name)
    shutil.rmtree(folder / "rules", ignore_errors=True)
    shutil.copytree(_ROOT / "rules", folder / "rules")
    _build(folder, "rules")
    if not (folder / release.PACKAGE).exists():
        release.unpack(folder)
        _build(folder, release.PACKAGE)


if __name__ == "__main__":
    main()
