"""Tells the table why a trick went as it did. Nothing here decides anything.

A reason gives the verdict, what decided it, and what became of each other card that a
player might expect to have mattered.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce

from referee.core.messages import Message, Phrase
from referee.skull_king import catalogue
from referee.skull_king.cards import (
    DAVY_JONES,
    FIRST_MATE,
    KRAKEN,
    LAST_VOLLEY,
    LOOT,
    PLANK,
    SKULL_KING,
    STINGRAY,
    TIGRESS_ESCAPE,
    TIGRESS_PIRATE,
    WILD_15,
)
from referee.skull_king.options import Options
from referee.skull_king.results import Played
from referee.skull_king.rules.follow_suit import lead_suit
from referee.skull_king.rules.ranking import Why, strongest

Plays = Sequence[Played]
Sentences = Iterator[Message]


def _why(id: str, english: str, plural: str | None = None) -> Phrase:
    return Phrase(f"why:{id}", english, plural)


# In these two, `card` is already in the form that the sentence around them asks for.
_BY_PLAYER = Phrase("card-by-player", "{card} played by {player}")
_BY_PLACE = Phrase("card-by-place", "{card} (card {number})")

_PLAYER_WINS = Phrase("player-wins-trick", "{player} wins with {card:card.the}.")
_CARD_WINS = Phrase("card-wins-trick", "{card:card.The} wins.")
_PLAYER_LEADS = Phrase("no-winner-player-leads", "No one wins, and {player} leads next.")
_CARD_LEADS = Phrase(
    "no-winner-card-leads", "No one wins, and whoever played {card:card.the} leads next."
)
_NO_ONE_LEADS = Phrase("no-winner-last-trick", "No one wins the round's last trick.")

# Why a card ranks highest. "It" is the card that the sentence before has named.
_MERMAID_TAKES = _why("mermaid-takes", "A mermaid takes {cards:card.the}.")
_DESPITE_PIRATES = _why("despite-pirates", "In such a trick a mermaid beats the pirates too.")
_FIRST_MERMAID = _why("first-mermaid", "Of two mermaids, the first one played ranks higher.")
_KING = _why("skull-king", "Only a mermaid beats the Skull King.")
_KING_ALONE = _why("skull-king-alone", "The Skull King beats every card.")
_FIRST_MATE = _why("first-mate", "The First Mate beats every pirate and number.")
_ONLY_PIRATE = _why("only-pirate", "A pirate beats every number, and there is no Skull King.")
_FIRST_PIRATE = _why("pirate", "It is the first pirate, and there is no Skull King.")
_FIRST_PIRATE_LEFT = _why("pirate-left", "It is the first pirate left, and there is no Skull King.")
_PIRATE_OVER_MERMAID = _why("pirate-over-mermaid", "A pirate beats a mermaid.")
_MERMAID = _why("mermaid", "A mermaid beats every number.")
_TRUMP = _why("trump", "It is the highest black card, and black is trump.")
_WILD_IS_NOT_BLACK = _why("wild-is-not-black", "The Wild 15 is never black.")
_LEAD_SUIT = _why("lead-suit", "It is the highest card of the lead suit, {suit:suit}.")
_FIRST_SUIT = _why("first-suit", "It is the highest card of the first number's suit, {suit:suit}.")
_OWN_SUIT = _why("own-suit", "It is the highest card of its suit, {suit:suit}.")
_OTHER_SUIT = _why(
    "other-suit",
    "{cards:card.The} is of another suit, so its number does not count.",
    "{cards:card.The} are of another suit, so their numbers do not count.",
)
_FIRST_OF_EQUALS = _why("first-of-equals", "Of equal numbers, the first one played ranks higher.")
_ESCAPES = _why("all-escapes", "Among escapes, the first one wins.")
_LOOT_ESCAPES = _why("loot-escapes", "Loot counts as an escape.")
_TIGRESS_ESCAPED = _why("tigress-escaped", "The Tigress was played as an escape.")
_NEVER_WINS = _why(
    "never-wins", "{cards:card.The} never wins a trick.", "{cards:card.The} never win a trick."
)
_NO_WINNING_CARD = _why("no-winning-card", "There is no card left in the trick that can win it.")
_LEADS_AGAIN = _why("leads-again", "The trick's leader leads again.")

# The sea monsters.
_DESTROYED = _why("kraken", "The Kraken destroys the trick.")
_NEXT_SEAT = _why("next-seat", "By these rules the seat after the Kraken's player leads.")
_AS_ESCAPES = _why(
    "as-escapes",
    "With {cards:card.the} counted as an escape, {card:card.the} would have won.",
    "With {cards:card.the} counted as escapes, {card:card.the} would have won.",
)
_HIGHEST = _why("white-whale", "With the White Whale, the highest number of any suit wins.")
_LOWEST = _why("stingray", "With the Stingray, the lowest number of any suit wins.")
_HAS_NO_NUMBER = _why("has-no-number", "{card:card.The} has no number, so cannot win this trick.")
_FIRST_ESCAPE = _why(
    "stingray-escapes", "With the Stingray and no number or character, the first escape wins."
)
_WHALE_NO_NUMBER = _why(
    "white-whale-no-number", "With the White Whale only a number can win, and there is none."
)
_STINGRAY_NO_NUMBER = _why(
    "stingray-no-number", "With the Stingray no character can win, and there is no number."
)
_MONSTER_LEADS = _why("monster-leads", "By these rules whoever played {card:card.the} then leads.")
_WITHOUT_MONSTERS = _why(
    "without-monsters", "Without {cards:card.the}, {card:card.the} would have won."
)
_NONE_WITHOUT_MONSTERS = _why(
    "none-without-monsters", "Without {cards:card.the}, no card would have won either."
)
_LAST_MONSTER = _why(
    "last-monster",
    "Only the last sea monster played acts: {card:card.the}, and not {cards:card.the.or}.",
)

# The cards that change a trick before it is ranked.
_SECOND_CARD = _why(
    "second-card", "{player} played the Last Volley, so had a second card: {card:card.a}."
)
_IF_SECOND_CARD = _why(
    "if-second-card",
    "If {card:card.the} is the Last Volley's second card, it belongs to the Volley's player.",
)
_SITS_OUT = _why(
    "sits-out", "{player} sits out the last trick after the Last Volley, so the lead passes on."
)
_WALKS = _why("plank", "{card:card.The} walks the plank.")
_CANNOT_WALK = _why("cannot-walk", *["{cards:card.The} cannot walk the plank."] * 2)
_NO_ONE_WALKS = _why("no-one-walks", "There is no pirate to walk the plank.")
_TAKEN = _why(
    "davy-jones",
    "Davy Jones takes {cards:card.the}, so it has no effect.",
    "Davy Jones takes {cards:card.the}, so they have no effect.",
)
_NONE_TAKEN = _why("no-monster-taken", "There is no sea monster for Davy Jones to take.")
_LEAD_IS_GONE = _why(
    "lead-is-gone", "The card that left no suit to follow is gone, so the first number's suit wins."
)

_CHARACTERS = ("pirate", "skull-king", "mermaid", "first-mate")


def which(play: Played, table: Plays) -> str | Message:
    """A `card` for a sentence. Of two alike, it says which: by its player, or else its place."""
    name = play.card.name
    if play.card.copies < 2 or sum([other.card.name == name for other in table]) < 2:
        return name
    if play.seat is None:
        return _BY_PLACE(card=name, number=play.index + 1)
    return _BY_PLAYER(card=name, player=play.seat)


def _of_kind(plays: Plays, *kinds: str) -> list[Played]:
    return [play for play in plays if play.card.kind in kinds]


def _listing(phrase: Phrase, plays: Plays, **more: object) -> Message:
    """For cards that the deck has one of."""
    return phrase(cards=[play.card.name for play in plays], count=len(plays), **more)


@dataclass(slots=True)
class Account:
    """How a trick was settled. It is put into words only when someone asks."""

    table: list[Played]
    # The cards that the plank and Davy Jones have left in the trick.
    plays: list[Played]
    # The card that wins, or else whose player is due to lead.
    best: Played
    why: Why = field(compare=False)
    walker: int | None
    options: Options = field(compare=False)
    # Who leads in the place of a player who sits out the next trick.
    leads_instead: str | None = None
    # After a round's last trick no one leads next, so that needs no reason.
    ends_round: bool = False

    @property
    def sentence(self) -> Message:
        why, changes = self.why, list(self._changes())
        if why.monster:
            said = [*changes, *self._monster()]
        elif why.wins:
            # These speak of the winning card as "it", so they follow the verdict at once.
            said = [*self._rank(self.plays, self.best, why), *changes]
        else:
            said = [*changes, _NO_WINNING_CARD(), *([] if self.ends_round else [_LEADS_AGAIN()])]
        if why.rule is catalogue.LEAD_SUIT_WINS and not self._has_lead_suit():
            said.append(_LEAD_IS_GONE())
        if self.leads_instead and not why.wins:
            said.append(_SITS_OUT(player=self.best.seat))
        return reduce(Message.then, said, self._verdict())

    def _card(self, play: Played) -> str | Message:
        return which(play, self.table)

    def _has_lead_suit(self) -> bool:
        return lead_suit([play.card.name for play in self.table], self.options) is not None

    def _verdict(self) -> Message:
        best, wins = self.best, self.why.wins
        if best.seat is None:
            return (_CARD_WINS if wins else _CARD_LEADS)(card=self._card(best))
        if wins:
            return _PLAYER_WINS(player=best.seat, card=best.card.name)
        if self.ends_round:
            return _NO_ONE_LEADS()
        return _PLAYER_LEADS(player=self.leads_instead or best.seat)

    def _rank(self, plays: Plays, best: Played, why: Why) -> Sentences:
        """Why `best` is the strongest of `plays`, where no sea monster acts."""
        if best.card.kind in _CHARACTERS:
            yield from self._rank_character(plays, why)
        elif best.card.kind == "number":
            yield from self._rank_number(plays, best, why)
        else:
            yield _ESCAPES()
            yield from _among_escapes(plays)
        for play in plays:
            if play.card.name == TIGRESS_ESCAPE and _would_win_as_pirate(play, best, why):
                yield _TIGRESS_ESCAPED()

    def _rank_character(self, plays: Plays, why: Why) -> Sentences:
        pirates, mermaids = _of_kind(plays, "pirate"), _of_kind(plays, "mermaid")
        if why.rule is catalogue.KING_WINS:
            yield _KING() if self.options.mermaids else _KING_ALONE()
        elif why.rule is catalogue.FIRST_MATE_WINS:
            yield _FIRST_MATE()
        elif why.rule is catalogue.PIRATE_WINS:
            if self.walker is not None:
                yield _FIRST_PIRATE_LEFT()
            else:
                yield _FIRST_PIRATE() if len(pirates) > 1 else _ONLY_PIRATE()
            if mermaids:
                yield _PIRATE_OVER_MERMAID()
        else:
            taken = _of_kind(plays, "skull-king", "first-mate")
            yield _listing(_MERMAID_TAKES, taken) if taken else _MERMAID()
            if pirates:
                yield _DESPITE_PIRATES()
            if len(mermaids) > 1:
                yield _FIRST_MERMAID()

    def _rank_number(self, plays: Plays, best: Played, why: Why) -> Sentences:
        suit = best.card.suit
        as_high = [
            play
            for play in plays
            if play.card.suit and play.card.number >= best.card.number and play is not best
        ]
        if why.rule is catalogue.TRUMP_WINS:
            yield _TRUMP()
            if any(play.card.held_as == WILD_15 for play in as_high):
                yield _WILD_IS_NOT_BLACK()
        else:
            if self._has_lead_suit():
                yield _LEAD_SUIT(suit=suit)
            else:
                yield (_FIRST_SUIT if self.why.monster else _OWN_SUIT)(suit=suit)
            if off_suit := [play for play in as_high if play.card.suit != suit]:
                yield _listing(_OTHER_SUIT, off_suit)
        if any(play.card.suit == suit for play in as_high):
            yield _FIRST_OF_EQUALS()

    def _monster(self) -> Sentences:
        *earlier, last = monsters = _of_kind(self.plays, "sea-monster")
        if earlier:
            yield _listing(_LAST_MONSTER, earlier, card=last.card.name)
        if self.why.monster == KRAKEN:
            yield from self._kraken(monsters)
        elif self.best.card.kind == "number" and self.why.wins:
            yield from self._by_number()
        elif self.why.wins:
            yield _FIRST_ESCAPE()
            yield from _among_escapes([play for play in self.plays if play is not last])
        else:
            yield from self._no_number(monsters)

    def _kraken(self, monsters: Plays) -> Sentences:
        yield _DESTROYED()
        if self.ends_round:
            return
        if self.options.kraken_lead == "next-seat":
            yield _NEXT_SEAT()
            return
        as_escapes = [play for play in monsters if play.card.can_win]
        yield _listing(_AS_ESCAPES, as_escapes, card=self._card(self.best))
        yield from self._rank(self.plays, *strongest(self.plays, self.table[0]))

    def _by_number(self) -> Sentences:
        yield _LOWEST() if self.why.monster == STINGRAY else _HIGHEST()
        numbers = [play.card.number for play in _of_kind(self.plays, "number")]
        if numbers.count(self.best.card.number) > 1:
            yield _FIRST_OF_EQUALS()
        if characters := _of_kind(self.plays, *_CHARACTERS):
            yield _HAS_NO_NUMBER(card=self._card(strongest(characters, self.table[0])[0]))

    def _no_number(self, monsters: Plays) -> Sentences:
        others = [play for play in self.plays if play.card.kind != "sea-monster"]
        best, why = strongest(others, self.table[0])
        if self.why.monster != STINGRAY:
            yield _WHALE_NO_NUMBER()
        else:
            yield _STINGRAY_NO_NUMBER() if why.wins else _NO_WINNING_CARD()
        if self.ends_round:
            return
        if self.options.whale_lead == "whale-player":
            yield _MONSTER_LEADS(card=self.why.monster)
        elif why.wins:
            yield _listing(_WITHOUT_MONSTERS, monsters, card=self._card(best))
            yield from self._rank(others, best, why)
        else:
            yield _listing(_NONE_WITHOUT_MONSTERS, monsters)
            yield _LEADS_AGAIN()

    def _changes(self) -> Sentences:
        """In the order in which a trick is settled."""
        names = [play.card.name for play in self.table]
        if LAST_VOLLEY in names:
            yield from self._volley()
        if PLANK in names:
            yield from self._plank()
        if DAVY_JONES in names:
            taken = _of_kind(self.table, "sea-monster")
            yield _listing(_TAKEN, taken) if taken else _NONE_TAKEN()

    def _volley(self) -> Sentences:
        *before, last = self.table
        volley = next((play for play in before if play.card.name == LAST_VOLLEY), None)
        if volley and last.seat is None:
            # Without names, a last card may be another player's, as in a round's last trick.
            if last is self.best and len(before) > 1:
                yield _IF_SECOND_CARD(card=self._card(last))
        elif volley and last.seat == volley.seat:
            yield _SECOND_CARD(player=last.seat, card=last.card.name)

    def _plank(self) -> Sentences:
        if self.walker is not None:
            yield _WALKS(card=self._card(self.table[self.walker]))
        # Those whom a player may take for pirates. With a walker, only one who then wins matters.
        immune = [FIRST_MATE, SKULL_KING]
        if not self.options.plank_takes_tigress:
            immune.append(TIGRESS_PIRATE)
        stayed = self.plays if self.walker is None else [self.best]
        if cards := [play.card.held_as for play in stayed if play.card.name in immune]:
            yield _CANNOT_WALK(cards=cards, count=len(cards))
        elif self.walker is None:
            yield _NO_ONE_WALKS()


def _among_escapes(plays: Plays) -> Sentences:
    if len(_of_kind(plays, "escape")) > 1 and any(play.card.name == LOOT for play in plays):
        yield _LOOT_ESCAPES()
    if never := [play for play in plays if not play.card.can_win]:
        yield _listing(_NEVER_WINS, never)


def _would_win_as_pirate(tigress: Played, best: Played, why: Why) -> bool:
    if why.rule is catalogue.PIRATE_WINS:
        return tigress.index < best.index
    is_weak = best.card.kind not in _CHARACTERS or why.rule is catalogue.MERMAID_WINS
    return is_weak and tigress is not best
