"""Reasons as a code with numbers, and their English wording from the messages that the page uses too."""

import functools
import json
import re
from importlib import resources
from typing import NamedTuple

# The part of the ICU message format that English needs: {name} and {name, plural, one {…} other {…}}.
_PLURAL = re.compile(r"\{(\w+), plural, one \{([^{}]*)\} other \{([^{}]*)\}\}")


class Reason(NamedTuple):
    code: str
    params: dict[str, int]

    @property
    def text(self) -> str:
        def inflect(plural: re.Match[str]) -> str:
            number = self.params[plural[1]]
            return plural[2 if number == 1 else 3].replace("#", str(number))

        return _PLURAL.sub(inflect, messages()[f"reason.{self.code}"]).format_map(self.params)


def reason(code: str, **params: int) -> Reason:
    return Reason(code, params)


@functools.cache
def messages() -> dict[str, str]:
    catalogue: dict[str, str] = json.loads(resources.files(__package__).joinpath("en.json").read_bytes())
    return catalogue
