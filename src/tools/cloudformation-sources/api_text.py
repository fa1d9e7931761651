"""Adds what AWS's API descriptions, as botocore carries them, say of choices and of the names of resources."""

import re
import string
from pathlib import Path
from re import _parser as regex  # type: ignore[attr-defined]
from typing import Any

from schemas import Schema, follow, load, widen

SERVICES = {
    "certificatemanager": "acm", "cognito": "cognito-idp", "directoryservice": "ds", "elasticloadbalancing": "elb",
    "elasticloadbalancingv2": "elbv2", "elasticsearch": "es", "kinesisfirehose": "firehose", "msk": "kafka",
    "opensearchservice": "opensearch", "amazonmq": "mq",
}
OPERATIONS = {"AWS::EC2::Instance": "RunInstances", "AWS::CloudWatch::Alarm": "PutMetricAlarm"}
# The other patterns are not all meant for the whole text.
CLASSES_ONLY = re.compile(r"\^?(\[(?:\\.|[^\]\\])+\])?\[(?:\\.|[^\]\\])+\]([*+]|\{\d+,\d+\})\$?")


def member(shape: Schema, name: str) -> str | None:
    return next((each["shape"] for key, each in shape.get("members", {}).items() if key.lower() == name.lower()), None)


def choices(written: Any, root: Schema, name: str, shapes: Schema, seen: set[tuple[int, str]]) -> None:
    schema = follow(written, root) if isinstance(written, dict) else {}
    if (id(schema), name) in seen:
        return
    seen.add((id(schema), name))
    shape = shapes[name]
    widen(schema, shape.get("enum", []))
    if "items" in schema and "member" in shape:
        choices(schema["items"], root, shape["member"]["shape"], shapes, seen)
    for key, child in schema.get("properties", {}).items():
        if inner := member(shape, key):
            choices(child, root, inner, shapes, seen)


def own_names(name: str, entry: Schema) -> list[str]:
    """The properties that name the resource itself."""
    noun = name.split("::")[2]
    return [
        key for key, schema in entry.get("properties", {}).items()
        if key.endswith(("Name", "Identifier"))
        and (key == "Name" or noun.endswith(key.removesuffix("Name").removesuffix("Identifier")) or entry.get("identifier") == [key])
        and schema.get("type") == "string"
    ]


def merge(types: dict[str, Schema], botocore: Path) -> None:
    folders = {folder.name.replace("-", ""): folder for folder in (botocore / "data").iterdir() if folder.is_dir()}
    current, api = None, {}
    for name, entry in sorted(types.items()):
        _, service, noun = name.split("::")
        folder = folders.get(SERVICES.get(service.lower(), service.lower()).replace("-", ""))
        if folder is None:
            continue
        if folder != current:
            current, api = folder, load(max(folder.glob("*/service-2.json*")))
        operations = {key.lower(): each for key, each in api["operations"].items()}
        verbs = [OPERATIONS.get(name, ""), "Create" + noun, "Put" + noun, "Register" + noun]
        operation = next((operations[verb.lower()] for verb in verbs if verb.lower() in operations), {})
        if "input" not in operation:
            continue
        request = operation["input"]["shape"]
        choices(entry, entry, request, api["shapes"], set())
        for key in own_names(name, entry):
            schema, shape = entry["properties"][key], api["shapes"].get(member(api["shapes"][request], key), {})
            if shape.get("type") == "string" and shape.get("max", 10_000) < 10_000:
                schema.setdefault("maxLength", shape["max"])
            if CLASSES_ONLY.fullmatch(shape.get("pattern", "")):
                schema.setdefault("pattern", "^" + shape["pattern"].removeprefix("^").removesuffix("$") + "$")


def consumed(items: Any) -> set[str]:
    """Every character that a parsed pattern can match. Raises ValueError where that is not a few of ASCII."""
    found: set[str] = set()
    for operator, argument in items:
        match str(operator):
            case "LITERAL":
                found.add(chr(argument))
            case "RANGE" if argument[1] < 128:
                found.update(map(chr, range(argument[0], argument[1] + 1)))
            case "CATEGORY" if str(argument) in ("CATEGORY_DIGIT", "CATEGORY_WORD"):
                found.update(string.digits, string.ascii_letters + "_" if str(argument) == "CATEGORY_WORD" else "")
            case "IN":
                found |= consumed(argument)
            case "MAX_REPEAT" | "MIN_REPEAT" | "SUBPATTERN":
                found |= consumed(argument[-1])
            case "BRANCH":
                found.update(*map(consumed, argument[1]))
            case "AT" | "ASSERT" | "ASSERT_NOT":
                pass
            case _:
                raise ValueError(operator)
    return found


def add_characters(types: dict[str, Schema]) -> None:
    """Lists the characters that a name may hold, which can be judged where only a part of it is known."""
    for name, entry in types.items():
        for key in own_names(name, entry):
            schema = entry["properties"][key]
            pattern = schema.get("pattern", "")
            try:
                parsed = regex.parse(pattern)
                if pattern.startswith("^") and str(parsed[-1][1]) == "AT_END":
                    schema["characters"] = "".join(sorted(consumed(parsed)))
            except (ValueError, re.error):
                continue
