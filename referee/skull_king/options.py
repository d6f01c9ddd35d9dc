"""Editions and options. The rules read options, never an edition's name."""

from dataclasses import dataclass
from typing import Literal

from referee.core.deck import Deck
from referee.core.errors import InvalidRequest
from referee.core.frozen import UNSET, fill
from referee.core.messages import Message, Phrase, define
from referee.core.options import (
    check_settings,
    choice,
    define_titles,
    flag,
    group,
    number,
    numbers,
    settings_of,
)
from referee.skull_king.cards import BOX, CARDS, Row

MOST_PLAYERS = 9
MOST_PLAYERS_WITHOUT_EXPANSION = 8
MOST_ROUNDS = 30
MOST_CARDS = 99
# A tie that has lasted to this round is shared, so that every game ends.
LAST_ROUND = 100
_POINTS = (0, 1000)

_2018: dict[str, object] = {
    "highest_number": 14,
    "mermaids": False,
    "lead_after_character": "none",
    "king_takes": "earlier-pirates",
    "mermaid_takes_king": 50,
    "pirate_takes_mermaid": 0,
    "tie": "shared",
    "whale_lead": "whale-player",
    "frees_suit": "none",
}
_2013 = _2018 | {
    "highest_number": 13,
    "mermaids": True,
    "lead_after_character": "next-number",
    "king_takes": "all-and-tigress",
}
_2021 = _2018 | {
    "mermaids": True,
    "king_takes": "all-pirates",
    "mermaid_takes_king": 40,
    "pirate_takes_mermaid": 20,
}
_2024 = _2021 | {"tie": "extra-round", "whale_lead": "would-have-won", "frees_suit": "kraken"}
EDITIONS = {"2013": _2013, "2018": _2018, "2021": _2021, "2024": _2024}
# How to tell each box from the others.
define(
    "edition-hint",
    "2013",
    "Numbers up to 13, Scary Mary, and other colors: its red is green here, and its blue purple.",
)
define("edition-hint", "2018", "Numbers up to 14 and the Tigress, but no White Whale.")
define("edition-hint", "2021", "Has the White Whale. Its rulebook has no extra round for a tie.")
define(
    "edition-hint",
    "2024",
    "The box on sale. Has the White Whale, and its rulebook settles a tie with an extra round.",
)

# Those that the 2024 rulebook names, and Even Keeled as the French rulebook of 2021 has it.
SCHEDULES: dict[str, tuple[int, ...]] = {}
for _name, _title, _schedule in (
    ("standard", "Standard", tuple(range(1, 11))),
    ("even-keeled", "Even Keeled", (2, 4, 6, 8, 10)),
    ("skip-to-the-brawl", "Skip to the Brawl", (6, 7, 8, 9, 10)),
    ("swift-n-salty-skirmish", "Swift-n-Salty Skirmish", (5,) * 5),
    ("broadside-barrage", "Broadside Barrage", (10,) * 10),
    ("whirlpool", "Whirlpool", (9, 7, 5, 3, 1) * 2),
    ("past-your-bedtime", "Past Your Bedtime", (1,)),
    ("even-keeled-ten-rounds", "Even Keeled, ten rounds", (2, 2, 4, 4, 6, 6, 8, 8, 10, 10)),
):
    define("schedule", _name, _title)
    SCHEDULES[_name] = _schedule

PACK = ("expansion", "first_mate", "stingray", "davy_jones", "walk_the_plank", "last_volley")

_EDITION = group(1, "edition", "Edition")
_EXTRA_CARDS = group(2, "extra-cards", "Extra cards")
_PACK = group(3, "expansion-pack", "Expansion Pack")
_GAME = group(4, "game", "The game")
_SCORING = group(5, "scoring", "Scoring")
_CARD_RULES = group(6, "card-rules", "Where rulebooks differ")


@dataclass(frozen=True)
class Conflict:
    """`option` cannot be on while `other` has `value`."""

    option: str
    other: str
    value: object
    message: Message


_CONFLICT = Phrase(
    "options-conflict", "The settings “{option:option}” and “{other:option}” do not fit together."
)
_NEEDS_RASCAL = Phrase("cannonball-needs-rascal", "A cannonball belongs to Rascal scoring.")
_NEEDS_14S = Phrase("pack-needs-14s", "The Expansion Pack is for a deck that goes up to 14.")
_NO_PLANK = Phrase("no-plank-with-graybeard", "Graybeard cannot choose who walks the plank.")
CONFLICTS = (
    Conflict("cannonball", "scoring", "classic", _NEEDS_RASCAL()),
    *[Conflict(option, "highest_number", 13, _NEEDS_14S()) for option in PACK],
    Conflict("walk_the_plank", "graybeard", True, _NO_PLANK()),
)


