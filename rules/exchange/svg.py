"""Rebuilding an SVG from a list of what is allowed, so that it can read no file or address."""

import math
import re
from typing import Final, NoReturn
from xml.etree.ElementTree import Element, SubElement, tostring
from xml.parsers import expat

from rules.base.files import MOST_DEPTH, BadInput, at_line, printable
from rules.base.language import _

MOST_SHAPES: Final = 1_000  # once references are expanded
SHAPES_PER_LAYER: Final = 10  # what is clipped, masked or faded is drawn apart, which is slow
MOST_EXPANDED_BYTES: Final = 1024 * 1024
MOST_ASPECT: Final = 4

_SVG: Final = "http://www.w3.org/2000/svg"
_XLINK_HREF: Final = "http://www.w3.org/1999/xlink href"
_GRADIENTS: Final = ("linearGradient", "radialGradient")
_ALLOWED: Final = (
    "svg", "g", "defs", "symbol", "use", "path", "rect", "circle", "ellipse", "line", "polyline",
    "polygon", "clipPath", "mask", "stop", "style", *_GRADIENTS,
)  # fmt: skip
_UNDRAWN: Final = ("title", "desc", "metadata")
_URL: Final = re.compile(r"url\s*+\([\s'\"]*+([^'\")]*)", re.IGNORECASE)
# Escapes and comments could hide an address. The rest can take any time to draw.
_FORBIDDEN_STYLE: Final = re.compile(
    r"\\|/\*|@\w*|(?:filter|stroke-dasharray)\s*+:(?!\s*none)|(?:mask|clip-path)\s*+:\s*+inherit",
    re.IGNORECASE,
)
_LAYERED: Final = re.compile(r"(?<!-)(?:opacity\s*+:\s*+0?\.|(?:mask|clip-path)\s*+:\s*+url)")
# No quotes or brackets in which a brace could hide.
_PLAIN: Final = r"""(?:[^'"()\[\]{}]|\((['"]?)[^'"(){}]*+\1\))"""
_PLAIN_SHEET: Final = re.compile(rf"(?:[\w\s.#,*>:-]*+\{{{_PLAIN}*+\}})*+\s*")
_CSS_COMMENT: Final = re.compile(r"/\*.*?(?:\*/|$)", re.DOTALL)


def checked_svg(raw: bytes, source: str) -> bytes:
    root = _Reader(source).read(raw)
    _refuse_bombs(root, source)
    _size_by_view_box(root, source)
    root.set("xmlns", _SVG)
    return tostring(root, encoding="unicode").encode()


class _Reader:
    def __init__(self, source: str) -> None:
        self._source = source
        self._document = Element("document")
        self._open: list[Element | None] = [self._document]  # None is being left out
        self._parser = expat.ParserCreate(namespace_separator=" ")
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text
        self._parser.EntityDeclHandler = lambda *_details: self._refuse("<!ENTITY>")
        self._parser.AttlistDeclHandler = lambda *_details: self._refuse("<!ATTLIST>")
        self._parser.buffer_text = True

    def read(self, raw: bytes) -> Element:
        try:
            self._parser.Parse(raw, True)
        except BadInput:
            raise
        except (expat.ExpatError, ValueError, LookupError) as error:
            problem = _("{file}: is not valid SVG: {cause}")
            raise BadInput(problem.format(file=self._place(), cause=error)) from None
        root = self._document.find("svg")
        if root is None:
            raise BadInput(_("{file}: is not an SVG picture").format(file=self._source))
        return root

    def _place(self) -> str:
        return at_line(self._source, self._parser.CurrentLineNumber - 1)

    def _refuse(self, what: str) -> NoReturn:
        problem = _("{file}: a picture may not use {what}; keep to plain shapes, or use a PNG")
        raise BadInput(problem.format(file=self._place(), what=printable(what[:60])))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if len(self._open) > MOST_DEPTH:
            raise _too_intricate(self._source)
        namespace, _space, tag = name.rpartition(" ")
        parent = self._open[-1]
        if parent is None or namespace not in ("", _SVG) or tag in _UNDRAWN:
            self._open.append(None)
            return
        if tag not in _ALLOWED:
            self._refuse(f"<{tag}>")
        kept = {}
        for key, value in attributes.items():
            if key in ("href", _XLINK_HREF):
                self._must_be_local(value)
                kept["href"] = value
            elif " " not in key:  # the others are an editor's own notes
                self._check_style(f"{key}:{value}")
                kept[key] = value
        self._open.append(SubElement(parent, tag, kept))

    def _text(self, text: str) -> None:
        element = self._open[-1]
        if element is not None and element.tag == "style":
            element.text = (element.text or "") + text

    def _end(self, _name: str) -> None:
        element = self._open.pop()
        if element is not None and element.text:
            element.text = _CSS_COMMENT.sub(" ", element.text)
            self._check_style(element.text)

    def _check_style(self, text: str) -> None:
        if forbidden := _FORBIDDEN_STYLE.search(text):
            self._refuse(forbidden[0].rstrip(":"))
        for address in _URL.findall(text):
            self._must_be_local(address)

    def _must_be_local(self, address: str) -> None:
        if not re.fullmatch(r"#[\w.:-]+\s*", address):
            problem = _("{file}: a picture may not refer to anything outside itself: {address}")
            raise BadInput(problem.format(file=self._place(), address=printable(address[:60])))


