"""`tablewarden pack export` and `tablewarden pack check`."""

import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from bot.packs import jobs
from content import shipped
from content.faults import Faulty, fault
from content.languages import Language
from content.packs import changes, reading
from content.packs.entries import MODELS, entries_of
from content.schema import Content
from content.translations import N_, translator
from render import packs
from render.markup import unmarked
from render.refusals import reason_text
from rules.core.refusal import Refusal

app = typer.Typer(help="Write and check files of your own cards.", no_args_is_help=True)
Spoken = Annotated[Language, typer.Option(case_sensitive=False, help="For headers and messages.")]


class Game(StrEnum):
    AD1666 = "ad1666"
    IMPERIUM = "imperium"


def _fail(errors: list[dict[str, Any]], *, as_json: bool) -> NoReturn:
    typer.echo(
        json.dumps({"errors": errors}) if as_json else "\n".join(e["message"] for e in errors),
        err=not as_json,
    )
    raise typer.Exit(1)


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(reading.MOST_BYTES + 1)
    except OSError as error:
        raise Faulty(
            fault(N_("I cannot read {name}: {problem}."), name=path, problem=error.strerror)
        ) from None


def checked(path: Path, language: Language, *games: str, as_json: bool = False) -> jobs.Checked:
    """Against the shipped content. Notes go to standard error, and a bad file exits with 1."""
    tr, contents = translator(language), {game: shipped.of(game).canonical() for game in games}
    try:
        result = jobs.check(_bytes_of(path), path.name, contents, language)
        trials = (jobs.try_out(result.content, key, language) for key in result.untried)
        if faults := [each for found in trials for each in found]:
            raise Faulty(faults)
    except Faulty as faulty:
        _fail([each.place | {"message": each.text(tr)} for each in faulty.faults], as_json=as_json)
    except Refusal as refusal:
        _fail([{"message": unmarked(reason_text(tr, r))} for r in refusal.reasons], as_json=as_json)
    for note in result.notes:
        typer.echo(note.text(tr), err=True)
    return result


def content_of(result: jobs.Checked) -> Content:
    return MODELS[result.game].model_validate_json(result.content)


@app.command()
def export(
    game: Game,
    file: Annotated[Path, typer.Argument(help="Ending in .xlsx, .csv or .yaml.")],
    language: Spoken = Language.EN,
) -> None:
    """Write the shipped content, ready to fill in. A CSV holds the characters or the cards."""
    form = file.suffix.lower().lstrip(".").replace("yml", "yaml")
    if form not in jobs.FORMATS:
        raise typer.BadParameter("its name must end in .xlsx, .csv or .yaml", param_hint="FILE")
    try:
        file.write_bytes(jobs.export(game, shipped.of(game).canonical(), form, language))
    except OSError as error:
        _fail([{"message": f"I cannot write {file}: {error.strerror}."}], as_json=False)


@app.command()
def check(
    file: Path,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")] = False,
    language: Spoken = Language.EN,
) -> None:
    """Print a pack's content as it is understood, or else its errors, and exit with 1."""
    result, tr = checked(file, language, *MODELS, as_json=as_json), translator(language)
    old, new = shipped.of(result.game), content_of(result)
    before, after = entries_of(old), entries_of(new)
    found, spoilt = changes.changes(before, after), packs.spoilt(tr, old, new)
    if as_json:
        unplayable = {key: unmarked(why) for key, why in spoilt.items()}
        told = {"game": result.game, "changes": list(map(asdict, found)), "unplayable": unplayable}
        typer.echo(json.dumps(told | {"content": new.model_dump(mode="json")}))
        return
    lines = [*packs.understood(tr, after, result.named), "", packs.tally(tr, found)]
    lines += [*packs.change_lines(tr, found, before, after), *map(unmarked, spoilt.values())]
    typer.echo("\n".join(lines).encode())