@dataclass(frozen=True, kw_only=True)
class Options:
    """The rules of one table. `edition` gives the defaults; any other option overrides it."""

    edition: Literal["2013", "2018", "2021", "2024"] = choice(
        "2018",
        {
            "2013": "Schmidt, 2013",
            "2018": "Grandpa Beck's, 2018",
            "2021": "Grandpa Beck's, 2021",
            "2024": "Grandpa Beck's, 2024",
        },
        "Edition",
        "The box: Schmidt's of 2013, or Grandpa Beck's of 2018, 2021 or 2024.",
        _EDITION,
    )
    highest_number: int = number(
        UNSET, (13, 14), "Highest number", "The highest card of each suit.", _CARD_RULES
    )
    mermaids: bool = flag(
        UNSET, "Mermaids", "Adds two mermaids, who beat numbers and the Skull King.", _EXTRA_CARDS
    )
    lead_after_character: Literal["none", "next-number"] = choice(
        UNSET,
        {"none": "No suit to follow", "next-number": "The next number sets the suit"},
        "After a character leads",
        "After a character leads, the trick has no lead suit, or the first number card sets it.",
        _CARD_RULES,
    )
    king_takes: Literal["earlier-pirates", "all-pirates", "all-and-tigress"] = choice(
        UNSET,
        {
            "earlier-pirates": "Pirates played before him",
            "all-pirates": "All pirates",
            "all-and-tigress": "All pirates, and the Tigress as an escape too",
        },
        "The Skull King's captures",
        "Which pirates earn the Skull King a bonus: those played before him, all of them,"
        " or all and the Tigress however declared.",
        _CARD_RULES,
    )
    mermaid_takes_king: int = number(
        UNSET,
        _POINTS,
        "Mermaid takes the Skull King",
        "The bonus for a mermaid who takes the Skull King.",
        _CARD_RULES,
    )
    pirate_takes_mermaid: int = number(
        UNSET,
        _POINTS,
        "Pirate takes a mermaid",
        "The bonus for each mermaid that a pirate takes.",
        _CARD_RULES,
    )
    loot: bool = flag(
        False, "Loot", "Adds two Loot cards, which ally their player with the winner.", _EXTRA_CARDS
    )
    kraken: bool = flag(False, "Kraken", "Adds the Kraken, whose trick no one wins.", _EXTRA_CARDS)
    white_whale: bool = flag(
        False,
        "White Whale",
        "Adds the White Whale, whose trick the highest number wins.",
        _EXTRA_CARDS,
    )
    pirate_abilities: bool = flag(
        False,
        "Pirate abilities",
        "Names the five pirates, each with an ability for the player who wins with it.",
        _EXTRA_CARDS,
    )
    graybeard: bool = flag(
        False,
        "Graybeard",
        "Deals a third hand to Graybeard. Needs exactly two players.",
        _GAME,
        most_players=2,
    )
    cannonball: bool = flag(
        False,
        "Cannonball",
        "Lets a bid be a cannonball: more points, all or nothing. Needs Rascal scoring.",
        _SCORING,
    )
    scoring: Literal["classic", "rascal"] = choice(
        "classic",
        {"classic": "Classic", "rascal": "Rascal"},
        "Scoring",
        "Classic scoring pays by the bid; Rascal scoring makes a round worth the same to all.",
        _SCORING,
    )
    bonus_needs_exact_bid: bool = flag(
        True,
        "Bonuses need an exact bid",
        "Turn it off for the house rule that classic scoring pays bonuses on a miss too.",
    )
    kraken_lead: Literal["would-have-won", "next-seat"] = choice(
        "would-have-won",
        {"would-have-won": "Whoever would have won", "next-seat": "The next seat"},
        "Lead after the Kraken",
        "Who leads after the Kraken: the player who would have won, or the seat after its player.",
        _CARD_RULES,
    )
    on_revoke: Literal["refuse", "report"] = choice(
        "refuse",
        {"refuse": "Refuse the card", "report": "Report it and play on"},
        "A revoke",
        "Whether a card that proves an earlier failure to follow suit is refused or only reported.",
        _GAME,
    )
    schedule: tuple[int, ...] = numbers(
        SCHEDULES["standard"],
        (1, MOST_CARDS),
        MOST_ROUNDS,
        "Schedule",
        "The cards dealt in each round.",
        _GAME,
    )
    tie: Literal["shared", "extra-round"] = choice(
        UNSET,
        {"shared": "The win is shared", "extra-round": "Play an extra round"},
        "A tie",
        "What happens when the lead is tied after the last round.",
        _GAME,
    )
    whale_lead: Literal["whale-player", "would-have-won"] = choice(
        UNSET,
        {"whale-player": "Whoever played it", "would-have-won": "Whoever would have won"},
        "Lead after the White Whale",
        "Who leads after the White Whale or the Stingray, when no one wins the trick.",
        _CARD_RULES,
    )
    frees_suit: Literal["none", "kraken", "kraken-and-whale"] = choice(
        UNSET,
        {
            "none": "No sea monster",
            "kraken": "The Kraken",
            "kraken-and-whale": "The Kraken and the White Whale",
        },
        "Frees from following suit",
        "Which sea monster lets those who play after it leave the lead suit.",
        _CARD_RULES,
    )
    expansion: bool = flag(
        False,
        "Extra numbers and Mary Thorne",
        "Adds the extra 7s and 8s, the 0/14s, the Wild 15 and Mary Thorne, and lets nine play.",
        _PACK,
        most_players_when_off=MOST_PLAYERS_WITHOUT_EXPANSION,
    )
    first_mate: bool = flag(
        False, "First Mate", "Adds the First Mate, who beats the pirates.", _PACK
    )
    stingray: bool = flag(
        False, "Stingray", "Adds the Stingray, whose trick the lowest number wins.", _PACK
    )
    davy_jones: bool = flag(
        False, "Davy Jones", "Adds Davy Jones, who takes every sea monster out of a trick.", _PACK
    )
    walk_the_plank: bool = flag(
        False, "Walk the Plank", "Adds the plank, which takes one pirate out of a trick.", _PACK
    )
    last_volley: bool = flag(
        False,
        "Last Volley",
        "Adds the Last Volley, whose player adds a second card to the trick.",
        _PACK,
    )
    trick_points: int = number(
        20, _POINTS, "Points for a trick", "In classic scoring, won for each trick of an exact bid."
    )
    miss_points: int = number(
        10, _POINTS, "Points for a miss", "In classic scoring, lost for each trick off."
    )
    zero_bid_points: int = number(
        10, _POINTS, "Points for a bid of 0", "In classic scoring, won or lost on a bid of 0."
    )
    zero_bid_per: Literal["card", "round", "bid"] = choice(
        "card",
        {"card": "For each card dealt", "round": "Times the round's number", "bid": "Once"},
        "A bid of 0 counts",
        "How many times the points for a bid of 0 count.",
    )
    fourteen_points: int = number(
        10, _POINTS, "Bonus for a 14", "The bonus for each green, yellow or purple 14."
    )
    black_fourteen_points: int = number(
        20, _POINTS, "Bonus for the black 14", "The bonus for taking the black 14."
    )
    king_takes_pirate: int = number(
        30,
        _POINTS,
        "Skull King takes a pirate",
        "The bonus for each pirate that the Skull King takes.",
    )
    loot_points: int = number(
        20,
        _POINTS,
        "Bonus for an alliance",
        "What each ally gets for a Loot, if both bids are exact.",
    )
    rascal_after_last_trick: bool = flag(
        False,
        "Wager after the last trick",
        "Lets the Rascal's player wager after a round's last trick too.",
    )
    graybeard_follower: Literal["last-leader", "round-leader"] = choice(
        "last-leader",
        {"last-leader": "Whoever led last", "round-leader": "Whoever led the round"},
        "After Graybeard leads",
        "Who plays second when Graybeard leads: the player who led last, or the one who led the"
        " round's first trick.",
        _GAME,
    )
    plank_takes_tigress: bool = flag(
        False,
        "The Tigress can walk the plank",
        "Lets the plank take the Tigress when she is played as a pirate.",
        _CARD_RULES,
    )

    @property
    def deck(self) -> Deck:
        """The engine's own. It is kept under a name that JSON writers skip."""
        deck: Deck = self.__dict__["_deck"]
        return deck

    def __post_init__(self) -> None:
        defaults = EDITIONS.get(self.edition, {})
        fill(self, **{name: defaults[name] for name in defaults if getattr(self, name) is UNSET})
        fill(self, schedule=tuple(self.schedule))
        check_settings(self)
        for each in CONFLICTS:
            if getattr(self, each.option) and getattr(self, each.other) == each.value:
                clash = _CONFLICT(option=each.option, other=each.other)
                raise InvalidRequest(clash.then(each.message), each.option)
        left_out = {card: option for card in BOX if (option := self._leaves_out(CARDS[card]))}
        cards = {card: copies for card, copies in BOX.items() if card not in left_out}
        fill(self, _deck=Deck(cards, left_out))

    def _leaves_out(self, card: Row) -> str | None:
        """The option that keeps the card out of this deck, if one does."""
        if card.option == "highest_number":
            return card.option if card.number > self.highest_number else None
        if card.option and not getattr(self, card.option):
            return card.option
        return card.removed_by if card.removed_by and getattr(self, card.removed_by) else None


for _card in CARDS.values():
    for _option in {_card.option, _card.removed_by} - {None, *settings_of(Options)}:
        raise NotImplementedError(f"The card {_card.name} needs the option {_option} in Options.")

define_titles(Options)
DEFAULTS = Options()


def most_players(options: Options) -> int:
    return MOST_PLAYERS if options.expansion else MOST_PLAYERS_WITHOUT_EXPANSION


def seat_count(options: Options, players: int) -> int:
    return 3 if options.graybeard else players


def largest_hand(options: Options, players: int) -> int:
    """A round never deals more than the deck divided by the seats."""
    return options.deck.size // seat_count(options, players)


def cards_dealt(options: Options, players: int, round: int) -> int:
    """A tie's extra round deals as many as the last."""
    schedule = options.schedule
    return min(schedule[min(round, len(schedule)) - 1], largest_hand(options, players))
