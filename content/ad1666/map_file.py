"""One map as a YAML file."""

from typing import Any

from ruamel.yaml.scalarstring import LiteralScalarString

from content.ad1666.map_schema import EDGE_SIGNS, SQUARE_SIGNS, Map
from content.faults import Faulty, fault
from content.packs import text_file, yaml_file
from content.translations import N_

MOST_BYTES = 64 * 1024
_LISTS_OF_SQUARES = ("squares", "edges", "marks")


def _lower(data: dict[str, Any]) -> dict[str, Any]:
    return yaml_file.renamed(data, lambda key: "-".join(key.lower().replace("_", " ").split()))


def _as_words(value: object) -> object:
    """Normalise squares, which may be given as a list or as one line."""
    return " ".join(map(str, value)) if isinstance(value, list) else value or ""


def tidied(data: dict[str, Any]) -> dict[str, Any]:
    """Convert a map as a person writes it into the schema's own shape."""
    data = {key: value for key, value in _lower(data).items() if value is not None}
    for key in _LISTS_OF_SQUARES:
        if isinstance(listed := data.get(key), dict):
            data[key] = {name: _as_words(squares) for name, squares in _lower(listed).items()}
    data = yaml_file.renamed(data, lambda key: "scenarios" if key == "scenario" else key)
    if (scenarios := data.get("scenarios")) is not None:
        data["scenarios"] = str(_as_words(scenarios)).lower().replace(",", " ").split()
    return data


def read(raw: bytes) -> Map:
    """Read an uploaded map. The store gives it its id later."""
    document = yaml_file.load(text_file.decode(raw).text)
    if not isinstance(document.data, dict):
        told = N_(
            "A map needs a name, its scenarios, a grid and marks. Start from an exported one."
        )
        raise Faulty(fault(told))
    own = {"id": "new", "photo": None, "book": (), "owner": ("grid",)}
    return yaml_file.validated(Map, tidied(document.data) | own, document)


def as_data(drawn: Map) -> dict[str, Any]:
    data = drawn.model_dump(mode="json", exclude={"book", "owner", "photo"}, exclude_defaults=True)
    return data | {"grid": LiteralScalarString(drawn.grid)}


def write(drawn: Map) -> str:
    """Write a map as YAML, with the whole legend for whoever edits it."""
    legend = {
        "squares": SQUARE_SIGNS | drawn.legend.squares,
        "edges": EDGE_SIGNS | drawn.legend.edges,
    }
    data = as_data(drawn)
    del data["id"]
    data.pop("legend", None)
    return yaml_file.dump(data | {"legend": legend})
