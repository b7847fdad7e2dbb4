"""Reading back the PDFs that the bot makes."""

from io import BytesIO

from pypdf import PdfReader


def pages_of(pdf):
    return PdfReader(BytesIO(pdf)).pages


def text_of(pdf):
    """All its text, with single spaces between the words."""
    return " ".join(word for page in pages_of(pdf) for word in page.extract_text().split())
