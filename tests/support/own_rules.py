"""Writing a server's own entries for /rules, as an organiser does."""

from tests.support.world import Screen


async def own_rules_editor(organiser):
    return await organiser.tap(await organiser.slash("rules"), "Edit our rules")


async def open_dialog(person, screen, label):
    return await person.actor.click(screen.handle, custom_id=screen.button(label)["custom_id"])


async def submit_entry(person, dialog, title, text):
    result = await person.actor.submit_modal(dialog, {"text": title, "text1": text})
    answer = result.followups[-1] if result.followups else result.response
    return Screen(person.world, person.channel, answer.id, person)


async def write_own_rule(organiser, title, text):
    dialog = await open_dialog(organiser, await own_rules_editor(organiser), "Add an entry")
    return await submit_entry(organiser, dialog, title, text)
