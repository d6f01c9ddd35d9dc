"""/play: whole games by the page's own buttons, each kind of move, and what can go wrong."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from referee.operations import call
from tests.web.phone import ASE
from tests.web.player import SEED, Player

NAMES = ["Guest", "Ada", "Bo", "Cleo"]
WITH_GRAYBEARD = ("expansion", "first_mate", "stingray", "davy_jones", "last_volley")
EXPANSION = (*WITH_GRAYBEARD, "walk_the_plank")
EXTRAS = ("mermaids", "loot", "kraken", "white_whale", "pirate_abilities")
EVERY_CARD = dict.fromkeys(EXTRAS + EXPANSION, True) | {"edition": "2024"}
VARIANTS = {"inquisitor": True, "reformation": True, "two_player_draft": True, "auto_reveal": False}
HOSTS_MOVES = {"deal", "forfeit"}


def bidding_one(hands):
    return [
        {"name": name, "hand": hand, "bid": 1} for name, hand in zip(NAMES, hands, strict=False)
    ]


def skull_king(phone, hands, **state):
    players = bidding_one(hands)
    player = Player(phone, "skull-king")
    player.open_at({"seed": SEED, "round": 2, "leader": "Guest", "players": players, **state})
    return player


def turn_on_everything(phone):
    """A tick can bring more to tick, or rule some out."""
    phone.page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
    unticked = phone.page.locator(".setup input[type=checkbox]:not(:checked, :disabled)")
    for _ in range(40):
        if not unticked.count():
            return
        unticked.first.press("Space")
    pytest.fail("Some options would not stay on.")


@pytest.mark.parametrize(
    ("game", "seats", "on", "off"),
    [
        ("skull-king", 3, [*EXTRAS, *EXPANSION, "cannonball"], "graybeard"),
        ("skull-king", 2, [*EXTRAS, *WITH_GRAYBEARD, "cannonball", "graybeard"], "walk_the_plank"),
        ("coup", 5, ["inquisitor", "reformation"], "two_player_draft"),
        ("coup", 2, ["inquisitor", "reformation", "two_player_draft"], "auto_reveal"),
    ],
)
def test_a_whole_game_with_every_option_on(phone, game, seats, on, off):
    """Graybeard and the draft are for two players, and Graybeard rules out the plank."""
    player = Player(phone, game)
    phone.open(player.path)
    phone.tap("New game", str(seats))
    phone.page.get_by_label("Your name").fill(ASE)
    if game == "skull-king":
        phone.choose(scoring="rascal", schedule="1, 9, 4")
    turn_on_everything(phone)
    phone.choose(**{off: False})
    phone.check_layout()
    phone.tap("Start the game")
    player.play_out()

    state = player.stored["state"]
    assert [name for name in on if not state["options"][name]] == []
    (winner, *_) = call(f"/v1/{game}/view", {"state": state})["winners"]
    expect(phone.page.locator(".end")).to_contain_text(winner)
    places = phone.page.locator(".board .standings li")
    expect(places).to_have_count(seats)
    expect(places.first).to_contain_text(winner)
    phone.tap("Rematch")
    again = player.stored["state"]
    assert again["options"] == state["options"]
    assert [each["name"] for each in again["players"]][-1] == ASE
    expect(phone.page.locator(".end")).to_have_count(0)


def check_button(player, state, choice, *taps):
    """After the `taps`, the choice's label is a button if it needs one, and its move is sent."""
    phone = player.phone
    player.deal(lambda _: {"state": state})
    phone.tap("New game", "Start the game")
    phone.check_layout()
    button = phone.button(choice["label"])
    with phone.page.expect_request(lambda request: "sender" in (request.post_data or "")) as sent:
        for selector in taps:
            phone.page.locator(selector).first.press("Enter")
        if button.count():
            button.press("Enter")
    assert sent.value.post_data_json["move"] == choice["move"]
    phone.wait()


