"""The Python names that a release offers. Run this on a release to list them as JSON."""

import ast
import inspect
import json
from importlib import import_module

MODULES = (
    *("campaign_data.campaign", "campaign_data.library", "campaign_data.records", "core.engine"),
    *("core.state", "core.events", "core.outcomes", "core.dice", "core.refusal", "core.status"),
    *("core.units", "tui.app"),
)


def arguments(thing):
    """Their names, with = after each that may be left out, and * before a keyword-only one."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return []
    return [
        "*" * (each.kind == each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in parameters
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]


def _defined(body):
    for node in body:
        targets = [each.id for each in getattr(node, "targets", ()) if isinstance(each, ast.Name)]
        for name in [node.name] if hasattr(node, "name") else targets:
            if not name.startswith("_") and name != "T":
                yield name
                if isinstance(node, ast.ClassDef):
                    yield from (f"{name}.{member}" for member in _defined(node.body))


def look_up(path):
    module, _, names = path.partition(":")
    thing = import_module(module)
    for name in names.split("."):
        thing = getattr(thing, name)
    return thing


if __name__ == "__main__":
    paths = [
        f"{module}:{name}"
        for module in MODULES
        for name in _defined(ast.parse(inspect.getsource(import_module(module))).body)
    ]
    rows = (
        f"{json.dumps(path)}: {json.dumps(arguments(look_up(path)))}"
        for path in [*paths, "tui.shell:main"]
    )
    print("{\n" + ",\n".join(rows) + "\n}")
