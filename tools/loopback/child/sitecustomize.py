"""Confines a Python process to the loopback Discord's address.

Python imports this module at start from PYTHONPATH, which the bot's workers inherit.
"""

import os
import sys
from typing import Any

_HOST, _PORT = "127.0.0.1", os.environ.get("LOOPBACK_DISCORD_PORT")
_SENDING = {"socket.connect", "socket.sendto", "socket.sendmsg"}
_LOOKING_UP = {"socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo"}


def _guard(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _SENDING:
        address = arguments[1]
    elif event == "socket.getaddrinfo":
        address = arguments[:2]
    elif event in _LOOKING_UP:
        address = arguments[0]
    else:
        return
    # With no address, `sendmsg` uses a connection that has been allowed already.
    if event == "socket.sendmsg" and address is None:
        return
    if not (isinstance(address, tuple) and (address[0], str(address[1])) == (_HOST, _PORT)):
        refusal = f"Refused to contact {address!r}: only the loopback Discord may be reached"
        # The caller may swallow the error, so it is also put in the output.
        print(refusal, file=sys.stderr)
        raise PermissionError(refusal)


sys.addaudithook(_guard)
