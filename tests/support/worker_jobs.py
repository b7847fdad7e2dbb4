"""Jobs that misbehave, in a module that a worker can import."""

import os
import threading


def die(*arguments):
    os._exit(1)


def hang():
    threading.Event().wait()


def fail(hand):
    raise KeyError(hand)
