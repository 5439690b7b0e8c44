"""Game records, in every format that the command reads."""

import os
import warnings
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self, TypedDict, Unpack

from quinstone import _checks, _native
from quinstone.board import (
    COLOURS,
    EMPTY,
    MAX_SIZE,
    Board,
    Size,
    hundredths_of,
    rules_named,
    sides_of,
)
from quinstone.errors import QuinstoneError, RecordError, RecordWarning
from quinstone.results import Colour

FilePath = str | os.PathLike[str]

MAX_FILE_BYTES = 256 << 20
WRITABLE = {name: number for number, (name, _, writes) in enumerate(_native.FORMATS) if writes}
FORMAT_OF = {f".{extension}": name for name, extension, _ in _native.FORMATS}
# A folder's text files are seldom games.
RECORD_SUFFIXES = {*FORMAT_OF, ".ugi"} - {".txt"}


class ReadOptions(TypedDict, total=False):
    """These overrule what a file says, but `size` is only for a file that gives none."""

    rules: str
    size: Size
    k: int
    komi: float
    encoding: str


class Node:
    """A position in a record's tree. Indexing it by an SGF property, as in node["C"], gets or sets
    the property's text, which is empty if there is none."""

    def __init__(self, record: "Record", number: int) -> None:
        self._record, self._number = record, number

    def _fields(self) -> tuple[int, int, int, int, int]:
        return self._record._native.node(self._number)

    @property
    def colour(self) -> Colour | None:
        """Who played the move; None if the node has none."""
        return (*COLOURS, None)[self._fields()[3]]

    @property
    def move(self) -> str | None:
        """The move that led here; None if the node has none."""
        *_, colour, point = self._fields()
        return None if colour == EMPTY else self._record._names.name(point)

    @property
    def parent(self) -> "Node | None":
        """None at the root."""
        return Node(self._record, self._fields()[0]) if self._number else None

    @property
    def children(self) -> list["Node"]:
        """The first goes on with the main line, and the others are variations."""
        children, number = [], self._fields()[1]
        while number:
            children.append(Node(self._record, number))
            number = children[-1]._fields()[2]
        return children

    def board(self) -> Board:
        """A new board with this position, and with the moves that led to it."""
        return Board._around(self._record._native.board(self._number))

    def add(self, move: str) -> "Node":
        """The child for a legal move of the side to move, which is added if it is new."""
        board = self.board()
        colour, point = board._native.turn(), board._point(move)
        board.play(move)
        return Node(self._record, self._record._native.add_move(self._number, colour, point))

    def __getitem__(self, name: str) -> str:
        return self._record._native.text(self._number, name)

    def __setitem__(self, name: str, text: str) -> None:
        if "\0" in text:
            raise RecordError("a property cannot hold a null character")
        try:
            self._record._native.set_text(self._number, name, text)
        except QuinstoneError:
            raise RecordError(
                f"{name[:20]!r} cannot be set: a name is in capitals, such as C, and must be none "
                "that decides the game, its stones or its moves"
            ) from None

    __iter__ = None  # or Python would try __getitem__ with 0, 1 and so on

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return self._number

    def __repr__(self) -> str:
        return f"<Node {self.colour} {self.move}>" if self.move else "<Node without a move>"


