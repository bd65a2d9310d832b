"""On Python 3.11, an exception in an override of a Qt method can crash PySide6.

Until it is caught, an error such as a ZeroDivisionError is only a type and a string there, and
PySide6 6.12 reads that string as an exception object. Catching it once makes it one.
"""

import sys
from collections.abc import Callable
from functools import wraps
from types import FunctionType

from shiboken6 import Shiboken


def protect() -> None:
    """Covers our subclasses of Qt's classes: those that exist, and those imported later."""
    if sys.version_info < (3, 12):
        Shiboken.Object.__init_subclass__ = classmethod(_protect_class)  # type: ignore
        found: list[type] = [Shiboken.Object]
        for each in found:
            _protect_class(each)
            found += each.__subclasses__()


def _protect_class(cls: type) -> None:
    if not cls.__module__.startswith("territoires_gui."):
        return
    qt = [vars(base) for base in cls.__mro__ if base.__module__.startswith("PySide6.")]
    for name, method in list(vars(cls).items()):
        if isinstance(method, FunctionType) and name[0] != "_" and any(name in each for each in qt):
            setattr(cls, name, _catching(method))


def _catching(method: Callable[..., object]) -> Callable[..., object]:
    @wraps(method)
    def override(*arguments: object, **options: object) -> object:
        try:
            return method(*arguments, **options)
        except Exception:
            raise

    return override
