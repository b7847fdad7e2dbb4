"""Taking in a file that came with a command."""

from discord import Attachment, HTTPException

from cogs.ui.visit import Visit
from rules.core.refusal import Refusal


async def read_upload(visit: Visit, file: Attachment, most_bytes: int) -> bytes:
    """Reading may outlast Discord's three seconds, so the answer is put off, privately."""
    if file.size > most_bytes:
        raise Refusal.because("file.too_large", limit=most_bytes // 1024)
    await visit.interaction.response.defer(ephemeral=True, thinking=True)
    try:
        return await file.read()
    except HTTPException:
        raise Refusal.because("file.not_fetched") from None
