"""Describes a click command's flags, and finds the changes that would break a script."""

import click


def describe(command, name):
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    options = [each for each in command.params if isinstance(each, click.Option)]
    described = {name: {}}
    for position, argument in enumerate(arguments, 1):
        described[f"{name} (argument {position})"] = _parameter(argument, name)
    for option in options:
        for flag in option.opts + option.secondary_opts:
            described[f"{name} {flag}"] = _parameter(option, name)
    for word, inner in getattr(command, "commands", {}).items():
        described |= describe(inner, f"{name} {word}")
    return described


def _parameter(parameter, command):
    default, kind = parameter.default, parameter.type
    if getattr(parameter, "is_flag", False):
        default = default is True  # click's releases differ on how they write "none".
    described = {
        "command": command,
        "required": parameter.required,
        "type": kind.name.removesuffix(" range"),
        "many": parameter.multiple or parameter.nargs == -1,
        "default": default if isinstance(default, str | int | float) else None,
        "variable": parameter.envvar,
        "choices": list(getattr(kind, "choices", ())),
        "min": getattr(kind, "min", None),
        "max": getattr(kind, "max", None),
    }
    return {key: value for key, value in described.items() if value not in (None, [])}


def breaks(old, new):
    found = [f"{name}: removed" for name in old if name not in new]
    for name, after in new.items():
        before = old.get(name, {})
        if after.get("required") and not before.get("required") and after["command"] in old:
            found.append(f"{name}: is now required")
        if before:
            found += [f"{name}: {change}" for change in _changes(before, after)]
    return found


def _changes(old, new):
    for key in ("type", "default", "variable"):
        if key in old and old[key] != new.get(key):
            yield f"its {key} changed"
    if old["many"] and not new["many"]:
        yield "can no longer be repeated"
    for choice in old.get("choices", ()):
        if choice not in new.get("choices", [choice]):
            yield f"no longer takes {choice}"
    for key, tightest in (("min", max), ("max", min)):
        if key in new and (key not in old or tightest(old[key], new[key]) != old[key]):
            yield f"its {key} is tighter"