# The card that ends a trick, and the two before it, for each move that may follow a trick.
LEADING_TO = {
    "choose-leader": ("pirate-rosie", "green-2", "green-3"),
    "discard": ("pirate-bendt", "green-2", "green-3"),
    "wager": ("pirate-rascal", "green-2", "green-3"),
    "change-bid": ("pirate-harry", "green-2", "green-3"),
    "force": ("pirate-mary", "green-2", "green-3"),
    "decline": ("first-mate", "pirate-rosie", "green-3"),
    "plank": ("plank", "pirate-rosie", "pirate-harry"),
}


def test_every_move_that_follows_a_trick_has_a_button(phone, client):
    rules = client.get("/v1/skull-king/rules").json
    kinds = {move["name"] for move in rules["moves"]}
    assert kinds == {*LEADING_TO, "bid", "play", *HOSTS_MOVES}
    titles = {card["name"]: card["title"] for card in rules["cards"]}
    player = Player(phone, "skull-king")
    phone.open(player.path)
    for kind, (card, *trick) in LEADING_TO.items():
        hands = [[card, "yellow-1"], ["yellow-2"], ["yellow-3"]]
        state = {"seed": SEED, "options": EVERY_CARD, "round": 2, "leader": "Ada", "trick": trick}
        ask = {
            "state": state | {"players": bidding_one(hands)},
            "move": {"type": "play", "player": "Guest", "card": card},
            "seats": [{"player": "Guest"}],
        }
        answer = call("/v1/skull-king/host", ask)
        choice = next(c for c in answer["seats"][0]["choices"] if c["move"]["type"] == kind)
        picks = [
            f'.held [aria-pressed=false]:has([aria-label="{titles[name]}"])'
            for name in choice["move"].get("cards", [])
        ]
        check_button(player, answer["state"], choice, *picks)


def coup_states_with_each_move(wanted):
    """For each kind of move, a state in which only the first player is awaited, and may make it."""
    found, seat = {}, {"seats": [{"player": "Guest"}]}
    for number in range(200):
        new = {"players": NAMES[:2], "options": VARIANTS, "seed": f"{SEED}{number}"}
        state, winners = call("/v1/coup/new", new)["state"], []
        while not winners:
            ask = seat | {"state": state, "stand_ins": ["Ada"]}
            answer = call("/v1/coup/host", ask)
            state, winners = answer["state"], answer["winners"]
            choices = answer["seats"][0]["choices"]
            for choice in choices:
                found.setdefault(choice["move"]["type"], (state, choice))
            if wanted <= found.keys():
                return {kind: found[kind] for kind in wanted}
            if choices:
                move = choices[(number + len(answer["moves"])) % len(choices)]["move"]
                state = call("/v1/coup/host", ask | {"state": state, "move": move})["state"]
    pytest.fail(f"No game had {wanted - found.keys()}.")


def test_every_kind_of_move_in_coup_has_a_button(phone, client):
    rules = client.get("/v1/coup/rules").json
    kinds = {move["name"] for move in rules["moves"]} - HOSTS_MOVES
    tiles = {
        action["name"]: [f'.actions button:has-text("{action["title"]}")']
        for action in rules["actions"]
    }
    player = Player(phone, "coup")
    phone.open(player.path)
    for kind, (state, choice) in coup_states_with_each_move(kinds).items():
        check_button(player, state, choice, *tiles.get(kind, []))


def test_one_tap_on_the_front_page_deals_a_game(phone):
    for name, prompt in (("Play Skull King", "Round 1 of 10"), ("Play Coup", "choose an action")):
        phone.page.goto("/")
        phone.page.get_by_role("link", name=name).click()
        phone.sees(prompt)