def _references(element: Element) -> list[str]:
    addresses = [found for value in element.attrib.values() for found in _URL.findall(value)]
    return [address[1:].strip() for address in (*addresses, element.get("href")) if address]


def _references_by_selector(root: Element) -> dict[str, set[str]]:
    """The clips and masks that style sheets name. A rule that is not plain may apply to all."""
    layers = {each.get("id") for each in root.iter() if each.tag not in _GRADIENTS}
    found: dict[str, set[str]] = {}
    for sheet in (each.text or "" for each in root.iter("style")):
        plain = _PLAIN_SHEET.fullmatch(sheet)
        for rule in sheet.split("}") if plain else [sheet]:
            selectors = {it.strip() for it in rule.partition("{")[0].split(",")}
            names = {address[1:].strip() for address in _URL.findall(rule)} & layers
            simple = plain and all(re.fullmatch(r"[.#]?[\w-]+", it) for it in selectors)
            for selector in selectors if simple and len(names) < 3 else ["*"]:
                found.setdefault(selector, set()).update(filter(None, names))
    return found


def _refuse_bombs(root: Element, source: str) -> None:
    """Walk the picture as a renderer would, following every reference, within a budget."""
    by_id: dict[str | None, list[Element]] = {}
    for element in root.iter():
        by_id.setdefault(element.get("id"), []).append(element)
    styled = _references_by_selector(root)
    waiting, shapes, size = [(root, 0)], 1, 0
    while waiting:
        element, depth = waiting.pop()
        size += sum(map(len, element.attrib.values()))
        classes = (f".{name}" for name in element.get("class", "").split())
        selectors = {"*", element.tag, f"#{element.get('id')}", *classes}
        layers = [name for selector in selectors for name in styled.get(selector, ())]
        if layers or any(_LAYERED.search(f"{key}:{value}") for key, value in element.items()):
            shapes += SHAPES_PER_LAYER - 1
        referred = (by_id.get(name, []) for name in (*_references(element), *layers))
        for group in (list(element), *referred):
            shapes += len(group)
            if shapes > MOST_SHAPES or size > MOST_EXPANDED_BYTES or depth > MOST_DEPTH:
                raise _too_intricate(source)
            waiting += [(each, depth + 1) for each in group]


def _too_intricate(source: str) -> BadInput:
    problem = _("{file}: is too intricate; the limit is {shapes} shapes, {levels} levels deep")
    return BadInput(problem.format(file=source, shapes=MOST_SHAPES, levels=MOST_DEPTH))


def _size_by_view_box(root: Element, source: str) -> None:
    """Leave the size in pixels to the window."""
    sides = [root.attrib.pop(key, "").removesuffix("px") for key in ("width", "height")]
    box = root.get("viewBox", "").replace(",", " ").split() or ["0", "0", *sides]
    try:
        left, top, width, height = map(float, box)
    except ValueError:
        left = top = width = height = 0
    if not math.isfinite(left + top + width + height) or min(width, height) < 1:
        raise BadInput(_("{file}: needs a viewBox, or a size in pixels").format(file=source))
    if max(width, height) > min(width, height) * MOST_ASPECT:
        problem = _("{file}: one side may be at most {limit} times the other")
        raise BadInput(problem.format(file=source, limit=MOST_ASPECT))
    root.set("viewBox", f"{left:g} {top:g} {width:g} {height:g}")
