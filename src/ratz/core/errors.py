"""The errors that bad input raises. Each message names the cause and is fit to show to a user."""

STUCK = "This game is stuck: every die lies in the cat row, which is too long to fill. Nobody can win."


class RatzError(ValueError):
    """Bad input of any kind. Commands print it and exit with status 2."""


class IllegalMove(RatzError):
    """A move that the rules don't allow in this position."""


class BoardError(RatzError):
    """A board file that can't be played.

    `code` and `params` let an interface say the same in another language or point at the place.
    """

    def __init__(self, message: str, code: str = "invalid", params: dict[str, object] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.params = params or {}


class PositionError(RatzError):
    """A position that is mistyped or can't exist. `code` and `params` are as for `BoardError`."""

    def __init__(self, cause: str, code: str = "notation", params: dict[str, object] | None = None) -> None:
        super().__init__(cause)
        self.code = code
        self.params = params or {}

    def __str__(self) -> str:
        return f"bad position: {self.args[0]}"


class RecordError(RatzError):
    """A game record that can't be read. `line` counts from 1."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line
