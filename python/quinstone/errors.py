"""What the package raises, besides Python's own exceptions."""


class QuinstoneError(ValueError):
    """Something that was given cannot be used. The message names the cause."""


class IllegalMoveError(QuinstoneError):
    """A move cannot be read, or cannot be played."""


class RecordError(QuinstoneError):
    """A record cannot be read, replayed or written."""


class GameError(QuinstoneError):
    """A game of your own breaks a promise that the searches rely on."""


class RecordWarning(UserWarning):
    """Part of a record was lost, in reading or in writing it."""
