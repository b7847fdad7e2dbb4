"""Rate limits on the bot's routes. Discord publishes only the global one; the rest are observed."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass

from tools.loopback.protocol import ApiError

# Requests, and the seconds in which they are allowed.
_GLOBAL = _OTHER_ROUTES = (50, 1)
_ROUTES = {
    "POST /channels/*/messages": (5, 5),
    "PATCH /channels/*/messages/*": (5, 5),
    "POST /channels/*/threads": (50, 300),
}


@dataclass
class _Window:
    limit: int
    ends_at: float
    used: int = 0


class RateLimits:
    def __init__(self, now: Callable[[], float]) -> None:
        # Every limit is multiplied by this.
        self.scale = 1
        self._now = now
        self._windows: dict[str, _Window] = {}

    def lift(self) -> None:
        """Put the limits out of reach. Without any headers discord.py would send one at a time."""
        self.scale = 10**4
        self._windows.clear()

    def _count(self, key: str, limit: int, seconds: int) -> _Window:
        window = self._windows.get(key)
        if window is None or window.ends_at <= self._now():
            window = self._windows[key] = _Window(limit * self.scale, self._now() + seconds)
        window.used += 1
        return window

    def _seconds_left(self, window: _Window) -> float:
        return round(window.ends_at - self._now() + 0.001, 3)

    def admit(self, method: str, path: str) -> dict[str, str]:
        """Count a request, and give the headers of its answer or raise a 429."""
        overall = self._count("global", *_GLOBAL)
        if overall.used > overall.limit:
            error = ApiError.rate_limited(self._seconds_left(overall), is_global=True)
            error.headers["X-RateLimit-Global"] = "true"
            raise error
        route = f"{method} {re.sub('/[0-9]+', '/*', path)}"
        route = route.replace("/messages/*/threads", "/threads")
        channel = path.split("/")[2] if path.startswith("/channels/") else ""
        window = self._count(f"{route} {channel}", *_ROUTES.get(route, _OTHER_ROUTES))
        left = self._seconds_left(window)
        headers = {
            "X-RateLimit-Bucket": route.replace(" ", ""),
            "X-RateLimit-Limit": str(window.limit),
            "X-RateLimit-Remaining": str(max(window.limit - window.used, 0)),
            "X-RateLimit-Reset": f"{time.time() + left:.3f}",
            "X-RateLimit-Reset-After": str(left),
        }
        if window.used > window.limit:
            error = ApiError.rate_limited(left)
            error.headers |= headers
            raise error
        return headers
