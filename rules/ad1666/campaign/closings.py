"""Which Acts are over whatever their corrected results say, and at which line each ends.

They are those whose players have been paired anew, and those that a correction found closed.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from rules.ad1666.campaign import facts
from rules.ad1666.campaign.facts import Fact, Line, Played
from rules.ad1666.campaign.sharing import SharingDict


def act_decided_by(fact: Fact) -> int | None:
    """The Act whose outcome a line bears on."""
    if isinstance(fact, facts.Decided):
        return None if fact.question == "keep" else fact.act
    return fact.act if isinstance(fact, Played | facts.Forfeited | facts.Lapsed) else None


@dataclass(slots=True)
class Closings:
    """Follows a ledger's lines in the order in which they count."""

    act_of: SharingDict[int] = field(default_factory=SharingDict)
    players: SharingDict[tuple[int | None, ...]] = field(default_factory=SharingDict)
    last_line: SharingDict[int] = field(default_factory=SharingDict)
    last_act: dict[int | None, int] = field(default_factory=dict)
    left_behind: SharingDict[int] = field(default_factory=SharingDict)
    corrected: dict[int, int] = field(default_factory=dict)

    @classmethod
    def of(cls, lines: Iterable[Line]) -> Self:
        closings = cls()
        for line in lines:
            closings.add(line)
        return closings

    def line_of(self, act: int) -> int | None:
        """The line that ends an Act, if it must end."""
        return self.corrected.get(act) or self.left_behind.get(act)

    def add(self, line: Line) -> list[int]:
        """Take in the next line, and give the Acts whose closing it may have changed."""
        fact = line.fact
        if (act := act_decided_by(fact)) and act in self.players:
            self.act_of[line.number], self.last_line[act] = act, line.number
            if act not in self.left_behind:
                self.last_act |= dict.fromkeys(self.players[act], act)
        elif isinstance(fact, facts.Opened):
            self.players[line.number] = fact.player, fact.opponent
        elif isinstance(fact, facts.Paired):
            pair = self.players[line.number] = fact.first, fact.second
            left = [self.last_act[key] for key in pair if key in self.last_act]
            for act in left:
                if act not in self.left_behind:
                    self.left_behind[act] = self.last_line[act]
            return left
        elif isinstance(fact, facts.Amended | facts.Voided) and (act := self.act_of.get(fact.line)):
            if fact.stays_closed:
                self.corrected.setdefault(act, self.last_line[act])
            elif isinstance(fact, facts.Voided):
                self.corrected.pop(act, None)
            return [act]
        return []
