"""The characters, and the deck that a table plays with."""

from typing import Literal

from referee.core.deck import Deck
from referee.core.hands import Hand
from referee.core.messages import define

Card = Literal["duke", "assassin", "captain", "ambassador", "contessa", "inquisitor"]
Cards = tuple[Card | None, ...]

DUKE: Card = "duke"
ASSASSIN: Card = "assassin"
CAPTAIN: Card = "captain"
AMBASSADOR: Card = "ambassador"
CONTESSA: Card = "contessa"
INQUISITOR: Card = "inquisitor"

# Seeded draws depend on this order.
BOX: tuple[Card, ...] = (DUKE, ASSASSIN, CAPTAIN, AMBASSADOR, CONTESSA, INQUISITOR)

define("card", DUKE, "Duke|the=the Duke|a=a Duke")
define("card", ASSASSIN, "Assassin|the=the Assassin|a=an Assassin")
define("card", CAPTAIN, "Captain|the=the Captain|a=a Captain")
define("card", AMBASSADOR, "Ambassador|the=the Ambassador|a=an Ambassador")
define("card", CONTESSA, "Contessa|the=the Contessa|a=a Contessa")
define("card", INQUISITOR, "Inquisitor|the=the Inquisitor|a=an Inquisitor")

define("pair", DUKE, "two Dukes")
define("pair", ASSASSIN, "two Assassins")
define("pair", CAPTAIN, "two Captains")
define("pair", AMBASSADOR, "two Ambassadors")
define("pair", CONTESSA, "two Contessas")
define("pair", INQUISITOR, "two Inquisitors")
define("pair", None, "two unknown cards")

# The option that puts a card in the deck.
ADDED_BY: dict[str, str] = {INQUISITOR: "inquisitor"}

# Each player's cards, face down and face up together.
INFLUENCE = 2
# How many of each character the deck has, by the number of players.
COPIES = {2: 3, 3: 3, 4: 3, 5: 3, 6: 3, 7: 4, 8: 4, 9: 5, 10: 5}


_DECKS = {
    (copies, left_out): Deck(
        {card: copies for card in BOX if card != left_out}, {left_out: "inquisitor"}
    )
    for copies in set(COPIES.values())
    for left_out in (AMBASSADOR, INQUISITOR)
}


def deck_for(players: int, inquisitor: bool) -> Deck:
    return _DECKS[COPIES[players], AMBASSADOR if inquisitor else INQUISITOR]


def in_box_order(cards: Hand) -> Cards:
    """Cards as the table sees them: their order in the hand stays private."""
    order: Cards = (*BOX, None)
    return tuple([card for card in order for _ in range(cards.count(card))])


def is_pair(cards: Cards) -> bool:
    """Two alike, which a sentence names as a `pair`."""
    return len(cards) == 2 and cards[0] == cards[1]
