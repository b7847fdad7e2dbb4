"""Taking in a file that came with a command."""

from discord import Attachment, HTTPException

from cogs.ui.visit import Visit
from rules.core.refusal import Refusal


async def read_upload(visit: Visit, file: Attachment, most_bytes: int) -> bytes:
    if file.size > most_bytes:
        raise Refusal.because("file.too_large", limit=most_bytes // 1024)
    try:
        return await file.read()
    except HTTPException:
        raise Refusal.because("file.not_fetched") from None
