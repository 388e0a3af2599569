"""Named tuples that have further fields outside the tuple, as `os.stat_result` has."""

from typing import Any, ClassVar, Self


class ExtraFields:
    """A base for a subclass of a named tuple. The fields in `_extra_fields` are read by name only.

    They take no part in unpacking, comparing or hashing, so code that knows only the tuple goes on working.
    Each has its default as a class attribute, and the subclass's `__new__` puts other values into `__dict__`.
    """

    _extra_fields: ClassVar[tuple[str, ...]]

    def _replace(self, /, **changes: Any) -> Self:
        fields = self._all_fields()
        if unknown := [name for name in changes if name not in fields]:
            raise ValueError(f"Got unexpected field names: {unknown}")
        return type(self)(**fields | changes)

    __replace__ = _replace

    def _all_fields(self) -> dict[str, Any]:
        names = (*getattr(self, "_fields", ()), *self._extra_fields)
        return {name: getattr(self, name) for name in names}

    def __repr__(self) -> str:
        shown = (
            f"{name}={value!r}"
            for name, value in self._all_fields().items()
            if name not in self._extra_fields or value != getattr(type(self), name)
        )
        return f"{type(self).__name__}({', '.join(shown)})"

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed: use _replace")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed: use _replace")
