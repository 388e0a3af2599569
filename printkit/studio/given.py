"""The values that come with a request, each checked for its type."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from starlette.exceptions import HTTPException

Choice = TypeVar("Choice")
Json = dict[str, Any]


def bad_request(name: str) -> HTTPException:
    """Our own page never causes it, so it is not worded for the user."""
    return HTTPException(400, f"bad {name}")


class Given:
    def __init__(self, values: Mapping[str, object]) -> None:
        self._values = values

    @classmethod
    def from_json(cls, text: str | bytes) -> "Given":
        try:
            values = json.loads(text)
        except (ValueError, RecursionError):
            values = None
        if not isinstance(values, dict):
            raise bad_request("JSON")
        return cls(values)

    def has(self, name: str) -> bool:
        return self._values.get(name) is not None

    def flag(self, name: str) -> bool:
        return self._values.get(name) is True

    def text(self, name: str) -> str:
        if not isinstance(value := self._values.get(name), str):
            raise bad_request(name)
        return value

    def optional_text(self, name: str) -> str | None:
        """None also for an empty one."""
        return (self.has(name) and self.text(name)) or None

    def text_list(self, name: str) -> list[str]:
        values = self._values.get(name, [])
        if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
            raise bad_request(name)
        return values

    def table(self, name: str) -> Json:
        if not isinstance(values := self._values.get(name, {}), dict):
            raise bad_request(name)
        return values

    def each(self, name: str) -> "list[Given]":
        values = self._values.get(name)
        if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
            raise bad_request(name)
        return list(map(Given, values))

    def choice(self, name: str, known: Iterable[Choice]) -> Choice:
        """In a query, a number comes as its text."""
        for choice in known:
            if str(choice) == str(self._values.get(name)):
                return choice
        raise bad_request(name)

    def number(self, name: str) -> float:
        return _finite(name, self._values.get(name))

    def numbers(self, name: str, count: int | None = None) -> list[float]:
        values = self._values.get(name)
        if not isinstance(values, list) or count not in (None, len(values)):
            raise bad_request(name)
        return [_finite(name, value) for value in values]


def _finite(name: str, value: object) -> float:
    if not isinstance(value, int | float) or not abs(value) < 1e15:
        raise bad_request(name)
    return value
