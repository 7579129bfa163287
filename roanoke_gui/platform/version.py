"""The program's version, which pyproject.toml sets."""

from importlib.metadata import PackageNotFoundError, version


def installed_version() -> str:
    try:
        return version("roanoke")
    except PackageNotFoundError:
        return "(not installed)"
