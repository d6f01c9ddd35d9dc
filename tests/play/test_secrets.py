"""Two states that differ only in others' secrets look the same from a seat."""

from collections import Counter
from copy import deepcopy

import orjson
import pytest
from hypothesis import given

from referee import coup
from referee.operations.registry import OPERATIONS
from referee.skull_king.cards import as_held
from schemas.answers import to_json, write_move
from tests.play.probes import probes
from tests.play.tables import SEATINGS, Table, games, scripts

every_table = pytest.mark.parametrize(("name", "count"), SEATINGS)
# Moves whose own fields are secret.
PRIVATE_CHOICES = ("bid", "discard", "keep", "show", "pick")


def redeal(rng, deck, piles, fixed, undealt_too):
    """Refills `piles` in place from their own cards, and perhaps from the undealt ones."""
    own = [card for pile in piles for card in pile]
    pool = list((Counter(deck) - Counter(fixed)).elements()) if undealt_too else own
    rng.shuffle(pool)
    for pile in piles:
        pile[:] = [pool.pop() for _ in pile]


def other_skull_king(table, state, seat):
    data, rng = table.as_json(state), table.rng
    others = [player for player in data["players"] if player["name"] != seat]
    fixed = [card for trick in data["history"] for card in trick["cards"]] + data["trick"]
    fixed = [as_held(card) for card in fixed]
    fixed += [c for p in data["players"] if p not in others for c in p["hand"] + p["discards"]]
    piles = [player[pile] for player in others for pile in ("hand", "discards")]
    piles += [data["graybeard"]["hand"]] if data["graybeard"] else []
    sees_undealt = seat is not None and seat == state.undealt_seen_by
    redeal(rng, state.options.deck.cards, piles, fixed, undealt_too=not sees_undealt)
    for player in others:
        if data["forced"] and data["forced"]["card"] and data["forced"]["player"] == player["name"]:
            data["forced"]["card"] = rng.choice(player["hand"])
        if state.phase == "bid" and player["has_bid"]:
            player["bid"] = rng.randint(0, len(player["hand"]))
            player["cannonball"] = state.options.cannonball and rng.random() < 0.5
    return data | {"seed": "another"}


def other_coup(table, state, seat):
    if state.draft:
        other = coup.sample(coup.view_for(state, seat), "another")
        return table.as_json(other) | {"draws": state.draws}
    data = table.as_json(state)
    fixed, piles = [], []
    for player in data["players"]:
        fixed += player["revealed"]
        if player["name"] == seat:
            fixed += player["cards"] + player["drawn"]
        else:
            piles += [player["cards"], player["drawn"]]
    while True:
        redeal(table.rng, state.deck.cards, piles, fixed, undealt_too=True)
        examined = next((player for player in data["players"] if player["shown"]), None)
        if examined and seat not in (state.turn, examined["name"]):
            examined["shown"] = table.rng.choice(examined["cards"])
        if not examined or examined["shown"] in examined["cards"]:
            return data | {"seed": "another"}


OTHER = {"skull-king": other_skull_king, "coup": other_coup}


def view(table, data, seat):
    answer = OPERATIONS[f"/v1/{table.name}/view"].run({"state": deepcopy(data), "player": seat})
    return to_json(answer)


def reveals(state, move, ruling):
    """The rules show a secret: the last bid, or a challenge that is settled from the hand."""
    if move.type == "challenge":
        return state.options.auto_reveal
    return any(event.type == "bids-shown" for event in ruling.events)


@every_table
@games(6)
@given(script=scripts)
def test_a_view_does_not_depend_on_others_secrets(name, count, script):
    table = Table(name, count, script)
    for state, _, _ in table.play(table.start()):
        seat = table.rng.choice([*table.names, None])
        seen = view(table, table.as_json(state), seat)
        assert seen == view(table, OTHER[name](table, state, seat), seat)
        assert state.seed.encode() not in seen


@every_table
@games(4)
@given(script=scripts)
def test_a_view_is_a_state_with_the_same_moves_for_its_seat(name, count, script):
    table = Table(name, count, script)
    for state, move, _ in table.play(table.start()):
        seat = move.player if move.player in table.names else None
        answer = orjson.loads(view(table, table.as_json(state), seat))
        seen = table.from_json(answer["state"])
        full = table.game.legal_moves(state)
        assert table.game.seen_moves(seen, seat) == [
            each if each.player == seat else type(each)(each.player, ()) for each in full
        ]
        assert [bool(each["moves"]) for each in answer["next"]] == [e.player == seat for e in full]
        assert table.game.view(seen, seat) == seen


@every_table
@games(6)
@given(script=scripts)
def test_events_and_refusals_do_not_depend_on_others_secrets(name, count, script):
    table = Table(name, count, script)
    judge = table.game.judge
    for state, move, ruling in table.play(table.start()):
        if move.player not in table.names:
            continue  # Graybeard's card is itself the secret that is turned up.
        other = table.from_json(OTHER[name](table, state, move.player))
        if not reveals(state, move, ruling):
            assert judge(other, move).events == ruling.events
            if move.type in PRIVATE_CHOICES:
                choices = table.game.moves_of(state, move.player)
                assert judge(state, table.rng.choice(choices)).events == ruling.events
        for probe in probes(table, state, 6):
            if probe.player == move.player:
                assert judge(other, probe).violation == judge(state, probe).violation


@every_table
@games(3)
@given(script=scripts)
def test_a_stand_in_does_not_go_by_others_secrets(name, count, script):
    table = Table(name, count, script)
    for state, move, _ in table.play(table.start()):
        if move.player in table.names:
            other = table.from_json(OTHER[name](table, state, move.player))
            suggest = table.game.suggest
            assert suggest(other, move.player, "a seed") == suggest(state, move.player, "a seed")


def packet(table, data, seat, **more):
    body = {"state": data, "seats": [{"player": seat}], "max_moves": 1, **more}
    return orjson.loads(to_json(OPERATIONS[f"/v1/{table.name}/host"].run(body)))


@every_table
@games(3)
@given(script=scripts)
def test_a_packet_does_not_depend_on_others_secrets(name, count, script):
    table = Table(name, count, script)
    for state, move, ruling in table.play(table.start()):
        if move.player not in table.names:
            continue
        seat = table.rng.choice([*table.names, move.player, None])
        twins = table.as_json(state), OTHER[name](table, state, seat)
        asked = [{}]
        if seat == move.player:
            refused = [
                probe for probe in probes(table, state, 2) if not is_legal(table, state, probe)
            ]
            tried = (
                refused
                if reveals(state, move, ruling) or draws(state, ruling)
                else [move, *refused]
            )
            asked += [
                {"move": orjson.loads(to_json(write_move(each))), "sender": seat} for each in tried
            ]
        for more in asked:
            one, other = (packet(table, data, seat, **more) for data in twins)
            assert one["seats"] == other["seats"]
            assert state.seed not in str(one["seats"])


def is_legal(table, state, move):
    return table.game.judge(state, move).legal


def draws(state, ruling):
    """What a seat is dealt or shown next comes from the seed, which the other state lacks."""
    kinds = {"round-started", "cards-drawn", "cards-replaced", "card-forced", "undealt-seen"}
    return state.phase == "draft" or any(each.type in kinds for each in ruling.events)
