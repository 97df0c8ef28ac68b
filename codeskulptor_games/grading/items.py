"""`@item`, which makes a test one line of a rubric."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple


class Item(NamedTuple):
    id: str
    title: str
    points: float
    needs: tuple[str, ...] = ()
    hint: str = ""
    hidden: bool = False


def item[Test: Callable[..., None]](
    points: float = 1,
    *,
    id: str = "",
    needs: str | Iterable[str] = (),
    hint: str = "",
    hidden: bool = False,
) -> Callable[[Test], Test]:
    """The id is the test's name without `test_`, and the title is its docstring's first paragraph.

    The cases of a parametrised test share its points equally. An id such as `"{side}_keys"` makes
    an item of each instead, and then the title, the hint and `needs` may name parameters too.
    An item is blocked if one that it needs has earned nothing.
    """
    if not isinstance(points, int | float) or not points >= 0:
        raise TypeError("write @item(points=1), with a number that is not negative")

    def decorate(test: Test) -> Test:
        name = id or test.__name__.removeprefix("test_")
        title = " ".join((inspect.getdoc(test) or name).split("\n\n")[0].split())
        needed = (needs,) if isinstance(needs, str) else tuple(needs)
        vars(test)["rubric_item"] = Item(name, title, points, needed, hint, hidden)
        return test

    return decorate


def item_of(test: object, parameters: Mapping[str, Any]) -> Item | None:
    """The item that one case of a test counts toward."""
    found: Item | None = getattr(test, "rubric_item", None)
    if not found or "{" not in found.id:
        return found
    name, title, hint, *needs = (
        text.format_map(parameters) for text in (found.id, found.title, found.hint, *found.needs)
    )
    return found._replace(id=name, title=title, hint=hint, needs=tuple(needs))
