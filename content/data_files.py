"""Reading the YAML files that ship in a game's `data/` folder."""

from importlib import resources
from typing import Any

import yaml


def load_data(package: str, name: str) -> Any:
    """The contents of `data/<name>.yaml` in a package, such as `content.<game>`."""
    text = resources.files(package).joinpath(f"data/{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, yaml.CSafeLoader)