def test_a_card_that_does_not_follow_suit_looks_so_and_says_why(phone):
    hands = [["green-3", "yellow-9"], ["purple-2"]]
    player = skull_king(phone, hands, leader="Ada", trick=["green-7"])
    expect(phone.page.locator(".held .illegal .card")).to_have_attribute("aria-label", "Yellow 9")
    before = player.stored
    phone.tap("Yellow 9")
    answer = phone.run_curl()
    assert answer["violation"]["rule"] == "follow-suit"
    expect(phone.page.locator(".refusal")).to_have_text(answer["violation"]["message"])
    expect(phone.page.locator("#announcer")).to_have_text(answer["violation"]["message"])
    assert player.stored == before


def test_an_action_that_costs_too_much_says_so(phone):
    phone.open(Player(phone, "coup").path)
    tile = phone.page.locator(".actions .illegal", has_text="Assassination")
    expect(tile).to_contain_text("Claim: Assassin")
    tile.click()
    expect(phone.page.locator(".refusal")).to_contain_text("costs 3")


# Notes each change in the number of cards on the table, with who is then winning.
WATCH_TRICK = """() => {
    globalThis.seen = {};
    new MutationObserver(() => {
        const winning = document.querySelector(".trick .winning .by");
        if (winning) seen[document.querySelectorAll(".trick .card").length] = winning.textContent;
    }).observe(document.body, {childList: true, subtree: true});
}"""


def test_stand_ins_play_one_at_a_time_and_the_trick_and_its_points_are_explained(phone):
    hands = [["tigress"], ["green-14"], ["black-2"]]
    skull_king(phone, hands, round=1)
    phone.page.evaluate(WATCH_TRICK)
    phone.page.get_by_role("button", name="Tigress").click()
    phone.tap("Play the Tigress as an escape")
    phone.sees("Next round")
    assert phone.page.evaluate("seen") == {"1": "Guest", "2": "Ada", "3": "Bo"}
    phone.reload()
    expect(phone.page.locator(".trick li")).to_have_count(3)
    phone.sees("black is trump")
    lines = phone.page.locator(".scores li")
    expect(lines.locator(".points")).to_have_text(["\N{MINUS SIGN}10"] * 2 + ["+30"])
    expect(lines.first).to_contain_text("A miss loses 10")
    expect(lines.last).to_contain_text("Bid 1, won 1 · Bonus: +10")
    phone.tap("Next round")
    phone.sees("Round 2 of 10")


def test_a_bid_by_keyboard_alone_and_what_a_screen_reader_hears(phone):
    phone.open(Player(phone, "skull-king").path)
    focused, keys = phone.page.locator(":focus"), phone.page.keyboard
    heard = phone.page.locator("#announcer")
    expect(heard).to_contain_text("bid how many")
    phone.button("New game").focus()
    keys.press("Tab")
    expect(focused).to_have_text("0")
    keys.press("Enter")
    expect(heard).to_contain_text("The bids are in")
    expect(focused).to_contain_text("You lead")
    keys.press("Tab")
    keys.press("Enter")
    expect(heard).to_contain_text("Round 1 is scored")
    keys.press("Tab")
    expect(focused).to_have_text("Next round")


def test_stand_ins_wait_while_the_player_has_a_choice_even_after_a_reload(phone):
    player = Player(phone, "skull-king")
    phone.open(player.path)
    phone.reload()
    assert [each["bid"] for each in player.stored["state"]["players"]] == [None] * 4
    expect(phone.page.locator(".bids button")).to_have_text(["0", "1"])
    expect(phone.button("Skip")).to_have_count(0)


def test_coups_standings_put_the_last_one_out_second(phone):
    players = [
        {"name": "Guest", "coins": 14, "cards": ["duke", "duke"]},
        {"name": "Ada", "coins": 0, "cards": ["contessa"], "revealed": ["captain"]},
        {"name": "Bo", "coins": 0, "cards": ["contessa"], "revealed": ["captain"]},
    ]
    player = Player(phone, "coup")
    player.open_at({"seed": SEED, "players": players})
    phone.page.locator(".actions .legal").click()
    phone.page.locator(".choices button", has_text="Bo").press("Enter")
    phone.wait()
    player.skip()
    while phone.button("Pass").count():
        phone.tap("Pass")
        player.skip()
    phone.page.locator(".actions button", has_text="Coup").press("Enter")
    phone.wait()
    player.skip()
    expect(phone.page.locator(".standings .name")).to_have_text(["Guest", "Ada", "Bo"])


