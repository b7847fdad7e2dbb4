"""Jobs that misbehave, in a module that a worker can import."""

import os
import sys
import threading


def die(*arguments):
    os._exit(1)


def hang():
    threading.Event().wait()


def fail(hand):
    raise KeyError(hand)


def die_once(marker):
    if not marker.exists():
        marker.touch()
        die()
    return b"alive"


def has_imported(module):
    return module in sys.modules
