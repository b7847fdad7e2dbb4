"""Pictures in the real painting worker. Every other test pickles them, but draws them itself."""

import asyncio
import os
import pickle
from functools import partial

import pytest

from bot import registry
from bot.jobs import painting
from bot.jobs.workers import PAINTING, run_in_worker
from content.languages import Language
from content.translations import translator
from render.canvas import Picture
from render.players import Players
from tests.support import worker_jobs
from tests.support.board_matches import BoardMatch
from tests.support.subjects import SUBJECTS
from tests.support.tester import RandomPlay

pytestmark = pytest.mark.painted


def pictures_of(game, view):
    tr = translator(Language.PL)
    presenter = registry.kinds()[game.kind].presenter(game.content, tr, Players(tr, "ABCDEF"))
    pages = (presenter.page(view, key)[1] for key in presenter.pages(view, None))
    return [each for each in (presenter.table_picture(view), *pages) if each]


@pytest.mark.parametrize("kind", SUBJECTS)
async def test_the_worker_draws_what_the_bot_would(kind):
    subject = SUBJECTS[kind]()
    view = subject.game.view(RandomPlay(subject, 5).to_the_end().state, None)
    for picture in pictures_of(subject.game, view)[:4]:
        assert await painting.paint(1, picture) == picture.draw(), picture.filename


async def test_a_content_is_sent_once_and_the_worker_loads_no_discord(monkeypatch):
    match, sent = BoardMatch("zasadzka").deployed(), []
    board = pictures_of(match.game, match.view("red"))[0]

    async def watching(lane, guild_id, job, pickled, contents):
        sent.append((len(pickled) < len(match.game.content.canonical()) / 2, len(contents)))
        return await run_in_worker(lane, guild_id, job, pickled, contents)

    assert await painting.paint(1, board) == board.draw()
    monkeypatch.setattr(painting, "run_in_worker", watching)
    await painting.paint(1, board)
    assert sent == [(True, 0)]
    assert not await run_in_worker(PAINTING, 1, worker_jobs.has_imported, "discord")


def test_a_board_travels_without_its_ground():
    match = BoardMatch("zasadzka").deployed()
    board = match.view("red").board(match.game.content)
    steps = board.ground.steps
    assert b"Ground" not in (pickled := pickle.dumps(board))
    assert pickle.loads(pickled).ground.steps == steps


async def test_a_picture_is_tried_again_after_its_worker_dies(tmp_path):
    picture = Picture("a.png", "", partial(worker_jobs.die_once, tmp_path / "died"))
    assert await painting.paint(1, picture) == b"alive"


async def test_a_picture_that_kills_workers_costs_other_servers_no_picture(errors):
    deadly = Picture("a.png", "", partial(os._exit, 1))
    others = [Picture("a.png", "", partial(bytes, size)) for size in range(1, 6)]
    painted = [painting.paint(server, each) for server, each in enumerate([deadly, *others])]
    failure, *files = await asyncio.gather(*painted, return_exceptions=True)
    assert isinstance(failure, painting.PaintingFailed)
    assert files == [bytes(size) for size in range(1, 6)]
    assert "could not be drawn" in errors.pop().getMessage()


async def test_a_picture_that_kills_every_worker_is_told_in_text(club, errors, monkeypatch):
    monkeypatch.setattr(painting, "draw", worker_jobs.die)
    drawn = await club.host.slash("event draw")
    assert (drawn.files, "🖼️" in drawn.text, "Event card" in drawn.text) == ({}, True, True)
    assert "could not be drawn" in errors.pop().getMessage()
