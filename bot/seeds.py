"""The one source of randomness."""

import secrets

from rules.core.draws import SEED_BYTES


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)
