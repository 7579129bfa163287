"""A pack's pictures read nothing outside themselves, and cannot be made to take for ever."""

import struct
import zlib
from contextlib import suppress

import pytest
import resvg_py
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.base.files import BadInput
from rules.exchange.collection import load_collection
from rules.exchange.pictures import checked_png
from rules.exchange.svg import checked_svg

SQUARE = '<rect id="a" width="8" height="8" fill="red"/>'


def svg(body, size='viewBox="0 0 8 8"', prologue=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return f"{prologue}<svg {spaces} {size}>\n{body}</svg>".encode()


def rendered(raw):
    return bytes(resvg_py.svg_to_bytes(svg_string=raw.decode(), width=8, skip_system_fonts=True))


def test_what_a_drawing_program_saves_looks_the_same_once_checked():
    raw = svg(
        '<metadata><e:work xmlns:e="urn:editor" e:file="old.svg"/></metadata>'
        "<style>/* a note */ .k{fill:url(#g);stroke-dasharray:none}</style>"
        '<linearGradient id="g"><stop stop-color="gold"/></linearGradient>'
        f'<defs>{SQUARE}</defs><use x:href="#a"/><circle class="k" r="5"/>',
        size='width="8px" height="8"',
        prologue='<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">',
    )
    checked = checked_svg(raw, "a.svg")
    assert b"old.svg" not in checked
    assert b"dtd" not in checked
    assert rendered(checked) == rendered(raw.partition(b'dtd">')[2]) != rendered(svg(SQUARE))


@pytest.mark.parametrize("address", ["#c", '"#c"'])
def test_a_style_sheet_may_clip(address):
    sheet = f"<style>.k, .j {{clip-path:url({address});fill:red}}</style>"
    raw = svg(
        f'{sheet}<clipPath id="c"><rect width="4" height="4"/></clipPath><circle class="k" r="7"/>'
    )
    assert rendered(checked_svg(raw, "a.svg")) == rendered(raw) != rendered(svg(""))


USES = ["<use href='#a" + "a" * level + "'/>" for level in range(8)]
DOUBLINGS = "".join(f'<g id="aa{"a" * level}">{use * 9}</g>' for level, use in enumerate(USES))


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (svg('<image href="../other.png"/>'), "line 2: a picture may not use <image>"),
        (svg('<filter><feImage href="other.png"/></filter>'), "<filter>"),
        (svg("<script/>"), "<script>"),
        (svg("<text>a</text>"), "<text>"),
        (svg('<use x:href="other.svg#a"/>'), "outside itself: other.svg#a"),
        (svg('<use href="&#111;ther.svg"/>'), "outside itself: other.svg"),
        (svg("<g fill=\"URL( 'other.svg#a')\"/>"), "outside itself"),
        (svg('<g style="fill:u\\72l(other.svg)"/>'), "may not use"),
        (svg('<style>@import "other.css";</style>'), "@import"),
        (svg("<style>g{fill:ur<![CDATA[l(other.svg)]]>}</style>"), "outside itself"),
        (svg('<g filter="blur(99)"/>'), "filter"),
        (svg("&e;", prologue='<!DOCTYPE svg [<!ENTITY e SYSTEM "other.txt">]>'), "ENTITY"),
        (svg(SQUARE + DOUBLINGS), "too intricate"),
        (svg('<g id="a"><use href="#a"/></g>'), "too intricate"),
        (svg('<mask id="m"/><style>*{mask:url(#m)}</style>'), "too intricate"),
        (svg('<mask id="m" class="k"/><style>.k{mask:url(#m)}</style>'), "too intricate"),
        (svg('<mask id="m"/><style>*{a:"}.k{";mask:url(#m)}</style>'), "too intricate"),
        (svg('<g opacity=".5"/>' * 101), "too intricate"),
        (svg("<g>" * 5000), "too intricate"),
        (svg("", size='viewBox="0 0 1 99999"'), "times the other"),
        (svg("", size='viewBox="0 0 nan inf"'), "needs a viewBox"),
        (svg("<g>"), "not valid SVG"),
        (b"<html/>", "<html>"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_svg_is_refused(raw, cause):
    with pytest.raises(BadInput, match=cause):
        checked_svg(raw, "a.svg")


def chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def png(width, height, extra=b""):
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(b"\0\0"))
    return b"\x89PNG\r\n\x1a\n" + header + extra + pixels + chunk(b"IEND", b"")


def test_a_png_keeps_only_its_pixels():
    assert checked_png(png(1, 1, chunk(b"zTXt", b"note")) + b"tail", "a.png") == png(1, 1)


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (png(60_000, 60_000), "2048 pixels"),
        (png(0, 1), "times the other"),
        (png(1, 1)[:-5], "damaged"),
        (png(1, 1).replace(b"IDAT", b"IDAX"), "damaged"),
        (svg(SQUARE), "not a PNG"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_png_is_refused(raw, cause):
    with pytest.raises(BadInput, match=cause):
        checked_png(raw, "a.png")


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.booleans(), st.integers(0, 220), st.integers(0, 4), st.binary(max_size=4))
def test_a_damaged_picture_is_refused_or_stays_sound(is_svg, at, lost, scrap):
    raw, checked = (
        (svg(f'{SQUARE}<use href="#a"/>'), checked_svg) if is_svg else (png(1, 1), checked_png)
    )
    once = None
    with suppress(BadInput):
        once = checked(raw[:at] + scrap + raw[at + lost :], "a")
    assert once is None or checked(once, "a") == once


def test_the_bundled_pictures_which_are_read_unchecked_would_pass_and_look_the_same(tmp_path):
    pictures = load_collection(tmp_path).pictures
    assert pictures
    for key, picture in pictures.items():
        assert rendered(checked_svg(picture.data, str(key))) == rendered(picture.data), key
