"""Describes a module's public names, and finds the changes that would break its users."""

import dataclasses
import inspect
from functools import cached_property
from importlib import import_module
from typing import get_args

from tests.compatibility.annotations import classes_in, still_gives, still_takes, written

MODULES = [
    "referee.skull_king",
    "referee.coup",
    "referee.conformance",
    "referee.api",
    "referee.codec",
    "referee.locale",
    "referee.operations",
]
_BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
# What the rules keep on a public class for their own use. The docs promise none of it.
ENGINES_OWN = {
    "State": {
        "table",
        "seats",
        "deck",
        "actions",
        "still_in",
        "player",
        "with_player",
        "with_player_out",
    },
    "Options": {"deck"},
}
_OWN_BASES = {"Generic", "GameState", "_WorkedOut", "CoupRuling", "RulingOn"}
_VARIADIC = ("VAR_POSITIONAL", "VAR_KEYWORD")


def describe_modules(names=MODULES):
    described = map(describe, map(import_module, names))
    return {name: entry for module in described for name, entry in module.items()}


def describe(module):
    """Each name of `__all__`, and in brackets each dataclass that a caller only gets from them."""
    exported = {name: getattr(module, name) for name in module.__all__}
    signatures = [inspect.signature(each) for each in exported.values() if inspect.isfunction(each)]
    taken = [each.annotation for one in signatures for each in one.parameters.values()]
    given = [signature.return_annotation for signature in signatures]
    # Callers can build what is exported or what a function takes. They only read the rest.
    built = [*exported.values(), *_reached(taken)]
    unnamed = {
        f"({kind.__name__})": kind
        for kind in _reached([*taken, *given, *exported.values()])
        if kind not in exported.values()
    }
    return {
        f"{module.__name__}.{name}": _described(value, value in built)
        for name, value in sorted((exported | unnamed).items())
    }


def _reached(hints):
    found, waiting = [], list(hints)
    while waiting:
        for kind in classes_in(waiting.pop()):
            if dataclasses.is_dataclass(kind) and kind not in found:
                found.append(kind)
                waiting += _attributes(kind).values()
    return found


def _described(value, built):
    if inspect.isfunction(value):
        return {"kind": "function", **_signature(value)}
    if not inspect.isclass(value):
        if get_args(value):
            return {"kind": "type", "members": written(value)}
        return {"kind": "constant", "value": _shown(value)}
    members = {name: each for name, each in inspect.getmembers(value) if _is_public(value, name)}
    described = {
        "kind": "class",
        "bases": [base.__name__ for base in value.__mro__[1:-1] if base.__name__ not in _OWN_BASES],
        "attributes": {name: written(hint) for name, hint in _attributes(value).items()},
        "methods": {name: _signature(each) for name, each in members.items() if _is_method(each)},
        "hashable": value.__hash__ is not None,
    }
    if built or issubclass(value, Exception):
        described["parameters"] = _signature(value)["parameters"]
    if isinstance(members.get("type"), str):
        described["value"] = members["type"]
    return described


def _is_public(kind, name):
    return not name.startswith("_") and name not in ENGINES_OWN.get(kind.__name__, ())


def _is_method(member):
    return inspect.isfunction(member) or inspect.ismethod(member)


def _attributes(kind):
    hints = {}
    for base in reversed(kind.__mro__):
        hints |= inspect.get_annotations(base)
        for name, member in vars(base).items():
            if isinstance(member, property | cached_property):
                getter = member.fget if isinstance(member, property) else member.func
                hints[name] = inspect.signature(getter).return_annotation
    return {name: hint for name, hint in hints.items() if _is_public(kind, name)}


def _signature(function):
    signature = inspect.signature(function)
    parameters = {
        name: {"kind": each.kind.name, "type": written(each.annotation)}
        | ({} if each.default is each.empty else {"default": _shown(each.default)})
        for name, each in signature.parameters.items()
    }
    return {"parameters": parameters, "returns": written(signature.return_annotation)}


def _shown(value):
    if dataclasses.is_dataclass(value) and value == type(value)():
        return f"{type(value).__name__}()"  # Its repr would change with each new field.
    return type(value).__name__ if " at 0x" in repr(value) else repr(value)


def breaks(old, new):
    found = []
    for name, before in old.items():
        # A class that callers could only receive may come to be exported.
        after = new.get(name) or new.get(name.replace("(", "").replace(")", ""))
        if after is None:
            found.append(f"{name}: removed")
        elif after["kind"] != before["kind"]:
            found.append(f"{name}: is now a {after['kind']}")
        else:
            found += _entry_breaks(before, after, name)
    return found


def _entry_breaks(old, new, at):
    if "value" in old and old["value"] != new.get("value"):
        yield f"{at}: {old['value']} became {new.get('value')}"
    if "members" in old and not still_takes(old["members"], new["members"]):
        yield f"{at}: lost a member"
    if "returns" in old and not still_gives(old["returns"], new["returns"]):
        yield f"{at}: now returns {new['returns']}"
    if "parameters" in old:
        yield from _parameter_breaks(old["parameters"], new.get("parameters", {}), at)
    if old.get("hashable") and not new["hashable"]:
        yield f"{at}: is no longer hashable"
    for base in old.get("bases", ()):
        if base not in new["bases"]:
            yield f"{at}: is no longer a {base}"
    for name, hint in old.get("attributes", {}).items():
        if name not in new["attributes"]:
            yield f"{at}.{name}: removed"
        elif not still_gives(hint, new["attributes"][name]):
            yield f"{at}.{name}: is now {new['attributes'][name]}"
    for name, method in old.get("methods", {}).items():
        if name in new["methods"]:
            yield from _entry_breaks(method, new["methods"][name], f"{at}.{name}")
        else:
            yield f"{at}.{name}: removed"


def _parameter_breaks(old, new, at):
    for position, (name, before) in enumerate(old.items()):
        if (after := new.get(name)) is None:
            yield f"{at}({name}): removed"
            continue
        freed = after["kind"] == "POSITIONAL_OR_KEYWORD" and before["kind"] not in _VARIADIC
        if after["kind"] != before["kind"] and not freed:
            yield f"{at}({name}): is now {after['kind']}"
        elif before["kind"] in _BY_POSITION and list(new).index(name) != position:
            yield f"{at}({name}): moved"
        if "default" in before and before["default"] != after.get("default"):
            yield f"{at}({name}): its default changed"
        if not still_takes(before["type"], after["type"]):
            yield f"{at}({name}): now takes {after['type']}"
    for name, after in new.items():
        if name not in old and "default" not in after and after["kind"] not in _VARIADIC:
            yield f"{at}({name}): is new and required"
