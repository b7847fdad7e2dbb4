"""Seat-swapped duels between two players."""

from content.imperium.shipped import shipped_imperium
from rules.imperium import simulation
from rules.imperium.game import Imperium

GAME = Imperium(shipped_imperium())


def score(player, rival, number):
    """1 if `player` wins duel `number`, and half for a draw. A seed is played from both seats."""
    place = number % 2
    seated = [rival, player] if place else [player, rival]
    table = simulation.table_for(GAME, {})
    winners = simulation.play(GAME, table, seated, f"duel {number // 2}").result.winners
    return (place in winners) if winners else 0.5
