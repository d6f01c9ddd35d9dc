"""The cards. A card is its name on the wire; these tables say what it is."""

from typing import Annotated, Final, Literal

Card = Annotated[str, "skull-king card"]
PlayedCard = Annotated[str, "skull-king card as played"]
# A move may name the Tigress undeclared, to be told so in a ruling.
AnyCard = Annotated[str, "skull-king card, held or played"]
Suit = Literal["green", "yellow", "purple", "black"]

SUITS: tuple[Suit, ...] = ("green", "yellow", "purple", "black")
TRUMP: Suit = "black"

ESCAPE = "escape"
PIRATE = "pirate"
TIGRESS = "tigress"
TIGRESS_PIRATE = "tigress-pirate"
TIGRESS_ESCAPE = "tigress-escape"
SKULL_KING = "skull-king"
MERMAID = "mermaid"
LOOT = "loot"
KRAKEN = "kraken"
WHITE_WHALE = "white-whale"
ROSIE: Final = "pirate-rosie"
BENDT: Final = "pirate-bendt"
RASCAL: Final = "pirate-rascal"
JUANITA = "pirate-juanita"
HARRY: Final = "pirate-harry"

NAMED_PIRATES = (ROSIE, BENDT, RASCAL, JUANITA, HARRY)
PIRATES = frozenset({PIRATE, TIGRESS_PIRATE, *NAMED_PIRATES})
ESCAPES = frozenset({ESCAPE, TIGRESS_ESCAPE, LOOT})
LEVIATHANS = frozenset({KRAKEN, WHITE_WHALE})

_NUMBER_CARDS = [(f"{suit}-{number}", suit, number) for suit in SUITS for number in range(1, 15)]
SUIT: dict[str | None, Suit] = {card: suit for card, suit, _ in _NUMBER_CARDS}
NUMBER: dict[str, int] = {card: number for card, _, number in _NUMBER_CARDS}

# Every card of every edition, with its copies. Seeded deals depend on this order.
BOX: dict[Card, int] = {
    **dict.fromkeys(NUMBER, 1),
    ESCAPE: 5,
    PIRATE: 5,
    **dict.fromkeys(NAMED_PIRATES, 1),
    TIGRESS: 1,
    SKULL_KING: 1,
    MERMAID: 2,
    LOOT: 2,
    KRAKEN: 1,
    WHITE_WHALE: 1,
}

# The option that puts a card in the deck.
ADDED_BY: dict[Card, str] = {
    **{card: "highest_number" for card, number in NUMBER.items() if number == 14},
    **dict.fromkeys(NAMED_PIRATES, "pirate_abilities"),
    MERMAID: "mermaids",
    LOOT: "loot",
    KRAKEN: "kraken",
    WHITE_WHALE: "white_whale",
}

DECLARATIONS = (TIGRESS_PIRATE, TIGRESS_ESCAPE)
HELD_AS: dict[PlayedCard, Card] = dict.fromkeys(DECLARATIONS, TIGRESS)


def as_held(card: PlayedCard) -> Card:
    return HELD_AS.get(card, card)


def as_played(card: Card) -> tuple[PlayedCard, ...]:
    return DECLARATIONS if card == TIGRESS else (card,)


def why_absent(card: str) -> str:
    """Why a deck lacks a card, and what would add it."""
    if card == PIRATE:
        return "With the option pirate_abilities the pirates have names, such as pirate-rosie."
    if card in ADDED_BY:
        value = " set to 14" if card in NUMBER else ""
        return f"This deck has no {card}: the option {ADDED_BY[card]}{value} adds it."
    return f"No deck has a card called {card}."
