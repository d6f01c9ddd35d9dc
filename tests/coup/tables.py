"""Short ways to set a table and play at it."""

from dataclasses import fields

from referee.coup import Options, Pass, Player, State, judge, legal_moves

ALL_PASS = Pass()
_OPTIONS = {field.name for field in fields(Options)}


def hand(text):
    """`"duke ?"` is a Duke and an unknown card."""
    return tuple(None if card == "?" else card for card in text.split())


def seat(name, cards="? ?", up="", **more):
    return Player(name, cards=hand(cards), revealed=hand(up), **more)


def ann(cards="duke assassin", up="", **more):
    return seat("Ann", cards, up, **more)


def bo(cards="captain contessa", up="", **more):
    return seat("Bo", cards, up, **more)


def cy(cards="captain assassin", up="", **more):
    return seat("Cy", cards, up, **more)


def table(*players, **more):
    """Ann, Bo and Cy, any of whom may be given; other players sit after them."""
    seats = {player.name: player for player in (ann(), bo(), cy(), *players)}
    return only(*seats.values(), **more)


def only(*players, **more):
    """Keywords are options or fields of the state."""
    options = Options(**{name: more.pop(name) for name in _OPTIONS & set(more)})
    return State(options=options, players=players, **more)


def ruling_on(state, *moves):
    """The ruling on the last of some legal moves."""
    for move in moves:
        ruling = judge(state, move)
        assert ruling.legal, ruling.violation.message
        state = ruling.state
        again = State(**{field.name: getattr(state, field.name) for field in fields(State)})
        assert (again, again.phase, again.winners) == (state, state.phase, state.winners)
    return ruling


def after(state, *moves):
    return ruling_on(state, *moves).state


def refused(state, attempt, code, /, **params):
    """The move is illegal for this reason, with just these values, and changes nothing."""
    ruling = judge(state, attempt)
    assert not ruling.legal
    assert (ruling.violation.code, ruling.violation.params) == (code, params)
    assert ruling.state is state
    assert (ruling.events, ruling.deltas, ruling.unverified, ruling.challenge) == ([], [], [], None)
    message = ruling.violation.message
    assert message.endswith(".")
    assert params.get("player", "") in message
    return message


def code_for(state, move):
    violation = judge(state, move).violation
    return violation and violation.code


def coins(state):
    return [player.coins for player in state.players]


def influence(state):
    return [len(player.cards) for player in state.players]


def waiting(state):
    """The phase, then everyone who is awaited."""
    return (state.phase, *(each.player for each in legal_moves(state)))


def offered(state):
    """The moves of the first player who is awaited."""
    moves = legal_moves(state)[0].moves
    assert len(set(moves)) == len(moves)
    return set(moves)
