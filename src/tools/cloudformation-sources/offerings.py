"""What ages fastest: instance types, engine versions, IAM's actions and Lambda's runtimes."""

import re
from collections import defaultdict
from pathlib import Path

from schemas import Schema, load


def offered_anywhere(*by_region: Schema) -> Schema:
    regions = [region for each in by_region for region in each.values() if isinstance(region, dict)]
    names = {name for region in regions for name in region.get("enum", [])}
    return {"enum": sorted(names)} if names else {}


def with_newer_versions(versions: Schema, newer: Schema) -> Schema:
    for case in versions["allOf"]:
        for later in newer.get("allOf", []):
            if later["if"] == case["if"]:
                for key, schema in case["then"]["properties"].items():
                    listed = later["then"]["properties"].get(key, {}).get("enum", [])
                    schema.get("enum", []).extend(each for each in listed if each not in schema.get("enum", []))
    return versions


def with_engines_in_any_case(versions: Schema) -> Schema:
    for case in versions["allOf"]:
        for part in ("if", "then"):
            engine = case[part]["properties"].get("Engine", {})
            if "enum" in engine or "const" in engine:
                engine["enumCaseInsensitive"] = engine.pop("enum", None) or [engine.pop("const")]
    return versions


def with_major_versions(versions: Schema) -> Schema:
    """RDS also takes the start of a version, such as 8.0, and picks the rest itself."""
    for case in versions["allOf"]:
        version = case["then"]["properties"].get("EngineVersion", {})
        if "enum" in version:
            starts = {".".join(full.split(".")[:parts]) for full in version["enum"] for parts in (1, 2)}
            version["enum"] += sorted(starts - set(version["enum"]))
    return versions


def database_classes(*packages: Path) -> Schema:
    """Every RDS instance class of any engine in any region."""
    files = [file for each in packages for file in (each / "data/schemas/extensions").glob("aws_rds_*/*class*.json")]
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    return {"enum": sorted(set(re.findall(r'"(db\.[\w.-]+)"', text)) | {"db.serverless"})}


def database_families(package: Path) -> dict[str, Schema]:
    """For each engine, by major version, the families of instance classes that it is not offered on."""
    offered: dict[str, Schema] = defaultdict(dict)
    for case in load(package / "data/schemas/extensions/aws_rds_dbinstance/db_instance_class.json")["allOf"]:
        test, classes = case["if"]["properties"], case["then"]["properties"]["DBInstanceClass"]["enum"]
        if "pattern" in test.get("EngineVersion", {}):
            version = test["EngineVersion"]["pattern"].removeprefix("^(").split("\\.")[0]
            offered[test["Engine"]["const"]].setdefault(version, set()).update(each.split(".")[1] for each in classes)
    # The source lists too few classes for old versions, so only the families that AWS has retired are believed.
    every = {"t1", "t2", "m1", "m2", "m3", "m4", "r3", "r4"}
    return {
        f"families/{engine}": {version: " ".join(sorted(every - families )) for version, families in versions.items()}
        for engine, versions in offered.items()
    }


def iam_actions(*packages: Path) -> dict[str, Schema]:
    actions = defaultdict(set)
    for package in packages:
        for service, known in load(package / "data/AdditionalSpecs/Policies.json").items():
            actions[service].update(known["Actions"])
    return {f"actions-{service[0]}/{service}": {"names": " ".join(sorted(names))} for service, names in actions.items()}


def runtimes(package: Path, date: str) -> Schema:
    """The Lambda runtimes that were deprecated or blocked by a date."""
    found: Schema = {"date": date}
    for name, dates in load(package / "data/AdditionalSpecs/LmbdRuntimeLifecycle.json").items():
        if dates["deprecated"] <= date:
            found[name] = {key: value for key, value in dates.items() if value and key != "update-block"}
    return found
