"""What can be wrong with a library."""

from hanabi_logs.rules import HanabiLogsError


class LibraryError(HanabiLogsError):
    """The library cannot be read or changed. The message says what to do."""


class UnknownGameError(LibraryError):
    """The library holds no game with this id."""

    def __init__(self, game_id: str) -> None:
        super().__init__(f"the library has no game with the id {game_id}")


class ReadOnlyError(LibraryError):
    """A change was asked of a library that was opened only to be read."""

    def __init__(self) -> None:
        super().__init__("the library is open read-only, so nothing was changed")


class LostManifestError(LibraryError):
    """The folder holds a library's files, but no readable list of them."""


class NoHomeError(LibraryError):
    """The library would be in the user's home folder, and there is none."""

    def __init__(self) -> None:
        super().__init__("there is no home folder; name the library's folder with --library")
