"""Pictures as a phone would send them."""

from io import BytesIO

from PIL import Image


def picture(size=(900, 600), kind="JPEG", **saved):
    encoded = BytesIO()
    Image.new("RGB" if kind == "JPEG" else "1", size).save(encoded, kind, **saved)
    return f"ours.{kind.lower()}", encoded.getvalue()
