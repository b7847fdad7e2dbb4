"""A page of a sheet as controls: its menus, one row of buttons, and More…."""

from discord import ButtonStyle

from cogs.ui.forms.control_ids import FormStep
from cogs.ui.forms.fields import FieldControls
from cogs.ui.message import Block, Button, Dialog, Menu, Row
from cogs.ui.more_menu import more_menu
from render.presenter import PageWords
from rules.core.prompts import SheetPage, SomeOf, Text


def page_controls(
    controls: FieldControls, page: SheetPage, words: PageWords, back: Button
) -> list[Block]:
    """What has been filled in, and under it the controls of every part."""
    ids, verb = controls.ids, controls.verb
    menus: list[Menu] = []
    buttons: list[Button] = []
    rare: list[Button] = []
    for part in page.parts:
        question = words.questions[part.name]
        address = (FormStep.FILL, verb, page.name, part.name)
        if isinstance(part, Text):
            buttons.append(Button(question.text, ids.of(FormStep.OPEN_DIALOG, verb)))
        elif isinstance(part, SomeOf):
            ticked, span = part.ticked or (), (part.least, part.most)
            menus.append(Menu(question.text, ids.of(*address), question.choices, ticked, span))
        elif question.layout == "menu":
            chosen = [words.given[part.name]] if part.name in words.given else []
            menus.append(Menu(question.text, ids.of(*address), question.choices, chosen))
        else:
            for choice in question.choices:
                leads = question.leads and choice is question.choices[0]
                style = ButtonStyle.primary if leads else ButtonStyle.secondary
                style = ButtonStyle.danger if (part.name, choice.value) == words.deleting else style
                button = Button(choice.label, ids.of(*address, choice.value), style)
                (rare if part.name == words.rare else buttons).append(button)
    more = more_menu(controls.tr, rare)
    return [words.text, *menus, Row([*buttons, back]), *([more] if more else [])]


def page_dialog(
    controls: FieldControls, page: SheetPage, words: PageWords, title: str
) -> Dialog | None:
    """The box for the page's typed part, if it has one."""
    part = next((each for each in page.parts if isinstance(each, Text)), None)
    if part is None:
        return None
    control = controls.ids.of(FormStep.FILL, controls.verb, page.name, part.name)
    label = words.questions[part.name].text
    return Dialog(title, label, control, part.longest, words.given.get(part.name, ""))
