"""Today's answers and public names, against those that were recorded from each release."""

import tomllib
from fnmatch import fnmatchcase

import pytest

from tests.compatibility import answers, library
from tests.compatibility.record import FOLDER, RELEASES, recorded

EXCEPTIONS = tomllib.loads((FOLDER / "exceptions.toml").read_text())["exception"]


@pytest.fixture(scope="module")
def changes(client):
    """Each as `RELEASE NAME POINTER`, with what it was and is."""
    found = {}
    for release in RELEASES:
        old = recorded(release)
        assert len(old["exchanges"]) > 300
        for name, (request, answer) in old["exchanges"].items():
            now = answers.send(client, request)
            for pointer, before, after in answers.changes(request["path"], answer, now):
                found[f"{release} {name} {pointer}"] = f"{before!r:.300} became {after!r:.300}"
        for change in library.breaks(old["library"], library.describe_modules()):
            found[f"{release} library {change}"] = "would break a caller"
    return found


def test_nothing_that_a_release_answered_or_exported_has_changed(changes):
    patterns = [pattern for exception in EXCEPTIONS for pattern in exception["changes"]]
    unexplained = [
        f"{change}: {how}"
        for change, how in changes.items()
        if not any(fnmatchcase(change, pattern) for pattern in patterns)
    ]
    if unexplained:
        advice = "Undo these, or list a corrected fault in releases/exceptions.toml:"
        pytest.fail("\n".join([advice, *unexplained]), pytrace=False)


def test_each_exception_has_a_reason_and_is_needed(changes):
    for exception in EXCEPTIONS:
        assert exception["reason"]
        for pattern in exception["changes"]:
            assert any(fnmatchcase(change, pattern) for change in changes), pattern


BODY = {"legal": True, "events": [{"points": 1, "message": "Ann scores."}]}


@pytest.mark.parametrize(
    ("now", "pointers"),
    [
        (BODY | {"step": "new"}, []),
        (BODY | {"events": [{"points": 1, "message": "Reworded.", "new": 0}]}, []),
        (BODY | {"events": [{"points": 1}]}, ["/body/events/0/message"]),
        (BODY | {"events": [{"points": 2, "message": ""}]}, ["/body/events/0/points"]),
        (BODY | {"events": BODY["events"] * 2}, ["/body/events"]),
        (BODY | {"legal": 1}, ["/body/legal"]),
    ],
)
def test_only_new_fields_and_wording_may_differ(now, pointers):
    old, new = ({"status": 200, "body": body} for body in (BODY, now))
    assert [change[0] for change in answers.changes("/v1/coup/judge", old, new)] == pointers


def test_a_refusal_may_be_lifted_but_not_added():
    refused, accepted = {"status": 422}, {"status": 200}
    assert answers.changes("/", refused, accepted) == []
    assert answers.changes("/", accepted, refused) == [("/status", 200, 422)]


def test_the_rules_may_gain_items_but_not_lose_them():
    one, two = ({"status": 200, "body": cards} for cards in (["duke"], ["captain", "duke"]))
    assert answers.changes("/v1/coup/rules", one, two) == []
    assert answers.changes("/v1/coup/rules", two, one) == [("/body/0", "captain", "(missing)")]
