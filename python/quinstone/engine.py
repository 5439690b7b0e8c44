"""The engine, which holds threads, networks and what earlier searches found."""

from quinstone import _checks, _native
from quinstone.errors import QuinstoneError
from quinstone.record import FilePath


class Network:
    """A .qsn file, or one of KataGo's networks. Any number of engines may share it."""

    def __init__(self, path: FilePath) -> None:
        try:
            self._native = _native.Network(path)
        except QuinstoneError as error:
            raise QuinstoneError(f"{path}: {error}") from None


class Engine:
    """Give one to several calls, and each goes on from what the others found, with no time spent
    on starting. Without one, each call starts afresh. It serves one call at a time.

    Args:
        threads: Only a search on one thread is repeatable.
        memory: Its size in bytes. The default is about 85 MB.
        weights: A network, or its file, in place of the built-in one for the same game.
        networks: False leaves the built-in networks out, so that tables and playouts judge.
    """

    def __init__(
        self,
        *,
        threads: int = 1,
        memory: int | None = None,
        weights: Network | FilePath | None = None,
        networks: bool = True,
    ) -> None:
        if weights is not None and not isinstance(weights, Network):
            weights = Network(weights)
        self._networks = () if weights is None else (weights._native,)
        self._has_built_in = networks
        self._native = _native.Engine(
            _checks.whole("threads", threads, 1, 256),
            _checks.optional("memory", memory, 2**46),
            networks,
            self._networks,
        )

    def stop(self) -> None:
        """From another thread or a callback: the running call returns what it has found so far."""
        self._native.stop()

    def clear(self) -> None:
        """Forgets all earlier searches."""
        self._native.clear()


def _checked(engine: Engine) -> Engine:
    if not isinstance(engine, Engine):
        raise TypeError(f"engine must be an Engine, not {engine!r}")
    return engine


def handle_of(engine: Engine | None) -> _native.Engine:
    return (Engine() if engine is None else _checked(engine))._native


def weights_of(engine: Engine | None) -> tuple[bool, tuple[_native.Network, ...]]:
    """Whether it has the built-in networks, and those that it was given."""
    return (True, ()) if engine is None else (_checked(engine)._has_built_in, engine._networks)
