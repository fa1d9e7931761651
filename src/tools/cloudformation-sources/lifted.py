"""Takes back the limits of the base schemas that AWS does not enforce, as lifted.yaml lists them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from schemas import Schema, at


def with_choices(schema: Any) -> Iterator[Schema]:
    if isinstance(schema, dict):
        if isinstance(schema.get("enum"), list):
            yield schema
        for part in list(schema.values()):
            yield from with_choices(part)


def apply(types: dict[str, Schema], schemas: dict[str, Schema]) -> None:
    lifted = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    for place in lifted["anyCase"]:
        start, *steps = place.split("/")
        for name in [name for name in types if f"{name}::".startswith(f"{start}::")]:
            for schema in with_choices(at(types[name], steps)):
                schema["enumCaseInsensitive"] = schema.pop("enum")
    for place, keywords in lifted["properties"].items():
        name, *steps = place.split("/")
        schema = at(types[name], steps)
        for key, value in keywords.items():
            if value is None:
                del schema[key]
            else:
                schema[key] = value
    for name, keywords in lifted["shared"].items():
        schemas[name] |= keywords
