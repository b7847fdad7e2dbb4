"""A club's whole season, in which the organiser does nothing after pairing the first round."""

import pytest

from tests.support.campaign_time import FACTIONS, points, propose, until_hour, written
from tests.support.campaigns import enter, fill_in, sheet_of
from tests.support.playing import steps

FIELD = ("Ada", "Bea", "Cid", "Dov", "Eli", "Fay", "Ghost", "Leaver")


class Season:
    """The players, and the points that each has earned by the club's own reckoning.

    The earlier in the alphabet wins. But Bea loses, and answers neither the result nor the offer
    of a rematch. Ghost never appears, and Leaver goes in round 2.
    """

    def __init__(self, club, standings):
        self.club, self.standings = club, standings
        self.people, self.expected, self.pairs_seen = {}, {}, 0

    async def join(self, name):
        person = self.people[name] = self.club.person(name)
        self.expected[name] = 0
        faction = FACTIONS[len(self.people) % len(FACTIONS)]
        await steps(person, await person.tap(self.standings, "My sheet"), "Join", faction)

    def name_of(self, player):
        ((name,),) = self.club.world.sql(
            """SELECT name FROM ledger JOIN members ON members.id = json_extract(fact, '$.member')
            WHERE number = ?""",
            player,
        )
        return name

    async def _play(self, number, names):
        """Do what these two would, and give the winner."""
        present = [name for name in names if name != "Ghost"]
        if number == 2 and "Leaver" in names:
            await steps(leaver := self.people["Leaver"], await sheet_of(leaver), "Leave", "Yes")
            return next(name for name in names if name != "Leaver")
        winner, *others = (self.people[n] for n in sorted(present, key=lambda n: (n == "Bea", n)))
        if not others:
            await propose(winner)
        elif "Bea" in names:
            await fill_in(winner, await sheet_of(winner), winner.name, 7, 2)
        else:
            await others[0].tap(await enter(winner, others[0], winner, 7, 2), "No")
        return winner.name

    async def play_new_pairs(self):
        for pair in written(self.club.world, "paired")[self.pairs_seen :]:
            self.pairs_seen += 1
            names = [self.name_of(key) for key in (pair["first"], pair["second"]) if key]
            self.expected[await self._play(pair["round"], names) if names[1:] else names[0]] += 2


@pytest.mark.parametrize("acts", [2, pytest.param(5, marks=pytest.mark.soak)])
async def test_a_season_of_eight_runs_itself(world, club, acts):
    await until_hour(world, 12)
    season = Season(club, standings := await club.owner.slash("campaign new", acts=acts, days=7))
    for name in FIELD:
        await season.join(name)
    await steps(club.owner, await sheet_of(club.owner), "Pair a round", "Yes")
    started_at = len(world.sql("SELECT number FROM ledger"))
    await season.join("Late")

    for _ in range(8 * acts):
        await season.play_new_pairs()
        before = len(club.posts())
        await world.wait(24)
        assert len(club.posts()) - before <= 2, "the news and the reminders are one post each"

    assert "🏆" in standings.text
    assert len(written(world, "round_opened")) == acts
    assert await points(club.onlooker) == season.expected
    gone = {season.name_of(fact["player"]) for fact in written(world, "left")}
    assert "Leaver" in gone
    assert gone == {"Ghost", "Leaver"} or acts == 2
    authors = "SELECT name FROM ledger JOIN members ON members.id = member_id WHERE number > ?"
    assert ("Owner",) not in world.sql(authors, started_at)
    assert not any(club.owner.id in post.pinged for post in club.posts())
