"""The docs lead only to what exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCES = ("rules", "roanoke_gui", "tests", "tools", "benchmarks")


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


def links(page):
    for link in re.findall(r"\]\(([^)\s]+)\)", prose(page)):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_anchor_exists(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) - {target for target, _anchor in links(PAGES[0])} == set()


def test_every_page_that_the_source_names_exists():
    named = {
        name
        for folder in SOURCES
        for path in (ROOT / folder).rglob("*.py")
        for name in re.findall(r"docs/[\w/-]+\.md", path.read_text("utf-8"))
    }
    assert named and [name for name in named if not (ROOT / name).exists()] == []


def test_the_architecture_names_only_paths_that_exist_and_every_layer_and_screen():
    page = prose(ROOT / "docs/development/architecture.md")
    named = set(re.findall(r"`([\w./*-]+(?:/|\.py|\.yaml|\.toml))`", page))
    # The page leaves out the leading folders where the context gives them.
    folders = [ROOT, *(it.parent for top in SOURCES for it in (ROOT / top).rglob("__init__.py"))]
    assert [name for name in named if not any(any(it.glob(name)) for it in folders)] == []
    for parent in ("rules", "roanoke_gui", "roanoke_gui/screens"):
        assert {f"{it.parent.name}/" for it in (ROOT / parent).glob("*/__init__.py")} <= named
