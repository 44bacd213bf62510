"""One cache for all that is worked out from a map, bounded by bytes. The least recently used goes first."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar, cast

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

MOST_BYTES = 7_000_000
KEY_BYTES = 600


class Cache:
    def __init__(self) -> None:
        self.bytes = 0
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._lock = Lock()

    def __call__(
        self, size: Callable[[Any], int] = lambda _: 0
    ) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
        """A decorator. `size` gives the bytes of a result. The first argument is large, so its `key` stands for it."""

        def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
            @wraps(function)
            def lookup(large: Any, *rest: Any) -> Any:
                key = function, large.key, rest
                with self._lock:
                    if entry := self._entries.get(key):
                        self._entries.move_to_end(key)
                        return entry[0]
                result = cast("Callable[..., Result]", function)(large, *rest)
                self._keep(key, result, KEY_BYTES + size(result))
                return result

            return cast("Callable[Arguments, Result]", lookup)

        return decorate

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self.bytes = 0

    def _keep(self, key: Hashable, result: Any, size: int) -> None:
        with self._lock:
            self.bytes += size - self._entries.get(key, (None, 0))[1]
            self._entries[key] = result, size
            while self.bytes > MOST_BYTES:
                self.bytes -= self._entries.popitem(last=False)[1][1]


cached = Cache()
