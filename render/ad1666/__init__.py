"""Anno Domini 1666 in words and pictures, with a folder for each subject.

Importing it registers the words for its refusals.
"""

import render.ad1666.archenemy.reasons
import render.ad1666.bands.reasons
import render.ad1666.board.movement
import render.ad1666.board.reasons
import render.ad1666.board.results
import render.ad1666.campaign.reasons
import render.ad1666.draft.reasons
import render.ad1666.mechanics.all_words
import render.ad1666.scenario.reasons  # noqa: F401
