"""What docs/development/architecture.md says of the source, and that import-linter cannot check."""

import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]


def modules(*folders):
    for folder in folders:
        for path in (ROOT / folder).rglob("*.py"):
            yield path.relative_to(ROOT).as_posix(), ast.parse(path.read_text("utf-8"))


def imports(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]


def test_few_imports_stand_inside_functions():
    late = {
        f"{name}:{node.lineno}"
        for name, tree in modules("rules", "roanoke_gui")
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for node in imports(function)
    }
    assert 0 < len(late) <= 15, sorted(late)


def test_no_test_imports_another():
    found = [
        f"{name}:{node.lineno}"
        for name, tree in modules("tests", "tools", "benchmarks")
        for node in imports(tree)
        if ".test_" in ast.unparse(node)
    ]
    assert found == []


def test_only_the_keyboard_knows_a_keys_code():
    knowing = {
        path.relative_to(ROOT).as_posix()
        for path in (ROOT / "roanoke_gui").rglob("*.py")
        if any(it in path.read_text("utf-8") for it in ("pygame.K_", "pygame.KMOD_"))
    }
    assert knowing == {"roanoke_gui/ui/keyboard.py"}


def test_a_public_class_name_has_one_meaning():
    """No other class has it, and no type alias."""
    classes, defined = set(), defaultdict(list)
    for name, tree in modules("rules", "roanoke_gui"):
        for node in tree.body:
            match node:
                case ast.ClassDef(name=word):
                    classes.add(word)
                    defined[word].append(name)
                case ast.Assign(targets=[ast.Name(id=word)]):
                    defined[word].append(name)
    public = {word: defined[word] for word in classes if not word.startswith("_")}
    assert "Game" in public
    assert {word: files for word, files in public.items() if len(files) > 1} == {}
