"""An exception that leaves an override of a Qt method can crash PySide6 6.12, so none does.

It happens when the override runs inside another call from Python, as every item's paint does.
"""

import sys
from collections.abc import Callable
from functools import wraps
from types import FunctionType

from shiboken6 import Shiboken


def protect() -> None:
    """Covers our subclasses of Qt's classes: those that exist, and those imported later."""
    Shiboken.Object.__init_subclass__ = classmethod(_protect_class)  # type: ignore
    found: list[type] = [Shiboken.Object]
    for each in found:
        found += each.__subclasses__()
    for each in set(found):
        _protect_class(each)


def _protect_class(cls: type) -> None:
    if not cls.__module__.startswith("territoires_gui."):
        return
    qt = [vars(base) for base in cls.__mro__ if base.__module__.startswith("PySide6.")]
    for name, method in list(vars(cls).items()):
        if isinstance(method, FunctionType) and name[0] != "_" and any(name in each for each in qt):
            setattr(cls, name, _catching(method))


def _catching(method: Callable[..., object]) -> Callable[..., object]:
    unhandled = False if method.__annotations__.get("return") is bool else None

    @wraps(method)
    def override(*arguments: object, **options: object) -> object:
        try:
            return method(*arguments, **options)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return unhandled

    return override
