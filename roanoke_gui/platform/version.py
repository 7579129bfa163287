"""The program's version. pyproject.toml and build.spec take it from here."""

VERSION = "1.0.0"