class Record:
    """A game, with its variations and comments. Iterating it gives the main line's moves as nodes.

    `read` and `records` make one from a file, and `Record(board)` from a board's moves.
    """

    path: Path | None = None
    """The file that it was read from."""

    def __init__(self, board: Board) -> None:
        if not isinstance(board, Board):
            raise TypeError("Record takes a Board; see read for a file, and Record.parse for text")
        self._adopt(_native.Record.of(board._native))

    def _adopt(self, native: _native.Record) -> Self:
        self._native, self._names = native, native.empty_board()
        self._origin = native.origin()
        return self

    @classmethod
    def parse(cls, content: str | bytes, **options: Unpack[ReadOptions]) -> Self:
        """Reads the first game in a file's text or bytes."""
        if isinstance(content, str):
            content, options = content.encode(errors="replace"), options | {"encoding": "utf-8"}
        native = _reader(content, options).next()
        if native is None:
            raise RecordError("there is no game")
        return cls.__new__(cls)._adopt(native)

    @property
    def root(self) -> Node:
        """The start. It has the game's information, such as root["PB"] for Black's name."""
        return Node(self, 0)

    @property
    def black(self) -> str:
        """The player's name, or empty."""
        return self.root["PB"]

    @property
    def white(self) -> str:
        """The player's name, or empty."""
        return self.root["PW"]

    @property
    def result(self) -> str:
        """As the record states it, such as "B+R"; or empty."""
        return self.root["RE"]

    @property
    def format(self) -> str:
        """That it was read from, such as "sgf"."""
        return self._origin[0]

    @property
    def repairs(self) -> tuple[str, ...]:
        """What was guessed or repaired in reading it."""
        return self._origin[1]

    @property
    def is_damaged(self) -> bool:
        """Part of the game could not be read, and the repairs say which."""
        return self._origin[2]

    def board(self, move: int | None = None) -> Board:
        """The position after so many moves of the main line, or else at its end."""
        moves = 2**31 - 1 if move is None else _checks.whole("move", move, 0, len(self))
        return Node(self, self._native.node_after(moves)).board()

    def __len__(self) -> int:
        return self._native.move_count()

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[Node]:
        number = 0
        while number := self._native.node(number)[1]:
            if (node := Node(self, number)).colour:
                yield node

    def _bytes(self, format: str) -> bytes:
        number = list(WRITABLE.values())[_checks.choice("format", format, WRITABLE)]
        content, dropped = self._native.write(number)
        for text in dropped:
            warnings.warn(text, RecordWarning, stacklevel=3)
        return content

    def text(self, format: str = "sgf") -> str:
        """The record as a file would hold it. A `RecordWarning` names what the format drops."""
        return self._bytes(format).decode()

    def save(self, path: FilePath) -> None:
        """Writes a file, in the format of its extension."""
        suffix = Path(path).suffix.lower()
        if FORMAT_OF.get(suffix) not in WRITABLE:
            known = ", ".join(each for each in FORMAT_OF if FORMAT_OF[each] in WRITABLE)
            raise RecordError(f"{path}: the name must end in one of {known}")
        Path(path).write_bytes(self._bytes(FORMAT_OF[suffix]))

    def __getstate__(self) -> tuple[Any, ...]:
        return self._native.write(WRITABLE["sgf"])[0], self.path, self._origin

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        content, self.path, origin = state
        self._adopt(Record.parse(content)._native)._origin = origin

    def __repr__(self) -> str:
        rules, width, height, _ = self._names.describe()
        players = f"{self.black!r} v {self.white!r}, " if self.black or self.white else ""
        return f"<Record {players}{rules} {width}x{height}, {len(self)} moves>"

    def _repr_svg_(self) -> str:
        return self.board().svg


def _guess_encoding(sample: bytes) -> str:
    if not find_spec("chardet"):
        advice = "give an encoding, or install chardet to have it guessed"
        warnings.warn(f"text that is not UTF-8 is read as Latin-1; {advice}", RecordWarning, 2)
        return ""
    import chardet

    return chardet.detect(sample)["encoding"] or ""


def _reader(content: bytes, options: ReadOptions) -> _native.Reader:
    if unknown := options.keys() - ReadOptions.__annotations__:
        raise TypeError(f"a record takes no {', '.join(sorted(unknown))}")
    rules, komi = options.get("rules"), options.get("komi")
    return _native.Reader(
        content,
        None if rules is None else _native.RULES[rules_named(rules)],
        _checks.optional("k", options.get("k"), MAX_SIZE),
        None if komi is None else hundredths_of(komi),
        sides_of(options.get("size")),
        options.get("encoding"),
        _guess_encoding,
    )


def _games_of(path: Path, options: ReadOptions) -> Iterator[Record | RecordError]:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise RecordError(f"the file has more than {MAX_FILE_BYTES >> 20} MiB")
        with path.open("rb") as file:
            content = file.read(path.stat().st_size or MAX_FILE_BYTES + 1)  # a pipe has no size
        reader = _reader(content, options)
    except RecordError as error:
        yield RecordError(f"{path}: {error}")
        return
    while True:
        try:
            native = reader.next()
        except RecordError as error:
            yield RecordError(f"{path}: {error}")
            continue
        if native is None:
            return
        record = Record.__new__(Record)._adopt(native)
        record.path = path
        yield record


def records(
    path: FilePath,
    *,
    on_error: Callable[[RecordError], object] | None = None,
    **options: Unpack[ReadOptions],
) -> Iterator[Record]:
    """Each game of a file, or of all the records in a folder and the folders below it.

    A game that cannot be read raises a `RecordError`. With `on_error`, such as `print`, that is
    passed to it instead, and the other games follow. A damaged game gives what can be read.
    """
    files = [Path(path)]
    if files[0].is_dir():
        found = (each for each in files[0].rglob("*") if each.suffix.lower() in RECORD_SUFFIXES)
        files = sorted(each for each in found if each.is_file() and not each.name.startswith("."))
    for file in files:
        for game in _games_of(file, options):
            if isinstance(game, Record):
                yield game
            elif on_error:
                on_error(game)
            else:
                raise game


def read(path: FilePath, **options: Unpack[ReadOptions]) -> Record:
    """The first game of a file."""
    game = next(_games_of(Path(path), options), RecordError(f"{path}: there is no game"))
    if isinstance(game, RecordError):
        raise game
    return game
