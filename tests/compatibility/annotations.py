"""Type annotations as text that names no module, and whether one can stand in for another."""

import ast
from types import NoneType, UnionType
from typing import Annotated, ClassVar, ForwardRef, Literal, TypeVar, Union, get_args, get_origin

_WIDER = {
    "list": {"Sequence", "Collection", "Iterable"},
    "tuple": {"Sequence", "Collection", "Iterable"},
    "Sequence": {"Collection", "Iterable"},
    "dict": {"Mapping"},
}


def written(hint):
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Annotated, ClassVar):
        return written(arguments[0])
    if origin is Literal:
        return " | ".join(map(repr, arguments))
    if origin in (Union, UnionType):
        return " | ".join(map(written, arguments))
    if arguments:
        return f"{written(origin)}[{', '.join(map(written, arguments))}]"
    if isinstance(hint, list):
        return f"Parameters[{', '.join(map(written, hint)) or '()'}]"
    if isinstance(hint, TypeVar):
        return "T"
    if isinstance(hint, ForwardRef):
        return hint.__forward_arg__
    if isinstance(hint, str):
        return hint
    return {None: "None", NoneType: "None", ...: "..."}.get(hint) or hint.__name__


def classes_in(hint):
    for each in (get_origin(hint), hint):
        if isinstance(each, type):
            yield each
    for argument in get_args(hint):
        yield from classes_in(argument)


def still_takes(old, new):
    """Whether all that a caller could pass as `old` passes as `new`."""
    return _fits(_parsed(old), _parsed(new), may_grow=False)


def still_gives(old, new):
    """Whether a caller can read `new` as `old`. A set of literals or of classes may grow."""
    return _fits(_parsed(new), _parsed(old), may_grow=True)


def _parsed(text):
    return ast.parse(text, mode="eval").body


def _members(node):
    return _members(node.left) + _members(node.right) if isinstance(node, ast.BinOp) else [node]


def _is_literal(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _is_class(node):
    return isinstance(node, ast.Name) and node.id[0].isupper()


def _fits(narrow, wide, may_grow):
    members = _members(wide)
    growing = [kind for kind in (_is_literal, _is_class) if sum(map(kind, members)) > 1]
    return all(
        any(_member_fits(each, member, may_grow) for member in members)
        or (may_grow and any(kind(each) for kind in growing))
        for each in _members(narrow)
    )


def _member_fits(narrow, wide, may_grow):
    if not (isinstance(narrow, ast.Subscript) and isinstance(wide, ast.Subscript)):
        fitting = {ast.unparse(narrow), "Any", "object", *["str"] * _is_literal(narrow)}
        return ast.unparse(wide) in fitting
    inner = [getattr(each.slice, "elts", [each.slice]) for each in (narrow, wide)]
    same = narrow.value.id == wide.value.id and len(inner[0]) == len(inner[1])
    return (same or wide.value.id in _WIDER.get(narrow.value.id, ())) and all(
        _fits(*pair, may_grow) for pair in zip(*inner, strict=False)
    )
