"""In random games, a seat's packet is its view, with a prompt and a label for each move."""

import pytest
from hypothesis import given

from referee.locale import languages
from referee.operations import call
from tests.play.tables import SEATINGS, Table, games, scripts

LANGUAGES = list(languages())


@pytest.mark.parametrize(("name", "count"), [each for each in SEATINGS if each[1] in (2, 4, 9)])
@pytest.mark.parametrize("deal", [True, False])
@games(4)
@given(script=scripts)
def test_a_packet_has_the_view_and_words_for_each_choice(name, count, deal, script):
    table = Table(name, count, script)
    for state, move, _ in table.play(table.start(deal)):
        if move.player not in table.names:
            continue
        data = table.as_json(state)
        seats = [{"player": move.player, "lang": table.rng.choice(LANGUAGES)}, {}]
        own, spectator = call(f"/v1/{name}/host", {"state": data, "seats": seats})["seats"]
        assert own["view"] == call(f"/v1/{name}/view", {"state": data, "player": move.player})
        listed = [move for each in own["view"]["next"] for move in each["moves"]]
        assert [choice["move"] for choice in own["choices"]] == listed
        assert len({choice["label"] for choice in own["choices"]}) == len(listed)
        assert own["prompt"].endswith((".", "?"))
        assert move.player in spectator["prompt"]
        assert spectator["choices"] == []
