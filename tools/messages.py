"""Every message that a player can read, gathered from the source and the data."""

import ast
from collections import defaultdict
from functools import cache
from pathlib import Path

from babel.messages import Catalog

from rules.content.library import bundled_packs, stock_library
from rules.lessons.loading import lesson_strings

ROOT = Path(__file__).resolve().parents[1]
# The functions of rules/base/language.py: whether each takes a context, and how many texts.
MARKERS = {
    "_": (False, 1),
    "N_": (False, 1),
    "ngettext": (False, 2),
    "pgettext": (True, 1),
    "npgettext": (True, 2),
}
# The functions that give a noun, and the context of its forms.
NOUN_CONTEXTS = {
    "seat_name": "seat",
    "opponent_name": "seat",
    "villager_name": "villager",
    "card_name": "card",
    "card_names": "card",
    "colour_name": "colour",
    "type_name": "type",
    "amount": "unit",
    "unit": "unit",
}


@cache
def template():
    catalog = Catalog()
    for path in _sources():
        for line, context, message, comments in marked_in(path.read_text("utf-8")):
            place = (path.relative_to(ROOT).as_posix(), line)
            catalog.add(message, locations=[place], auto_comments=comments, context=context)
    for context, place, messages in _data():
        for message in filter(None, messages):
            catalog.add(message, locations=[(place, None)], context=context)
    return catalog


def marked_in(source):
    """Babel's own extractor would miss what is inside an f-string, before Python 3.12."""
    lines = source.split("\n")
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda it: (it.lineno, it.col_offset)):
        if marker := MARKERS.get(getattr(call.func, "id", getattr(call.func, "attr", None))):
            has_context, count = marker
            given = call.args[: has_context + count]
            if all(isinstance(it, ast.Constant) for it in given):
                texts = [it.value for it in given]
                context = texts.pop(0) if has_context else None
                comments = lines[call.lineno - 2].split("# TRANSLATORS: ")[1:]
                yield call.lineno, context, tuple(texts) if count > 1 else texts[0], comments


def _sources():
    """In the same order on every system."""
    for package in ("rules", "roanoke_gui"):
        yield from sorted((ROOT / package).rglob("*.py"), key=Path.as_posix)


def _data():
    library = stock_library()

    def described(entries):
        return [text for entry in entries for text in (entry.name, entry.summary)]

    yield "villager", "data", [villager.name for villager in library.villagers.values()]
    yield "card", "data", [card.name for card in library.cards.values()]
    flavoured = (*library.villagers.values(), *library.cards.values())
    yield "flavour", "data", [it.flavour for it in flavoured]
    yield "scenario", "data", described((*library.scenarios.values(), *library.chapters.values()))
    characters, chapters = library.characters.values(), library.chapters.values()
    yield "campaign", "data", described((*library.campaigns.values(), *characters))
    yield "campaign", "data", [text for it in characters for text in it.remarks.values()]
    yield "campaign", "data", [text for it in chapters for text in (it.before, it.after)]
    yield "campaign", "data", [it.feat.name for it in chapters if it.feat]
    yield "deck", "data", described(library.decks.values())
    yield "pack", "data", described(bundled_packs())
    yield "lesson", "data", lesson_strings()


def noun_contexts(message, placeholder):
    """Those of the nouns that the source puts in a placeholder; None if it is anything else."""
    contexts = set()
    for file, line in message.locations:
        # The nearest code that fills in a placeholder of this name is taken to fill in this one.
        given = next(filter(None, (it.get(placeholder) for it in _scopes(ROOT / file, line))), None)
        if not given or not all(given):
            return None
        contexts = contexts.union(*given)
    return contexts


def _scopes(path, line):
    if line is None:
        return
    functions = _functions(path)
    yield from (_arguments(it, path) for it in functions if it.lineno <= line <= it.end_lineno)
    for files in ([path], path.parent.glob("*.py"), _imported_by(path)):
        merged = defaultdict(list)
        for file in files:
            for function in _functions(file):
                for name, given in _arguments(function, file).items():
                    merged[name] += given
        yield merged


def _imported_by(path):
    for node in ast.parse(path.read_text("utf-8")).body:
        if isinstance(node, ast.ImportFrom):
            file = ROOT.joinpath(*node.module.split(".")).with_suffix(".py")
            yield from [file] if file.exists() else []


@cache
def _functions(path):
    nodes = ast.walk(ast.parse(path.read_text("utf-8")))
    return [node for node in nodes if isinstance(node, ast.FunctionDef)]


@cache
def _arguments(function, path):
    """For each keyword that it passes to `say` or `format`, the noun contexts of each value."""
    variables, arguments = {}, defaultdict(list)
    for node in ast.walk(function):
        match node:
            case ast.Assign([ast.Name(name)], value):
                variables[name] = value
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
                variables |= dict(zip(map(ast.unparse, names), values, strict=False))
    for node in ast.walk(function):
        match node:
            case ast.Call(ast.Name("say") | ast.Attribute(attr="format"), _, keywords):
                for keyword in keywords:
                    arguments[keyword.arg].append(_nouns_in(keyword.value, variables, path))
    return arguments


def _nouns_in(value, variables, path):
    match value:
        case ast.Call(ast.Name(name)) if name in NOUN_CONTEXTS:
            return {NOUN_CONTEXTS[name]}
        case ast.Call(ast.Name("reduce"), [_joining, ast.ListComp(each)]):
            return _nouns_in(each, variables, path)
        case ast.Call(ast.Name(name)):
            helpers = (it for it in _functions(path) if it.name == name)
            results = [
                it for f in helpers for it in ast.walk(f) if isinstance(it, ast.Return) and it.value
            ]
            return _nouns_in(results[0].value, {}, path) if results else set()
        case ast.Name(name) if name in variables:
            others = {other: it for other, it in variables.items() if other != name}
            return _nouns_in(variables[name], others, path)
        case ast.BoolOp(ast.And(), [*_, last]):
            return _nouns_in(last, variables, path)
        case ast.IfExp(_, one, other):
            return _nouns_in(one, variables, path) | _nouns_in(other, variables, path)
    return set()
