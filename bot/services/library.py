"""The content that a server plays with."""

import json

from bot.store.database import Transaction
from content.schema.ad1666 import Ad1666Content
from rules.kinds import KINDS


async def content_for(tx: Transaction, kind: str) -> str:
    """As canonical JSON, ready to pin."""
    shipped = KINDS[kind].shipped_content()
    if not isinstance(shipped, Ad1666Content) or not (own := await tx.maps.listed()):
        return shipped.canonical()
    data = shipped.model_dump(mode="json")
    data["maps"] += [each.model_dump(mode="json") for each in own]
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
