"""Reading and walking the catalog's JSON Schemas."""

import gzip
import json
from pathlib import Path
from typing import Any

Schema = dict[str, Any]


def load(path: Path) -> Any:
    data = path.read_bytes()
    return json.loads(gzip.decompress(data) if path.suffix == ".gz" else data)


def follow(schema: Schema, root: Schema) -> Schema:
    while "$ref" in schema:
        pointer, schema = schema["$ref"], root
        for step in pointer.split("/")[1:]:
            schema = schema.get(step, {})
    return schema


def at(root: Schema, steps: list[str]) -> Schema:
    schema = root
    for step in steps:
        schema = follow(schema.get("items", {}) if step == "*" else schema.get("properties", {}).get(step, {}), root)
    return schema


def widen(schema: Schema, values: list[Any]) -> None:
    """Adds a newer source's choices, where they are choices of the same thing."""
    known = schema.get("enum", [])
    if known and 2 * sum(each in values for each in known) >= len(known):
        schema["enum"] = known + [each for each in values if each not in known]
