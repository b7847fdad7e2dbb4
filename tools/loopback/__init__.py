"""A Discord on 127.0.0.1, which speaks the REST and gateway protocol to the unmodified bot.

It enforces what Discord's documentation says, and has not been compared with Discord itself.
"""

from tools.loopback.channels import Channel
from tools.loopback.interactions import Interaction, NotAcknowledged
from tools.loopback.messages import Message
from tools.loopback.people import NothingSent, Person, Upload
from tools.loopback.protocol import ApiError
from tools.loopback.server import LoopbackDiscord
from tools.loopback.servers import Server
from tools.loopback.state import Notification, Request, Team

__all__ = [
    "ApiError",
    "Channel",
    "Interaction",
    "LoopbackDiscord",
    "Message",
    "NotAcknowledged",
    "NothingSent",
    "Notification",
    "Person",
    "Request",
    "Server",
    "Team",
    "Upload",
]