def test_a_double_tap_plays_one_card(phone):
    # The Last Volley's player is last, so is awaited again at once.
    hands = [["last-volley", "escape"], ["green-2"]]
    options = {"last_volley": True}
    player = skull_king(phone, hands, leader="Ada", trick=["green-7"], options=options)
    phone.double_tap("Last Volley")
    assert player.stored["state"]["players"][0]["hand"] == ["escape"]


def test_a_lost_network_and_a_reload_lose_nothing(phone):
    player = Player(phone, "coup")
    phone.open(player.path)
    phone.go_offline()
    phone.page.get_by_role("button", name="Income").click()
    phone.is_told("cannot be reached")
    phone.go_online()
    phone.tap("Try again")
    phone.go_offline()
    phone.is_told("cannot be reached")
    phone.reload()
    expect(phone.page.locator(".own .coins")).to_contain_text("3 coins")
    phone.go_online()
    # With no tap, the stand-ins go on.
    expect(phone.page.locator(".story")).to_contain_text("Ada")
    expect(phone.page.locator("#trouble")).to_be_empty()


def test_a_late_answer_does_not_bring_back_the_game_before(phone):
    player = Player(phone, "coup")
    phone.open(player.path)
    phone.page.get_by_role("button", name="Income").click()
    phone.wait()
    release = phone.hold_next("**/host")
    with phone.page.expect_request("**/host"):
        phone.tap("Skip")
    phone.tap("New game", "3", "Start the game")
    release()
    assert (len(player.stored["state"]["players"]), player.stored["log"]) == (3, [])


def test_the_page_calls_only_rules_new_and_host(phone):
    paths = set()
    phone.page.on("request", lambda request: paths.add(urlsplit(request.url).path))
    player = Player(phone, "coup")
    phone.open(player.path)
    player.play_out()
    called = {path for path in paths if path.startswith("/v1/")}
    assert called == {"/v1/coup/rules", "/v1/coup/new", "/v1/coup/host"}


@pytest.mark.parametrize("game", ["skull-king", "coup"])
def test_a_game_under_way_is_worded_again_in_each_language_and_fits(phone, game):
    player = Player(phone, game)
    phone.open(player.path)
    ask = {"state": player.stored["state"], "seats": [{"player": "Guest"}]}
    switch = phone.page.locator("#language select")
    codes = switch.locator("option").evaluate_all("all => all.map((each) => each.value)")
    assert len(codes) == 6
    for code in reversed(codes):
        switch.select_option(code)
        expect(phone.page.locator("html")).to_have_attribute("lang", code)
        phone.wait()
        (seat,) = call(f"/v1/{game}/host", ask, lang=code)["seats"]
        expect(phone.page.locator(".prompt")).to_have_text(seat["prompt"])
        phone.check_layout()
        phone.enlarge_text()
        phone.check_layout()


def test_the_other_games_tab_keeps_the_language_of_the_address(phone):
    phone.open("/play?lang=ko")
    phone.page.locator("[data-game=coup]").click()
    expect(phone.page.locator(".actions")).to_be_visible()
    expect(phone.page.locator("html")).to_have_attribute("lang", "ko")
    phone.page.locator("[data-game=skull-king]").click()
    expect(phone.page.locator(".bids")).to_be_visible()


def test_nothing_is_drawn_from_the_full_state(phone):
    player = Player(phone, "skull-king")
    phone.open(player.path)
    player.tap_any()
    player.skip()
    drawn = phone.page.locator(".game").inner_text()
    stored = phone.stored("referee.play.skull-king")
    stored["game"]["state"] = None
    phone.go_offline()
    phone.store("referee.play.skull-king", json.dumps(stored))
    phone.reload()
    assert phone.page.locator(".game").inner_text() == drawn
