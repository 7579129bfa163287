"""The `roanoke` command."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from ipaddress import IPv4Address
from pathlib import Path

from roanoke_gui.app.commands import output
from roanoke_gui.app.commands.arguments import for_check, for_simulate
from roanoke_gui.app.commands.parser import Parser, translate_argparse
from roanoke_gui.platform import language
from roanoke_gui.platform.settings import SETTINGS_FILE, Settings
from roanoke_gui.platform.store import Store
from roanoke_gui.platform.version import VERSION
from roanoke_gui.storage.crash_report import report_crash
from roanoke_gui.ui.drawing.theme import LARGEST_WINDOW, SMALLEST_WINDOW
from rules.base.files import BadInput, printable
from rules.base.language import N_, _

_COMMANDS = (
    ("simulate", for_simulate, N_("play many games between computer players")),
    ("check", for_check, N_("check decks, packs, scenarios, positions and saves")),
)


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,5})\s*[xX×]\s*(\d{1,5})", text.strip()):
        size = int(found[1]), int(found[2])
        if all(SMALLEST_WINDOW[axis] <= size[axis] <= LARGEST_WINDOW[axis] for axis in (0, 1)):
            return size
    least, most = ("x".join(map(str, limit)) for limit in (SMALLEST_WINDOW, LARGEST_WINDOW))
    problem = _("{text} is not a size from {least} to {most}")
    raise argparse.ArgumentTypeError(problem.format(text=repr(text), least=least, most=most))


def _language(text: str) -> str:
    if code := language.nearest(text):
        return code
    problem = _("{text} is not among the languages: {codes}")
    codes = ", ".join(language.codes())
    raise argparse.ArgumentTypeError(problem.format(text=repr(text[:30]), codes=codes))


def _address(text: str) -> tuple[str, int]:
    address, colon, port = text.strip().partition(":")
    with suppress(ValueError):
        number = int(port) if colon else 0
        if not IPv4Address(address).is_unspecified and 0 <= number < 2**16:
            return address, number
    problem = _("{text} is not one address of this computer, such as 192.168.1.20[:8000]")
    raise argparse.ArgumentTypeError(problem.format(text=repr(text[:30])))


def _file(text: str) -> Path:
    if os.path.lexists(text):
        return Path(text).absolute()
    problem = _("{text} is neither a file nor a command ({commands})")
    commands = ", ".join(name for name, *_rest in _COMMANDS)
    raise argparse.ArgumentTypeError(problem.format(text=f"'{printable(text)}'", commands=commands))


def _add_language(parser: Parser) -> None:
    # With no default, so that a command's parser leaves alone what came before the command.
    parser.add_argument(
        "--lang",
        metavar="|".join(language.codes()),
        type=_language,
        default=argparse.SUPPRESS,
        help=_("the language for this run"),
    )


def _choose_language(arguments: Sequence[str]) -> None:
    """Before the other arguments are read, since their help and their errors are in it."""
    # If the settings are damaged, the window says so.
    language.use(Store(lambda _notice: None).read(SETTINGS_FILE, Settings, "").language)
    translate_argparse()
    parser = Parser(prog="roanoke", add_help=False, allow_abbrev=False)
    _add_language(parser)
    if code := getattr(parser.parse_known_args(arguments)[0], "lang", None):
        language.use(code)


def _parser(arguments: Sequence[str]) -> Parser:
    parser = Parser(
        prog="roanoke",
        description=_("A deduction game of witch and hunter, for two."),
        epilog=_("“roanoke FILE” opens a save, a deck or a pack, as if dropped on the window."),
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"roanoke {VERSION}",
        help=_("show the version and exit"),
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--new", metavar=_("SCENARIO"), help=_("start a game: welcome, standard, …"))
    start.add_argument(
        "--position", metavar=_("FILE"), type=Path, help=_("play on from a YAML position")
    )
    start.add_argument("--load", metavar=_("FILE"), type=Path, help=_("play on from a saved game"))
    start.add_argument("--tutorial", action="store_true", help=_("learn the game by playing"))
    parser.add_argument("--seed", metavar="N", type=int, help=_("deal the same --new game again"))
    parser.add_argument(
        "--phones",
        metavar=_("ADDRESS"),
        nargs="?",
        type=_address,
        const=("", 0),
        help=_("play with phones as hands, and print their two links"),
    )
    parser.add_argument(
        "--size", metavar="WxH", type=_size, help=_("the window’s size for this run")
    )
    _add_language(parser)
    parser.set_defaults(run=_open_window, lang=None, files=[])
    # argparse cannot offer both commands and files in the same place.
    if {"-h", "--help", *(name for name, *_rest in _COMMANDS)}.isdisjoint(arguments):
        start.add_argument("files", metavar=_("FILE"), nargs="*", type=_file, default=[])
    else:
        _add_commands(parser)
    return parser


def _add_commands(parser: Parser) -> None:
    commands = parser.add_subparsers(
        title=_("commands, which open no window"), metavar=_("COMMAND")
    )
    for name, add_arguments, summary in _COMMANDS:
        command = commands.add_parser(name, help=_(summary), description=_(summary))
        add_arguments(command)
        _add_language(command)
        command.set_defaults(run=_run_command, command=name)


def _run_command(args: argparse.Namespace) -> int:
    from roanoke_gui.app.commands import check, simulate  # late: the title needs no rules

    return check.run(args) if args.command == "check" else simulate.run(args)


def _open_window(args: argparse.Namespace) -> int:
    if args.seed is not None and args.new is None:
        raise BadInput(_("--seed needs --new"))
    if args.phones and (args.tutorial or args.files):
        raise BadInput(_("--phones goes alone, or with --new, --position or --load"))
    # Imported late, so that --help and the commands load no pygame.
    from roanoke_gui.app.launch import launch

    status = launch(args)
    output.forget_errors()
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    arguments = sys.argv[1:] if arguments is None else arguments
    output.allow_any_letter()
    # The faults that `check` finds are its result, and belong in the same file.
    delivery = output.delivered_at_the_end(errors_with_output="check" in arguments)
    with delivery if output.has_no_console() else nullcontext():
        return _run(arguments)


def _run(arguments: Sequence[str]) -> int:
    _choose_language(arguments)
    args = _parser(arguments).parse_args(arguments)
    try:
        return int(args.run(args))
    except BadInput as error:
        print(f"roanoke: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        print(f"roanoke: {report_crash(error)}", file=sys.stderr)
        return 1
