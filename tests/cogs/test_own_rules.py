"""Organisers' own entries in /rules, and the link to their rulebook."""

from tests.support.own_rules import open_dialog, own_rules_editor, submit_entry, write_own_rule


async def test_an_entry_is_added_found_changed_and_removed(world, club):
    owner, guest = club.owner, club.guest
    page = await write_own_rule(owner, "Chess clocks", "Each side has 45 minutes.")
    found = await guest.slash("rules", topic="chess clock")
    assert "This server's own rule\nEach side has 45 minutes." in found.text
    assert not found.labels
    assert (await guest.slash("rules", topic="minutes")).labels[0].startswith("Chess clocks")
    assert "45" not in (await world.server("Other").guest.slash("rules", topic="#own.1")).text

    dialog = await open_dialog(owner, page, "Change")
    page = await submit_entry(owner, dialog, "Chess clocks", "An hour each.")
    listed = await guest.slash("rules")
    assert "An hour each." in (await guest.choose(listed, "Chess", menu="This server")).text

    asked = await owner.tap(page, "Remove")
    assert world.sql("SELECT count(*) FROM own_rules") == [(1,)]
    assert "0 of 25" in (await owner.tap(asked, "Remove")).text
    assert "has been removed" in (await guest.slash("rules", topic="#own.1")).text


async def test_an_entry_does_not_hide_the_books_rule_of_that_name(club):
    await write_own_rule(club.owner, "Auction", "We never bid.")
    asked = await club.guest.slash("rules", topic="auction")
    assert asked.labels[:2] == ["Auction · This server's own rule", "Auction · Anno Domini 1666"]


async def test_an_entrys_text_stays_text(club):
    text = "@everyone\n  # Big\n-# small\n[here](https://example.com) <@1>"
    page = await write_own_rule(club.owner, "**Loud**", text)
    assert not page.pinged
    assert page.text.replace("\u200b", "|").splitlines() == [
        r"### \*\*Loud\*\*",
        "-# This server's own rule",
        "@|everyone",
        r"\# Big",
        r"\-# small",
        r"\[here\](https:|//example.com) \<@|1\>",
    ]


async def test_the_limits_hold_and_a_refusal_gives_the_text_back(world, club):
    owner = club.owner
    assert (await write_own_rule(owner, "Longest", "*" * 1500)).text.endswith("\\*" * 1500)
    assert "empty" in (await write_own_rule(owner, "\u200b", "Something")).text
    twice = await write_own_rule(owner, "longest", "My long text")
    assert "has that title" in twice.text
    assert "My long text" in twice.text

    dialog = await open_dialog(owner, await own_rules_editor(owner), "Add")
    for number in range(24):
        world.sql("INSERT INTO own_rules VALUES (NULL, ?, ?, 'x')", club.guild.id, f"No. {number}")
    assert "at most 25" in (await submit_entry(owner, dialog, "One more", "x")).text
    full = await own_rules_editor(owner)
    assert len(full.options()) == 25
    assert "Add an entry" not in full.labels


async def test_a_link_is_a_web_address_and_shows_under_a_rule(club):
    owner = club.owner
    editor = await own_rules_editor(owner)
    for bad in (
        "example.com",
        "ftp://example.com",
        "javascript:alert(1)",
        "https://",
        "https://example.com/a b",
        "https://example.com/>[x]",
        "https://example.com@example.org",
        "https://example.com/\u202efdp",
    ):
        assert "one web address" in (await owner.type_into(editor, "Link", bad)).text
    await owner.type_into(editor, "Link", " Https://example.com/zasady_gry.pdf?v=2 ")
    page = await club.guest.slash("rules", topic="xp")
    assert "<https://example.com/zasady_gry.pdf?v=2>" in page.text
    await owner.tap(await owner.tap(editor, "Remove the link"), "Remove the link")
    assert "example.com" not in (await club.guest.slash("rules", topic="xp")).text


async def test_only_an_organiser_may_edit(world, club):
    await write_own_rule(club.owner, "Clocks", "An hour each.")
    opening = await club.guest.slash("rules")
    assert not opening.labels
    for control in (
        "own-rules",
        "own-rule-edit:1",
        "own-rule-save:1:a:b",
        "own-rule-remove:1",
        "link-save:x",
        "link-remove",
    ):
        assert "Only an organiser" in (await club.guest.send_id(opening, f"tw1:{control}")).text
    assert world.sql("SELECT text FROM own_rules") == [("An hour each.",)]
