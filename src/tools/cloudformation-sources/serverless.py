"""The forms of SAM's resources, events, globals and policy templates, from the classes of its translator."""

import inspect
from pathlib import Path
from typing import Any

import samtranslator
from samtranslator.model import ResourceMacro, sam_resources
from samtranslator.model.eventsources import cloudwatchlogs, pull, push, scheduler
from samtranslator.model.stepfunctions import events
from samtranslator.plugins.globals.globals import Globals

from schemas import Schema, load

VERSION = samtranslator.__version__
# The translator fills these in before it looks for them.
FILLED_IN = {"RestApiId"}


def accepts(validator: Any, sample: Any) -> bool:
    return bool(validator.validate(sample, should_raise=False))


def form(resource: Any) -> Schema:
    properties: Schema = {}
    for name, validator in resource.property_types.items():
        samples = {"string": ["a", 1, True], "array": [[], ["a"], [{}]], "object": [{}]}
        types = [kind for kind, values in samples.items() if any(accepts(validator, each) for each in values)]
        if not name.startswith("__"):
            properties[name] = {"type": types} if 0 < len(types) < len(samples) else {}
    required = [name for name, each in resource.property_types.items() if each.required and name not in FILLED_IN]
    return {"type": "object", "additionalProperties": False, "properties": properties, "required": required}


def forms(*modules: Any) -> dict[str, Schema]:
    return {
        each.resource_type.removeprefix("AWS::Serverless::"): form(each)
        for module in modules
        for _, each in inspect.getmembers(module, inspect.isclass)
        if issubclass(each, ResourceMacro) and each.__module__ == module.__name__ and getattr(each, "resource_type", None)
    }


def schemas() -> dict[str, Schema]:
    resources = forms(sam_resources)
    found = {f"serverless/{kind}": schema for kind, schema in resources.items()}
    found["serverless/kinds"] = {"enum": sorted(resources)}
    for kind, by_type in {
        "Function": forms(push, pull, cloudwatchlogs, scheduler),
        "StateMachine": forms(events) | {"ScheduleV2": forms(scheduler)["ScheduleV2"]},
    }.items():
        found[f"serverless/{kind}/event"] = {
            "type": "object", "required": ["Type"], "properties": {"Type": {"enum": sorted(by_type)}},
        }
        found |= {f"serverless/{kind}/event/{name}": schema for name, schema in by_type.items()}
    sections = {
        name.removeprefix("AWS::Serverless::"): {
            "type": "object", "additionalProperties": False, "properties": dict.fromkeys(properties, True),
        }
        for name, properties in Globals.supported_properties.items()
    }
    found["serverless/globals"] = {"additionalProperties": False, "properties": sections}
    templates = load(Path(samtranslator.__file__).parent / "policy_templates_data/policy_templates.json")["Templates"]
    found["serverless/policies"] = {
        "additionalProperties": False,
        "properties": {name: {"type": "object", "required": list(each["Parameters"])} for name, each in templates.items()},
    }
    return found
