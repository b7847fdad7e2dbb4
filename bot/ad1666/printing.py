"""The worker's job of turning printouts into PDFs."""

from collections.abc import Sequence

from content.translations import Translator
from render.ad1666.printing.printouts import BandPrintout, Printout


def make_pdfs(tr: Translator, printouts: Sequence[Printout]) -> list[bytes]:
    # Imported here, so that the bot's own process never loads reportlab.
    from render.ad1666.printing.band_pages import band_pdf
    from render.ad1666.printing.scenario_pages import scenario_pdf

    return [
        band_pdf(tr, each) if isinstance(each, BandPrintout) else scenario_pdf(tr, each)
        for each in printouts
    ]
