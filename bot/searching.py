"""The search worker itself. It ends when its input does, so it never outlives a killed bot."""

import os
import pickle
import signal
import sys

from rules.kinds import rules_for


def _serve() -> None:
    while True:
        kind, content, view, level, seed = pickle.load(sys.stdin.buffer)
        pickle.dump(rules_for(kind, content).computer_move(view, level, seed), sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        # People's taps come before a computer's thinking.
        os.nice(10)
    try:
        _serve()
    except Exception:
        # No traceback, which could quote a hand. The bot logs that the worker has died.
        os._exit(1)
