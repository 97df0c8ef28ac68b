"""CodeSkulptor 2's dict and set.

They list small whole numbers ascending and everything else in the order added, and a loop over
one walks a snapshot.
"""

from collections.abc import Iterable, Iterator, MutableSet
from typing import Any, Self

from .text import to_repr

_ARRAY_INDEX_LIMIT = 2**32 - 1  # JavaScript sorts an object's keys below it


def _is_small(key: Any) -> bool:
    is_number = isinstance(key, int | float) and type(key) is not bool
    return is_number and 0 <= key < _ARRAY_INDEX_LIMIT and key % 1 == 0


def _site_order(keys: Iterable[Any]) -> list[Any]:
    listed = list(keys)
    kinds = set(map(type, listed))
    if kinds == {int} and min(listed) >= 0 and max(listed) < _ARRAY_INDEX_LIMIT:
        return sorted(listed)
    if not any(issubclass(kind, int | float) for kind in kinds):
        return listed
    return sorted(filter(_is_small, listed)) + [key for key in listed if not _is_small(key)]


class Dict(dict[Any, Any]):
    __slots__ = ()

    def __iter__(self) -> Iterator[Any]:
        return iter(self.keys())

    def __repr__(self) -> str:
        return "{" + ", ".join(f"{to_repr(k)}: {to_repr(v)}" for k, v in self.items()) + "}"

    def keys(self) -> Any:
        return _site_order(dict.keys(self))

    def values(self) -> Any:
        return list(map(self.__getitem__, self.keys()))

    def items(self) -> Any:
        return [(key, self[key]) for key in self.keys()]

    def itervalues(self) -> Iterator[Any]:
        return iter(self.values())

    def iteritems(self) -> Iterator[Any]:
        return iter(self.items())

    def copy(self) -> Dict:
        return Dict(self)

    iterkeys = __iter__
    has_key = dict.__contains__


class Set(MutableSet[Any]):
    __slots__ = ("_members",)
    _members: dict[Any, None]

    def __init__(self, members: Iterable[Any] = ()) -> None:
        self._members = dict.fromkeys(members._members if isinstance(members, Set) else members)

    def __contains__(self, member: object) -> bool:
        return member in self._members

    def __iter__(self) -> Iterator[Any]:
        return iter(_site_order(self._members))

    def __len__(self) -> int:
        return len(self._members)

    def __repr__(self) -> str:
        return f"set({to_repr(list(self))})"

    def __copy__(self) -> Self:
        return type(self)(self)

    copy = __copy__

    def add(self, member: Any) -> None:
        self._members[member] = None

    def discard(self, member: Any) -> None:
        self._members.pop(member, None)

    def remove(self, member: Any) -> None:
        del self._members[member]

    def pop(self) -> Any:
        if not self._members:
            raise KeyError("pop from an empty set")
        return super().pop()

    def clear(self) -> None:
        self._members.clear()

    def update(self, *others: Iterable[Any]) -> None:
        for other in others:
            self._members.update(dict.fromkeys(other))

    def difference_update(self, *others: Iterable[Any]) -> None:
        for other in others:
            for member in list(other):
                self._members.pop(member, None)

    def intersection_update(self, *others: Iterable[Any]) -> None:
        for other in others:
            kept = other._members if isinstance(other, Set) else set(other)
            self._members = {member: None for member in self._members if member in kept}

    def symmetric_difference_update(self, other: Iterable[Any]) -> None:
        shared = self.intersection(other := Set(other))
        self.update(other)
        self.difference_update(shared)

    def _changed_copy(self, change: Any, *others: Iterable[Any]) -> Set:
        result = Set(self)
        change(result, *others)
        return result

    def union(self, *others: Iterable[Any]) -> Set:
        return self._changed_copy(Set.update, *others)

    def difference(self, *others: Iterable[Any]) -> Set:
        return self._changed_copy(Set.difference_update, *others)

    def intersection(self, *others: Iterable[Any]) -> Set:
        return self._changed_copy(Set.intersection_update, *others)

    def symmetric_difference(self, other: Iterable[Any]) -> Set:
        return self._changed_copy(Set.symmetric_difference_update, other)

    def issubset(self, other: Iterable[Any]) -> bool:
        return self <= Set(other)

    def issuperset(self, other: Iterable[Any]) -> bool:
        return self >= Set(other)


Dict.__name__, Set.__name__ = "dict", "set"
