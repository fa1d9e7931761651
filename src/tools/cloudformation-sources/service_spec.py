"""Adds the types, properties, attributes and choices that the CDK's service specification has and cfn-lint lacks."""

import json
from pathlib import Path

from schemas import Schema, follow, load, widen

SCALARS = {"string": "string", "date-time": "string", "integer": "integer", "number": "number", "boolean": "boolean"}


class Merge:
    def __init__(self, definitions: dict[str, Schema], root: Schema):
        self.definitions = definitions
        self.root = root
        self.seen: set[tuple[int, str]] = set()

    def converted(self, kind: Schema) -> Schema:
        if kind["type"] in SCALARS:
            return {"type": SCALARS[kind["type"]]}
        if kind["type"] == "array":
            return {"type": "array", "items": self.converted(kind["element"])}
        if kind["type"] in ("map", "tag"):
            return {"type": "object"}
        if kind["type"] != "ref":
            return {}
        definition = self.definitions[kind["reference"]["$ref"]]
        name = "New" + definition["name"]
        made = self.root.setdefault("definitions", {})
        if name not in made:
            made[name] = {}
            made[name] |= self.mapping(definition["properties"])
        return {"$ref": f"#/definitions/{name}"}

    def mapping(self, properties: Schema) -> Schema:
        schema: Schema = {"type": "object", "additionalProperties": False}
        schema["properties"] = {name: self.converted(each["type"]) for name, each in properties.items()}
        if required := [name for name, each in properties.items() if each.get("required")]:
            schema["required"] = required
        return schema

    def properties(self, schema: Schema, newer: Schema) -> None:
        for name, each in newer.items():
            if name in schema["properties"]:
                self.value(schema["properties"][name], each["type"])
            else:
                schema["properties"][name] = self.converted(each["type"])

    def value(self, written: Schema | bool, kind: Schema) -> None:
        schema = follow(written, self.root) if isinstance(written, dict) else {}
        widen(schema, kind.get("allowedValues", []))
        if kind["type"] == "array" and "items" in schema:
            self.value(schema["items"], kind["element"])
        elif kind["type"] == "ref" and "properties" in schema and (id(schema), kind["reference"]["$ref"]) not in self.seen:
            self.seen.add((id(schema), kind["reference"]["$ref"]))
            self.properties(schema, self.definitions[kind["reference"]["$ref"]]["properties"])


def merge(types: dict[str, Schema], package: Path) -> str:
    """Returns the specification's version."""
    database = load(package / "db.json.gz")["schema"]
    definitions = {each["$id"]: each for each in database["typeDefinition"]["entities"]}
    for resource in database["resource"]["entities"]:
        name, properties = resource["cloudFormationType"], resource["properties"]
        if name.startswith("AWS::Serverless::"):
            continue
        known = name in types
        entry = types.setdefault(name, {"attributes": {}})
        merging = Merge(definitions, entry)
        added = [key for key in properties if key not in entry.get("properties", {})]
        if not known:
            entry |= merging.mapping(properties)
        elif "properties" in entry:
            merging.properties(entry, properties)
        for key in added:
            effect = {"yes": "replace", "maybe": "mayReplace"}.get(properties[key].get("causesReplacement"))
            if effect:
                entry.setdefault(effect, []).append(key)
        for key, each in properties.items():
            if "defaultValue" in each and isinstance(entry.get("properties", {}).get(key), dict):
                entry["properties"][key].setdefault("default", json.loads(each["defaultValue"]))
        for key, each in resource["attributes"].items():
            entry["attributes"].setdefault(key, {"type": "array"} if each["type"]["type"] == "array" else {})
    return str(load(package / "package.json")["version"])
