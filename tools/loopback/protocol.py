"""Discord's numbers, errors and smallest payloads."""

from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

BOT_ID, OWNER_ID = 900, 901
TOKEN = "made.up.token"
LONG_AGO = "2026-01-01T00:00:00+00:00"

# Component types.
ROW, BUTTON, MENU, TEXT_INPUT, ROLE_MENU = 1, 2, 3, 4, 6
TEXT, GALLERY, FILE, LABEL = 10, 12, 13, 18
# Message flags.
EPHEMERAL, LOADING, SILENT, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15

_ERROR_TEXTS = {
    10003: "Unknown Channel",
    10008: "Unknown Message",
    10015: "Unknown Webhook",
    10062: "Unknown interaction",
    40005: "Request entity too large",
    40060: "Interaction has already been acknowledged.",
    50001: "Missing Access",
    50006: "Cannot send an empty message",
    50007: "Cannot send messages to this user",
    50008: "Cannot send messages in a non-text channel",
    50013: "Missing Permissions",
    50024: "Cannot execute action on this channel type",
    50027: "Invalid Webhook Token",
    50035: "Invalid Form Body",
    50083: "Thread is archived",
    160004: "A thread has already been created for this message",
    160005: "Thread is locked",
    400001: "Access to file uploads has been limited for this guild",
}


class ApiError(Exception):
    """An error response to a request."""

    def __init__(self, status: int, code: int = 0, detail: str = "") -> None:
        super().__init__(status, code, detail)
        self.status = status
        self.headers: dict[str, str] = {}
        text = _ERROR_TEXTS.get(code, f"Error {status}")
        self.body: Json = {"code": code, "message": f"{text}: {detail}" if detail else text}

    @classmethod
    def rate_limited(cls, retry_after: float, *, is_global: bool = False) -> "ApiError":
        error = cls(429, detail="You are being rate limited.")
        error.body |= {"retry_after": retry_after, "global": is_global}
        error.headers["Retry-After"] = str(int(retry_after) + 1)
        error.headers["X-RateLimit-Scope"] = "global" if is_global else "user"
        return error


def require_valid(condition: object, fault: str) -> None:
    if not condition:
        raise ApiError(400, 50035, fault)


def walk(node: Json) -> Iterator[Json]:
    """Every component under a message, a modal or another component."""
    single = (node.get("component"), node.get("accessory"))
    for child in (*(node.get("components") or ()), *filter(None, single)):
        yield child
        yield from walk(child)


def user_payload(user_id: int, name: str = "") -> Json:
    return {
        "id": str(user_id),
        "username": name or f"user{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT_ID,
    }


BOT_USER = user_payload(BOT_ID, "Tablewarden")
