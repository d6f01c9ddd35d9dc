"""A new state's tricks: how many are played, and the cards in each."""

from collections.abc import Sequence

from referee.core.errors import ImpossibleState, InvalidRequest
from referee.core.frozen import UNSET, evolve, fill
from referee.core.messages import Phrase
from referee.core.table import check_figure
from referee.core.words import counted
from referee.skull_king.cards import CARDS, HELD_AS, PLANK, UNDECLARED, WILD_15, PlayedCard
from referee.skull_king.options import Options
from referee.skull_king.rules import graybeard, knowledge, last_volley, plank
from referee.skull_king.rules.abilities import may_follow_last_trick
from referee.skull_king.rules.follow_suit import all_declared, check_follows_suit, suit_to_follow
from referee.skull_king.rules.turn_order import next_to_lead, past_tricks, playing_order
from referee.skull_king.seats import hand_of, tricks_won
from referee.skull_king.state import GameState, Trick
from referee.skull_king.validate.players import hand_sizes
from referee.skull_king.validate.seating import check_hand, is_scored

# Only a card that is declared as it is played can be played wrongly.
_DECLARED_OR_NOT = UNDECLARED | HELD_AS.keys()
_WILD_TAKES_SUIT = Phrase(
    "wild-15-in-another-suit",
    "The lead suit is {suit:suit}, so the Wild 15 is played in that suit.",
)


def check_declared(cards: Sequence[PlayedCard], options: Options, *path: str | int) -> None:
    if not UNDECLARED.isdisjoint(cards):
        card = next(card for card in cards if card in UNDECLARED)
        message = f"In a trick, {card} is declared: {' or '.join(CARDS[card].played_as)}."
        raise InvalidRequest(message, *path, cards.index(card))
    for index, card in enumerate(cards) if options.expansion else ():
        if HELD_AS.get(card) == WILD_15 and CARDS.keys() >= set(cards):
            lead = suit_to_follow(cards[:index], options)
            if check_follows_suit("", card, (), lead):
                raise ImpossibleState(_WILD_TAKES_SUIT(suit=lead), *path, index)


def complete(state: GameState) -> None:
    history = [
        each
        if type(each.cards) is tuple and WILD_15 not in each.cards
        else evolve(each, cards=all_declared(each.cards, state.options))
        for each in state.history
    ]
    fill(state, trick=all_declared(state.trick, state.options), history=tuple(history))
    if state.options.last_volley or state.sits_out is not None:
        _complete_sits_out(state)
    if state.tricks_played is UNSET:
        fill(state, tricks_played=_implied_tricks(state))
    check_figure(state.tricks_played, 0, "tricks_played")
    _complete_trick(state)
    if state.history:
        _check_history(state)


def _check_history(state: GameState) -> None:
    options = state.options
    for index, (_, trick, seats) in enumerate(past_tricks(state)):
        cards = trick.cards
        if len(cards) != len(seats):
            message = f"This finished trick must have {len(seats)} cards, not {len(cards)}."
            raise ImpossibleState(message, "history", index, "cards")
        check_cards(cards, seats, options, "history", index, "cards")
        if trick.plank_index is not None or PLANK in cards:
            _check_plank(trick, options, index)


def check_cards(
    cards: Sequence[PlayedCard], seats: Sequence[str | None], options: Options, *path: str | int
) -> None:
    if _DECLARED_OR_NOT.isdisjoint(cards):
        return
    check_declared(cards, options, *path)
    if options.graybeard:
        graybeard.check_escapes(cards, seats, *path)


def _check_plank(trick: Trick, options: Options, index: int) -> None:
    try:
        plank.walker(trick.cards, trick.plank_index, options, "history", index)
    except InvalidRequest as error:
        raise ImpossibleState(error.message, *error.path) from None


def _complete_trick(state: GameState) -> None:
    """A whole trick stays on the table only while the plank's player chooses."""
    cards, order, chooser = state.trick, playing_order(state), None
    check_cards(cards, order, state.options, "trick")
    if len(cards) == len(order) and len(plank.candidates(cards, state.options)) > 1:
        chooser = order[cards.index(PLANK)]
    elif len(cards) >= len(order):
        message = f"A trick is over at {len(order)} cards, and this one has {len(cards)}."
        raise ImpossibleState(message, "trick")
    if state.plank_chooser not in (None, chooser):
        message = "The plank's player chooses only in a whole trick with two or more pirates."
        raise ImpossibleState(message, "plank_chooser")
    if chooser:
        fill(state, plank_chooser=chooser)


def _complete_sits_out(state: GameState) -> None:
    if not state.options.last_volley:
        raise ImpossibleState("Only the option last_volley makes anyone sit out.", "sits_out")
    if state.sits_out is not None:
        check_hand(state, state.sits_out, "sits_out")
    played = len(state.history) if state.tricks_played is UNSET else state.tricks_played
    for _, _, order in past_tricks(evolve(state, tricks_played=played)):
        if len(order) == state.table.hands + 1:
            name = last_volley.second_card_by(state, order) or state.sits_out
            if name is None or state.sits_out not in (None, name):
                raise ImpossibleState("This must name the Last Volley's player.", "sits_out")
            fill(state, sits_out=name)


def _implied_tricks(state: GameState) -> int:
    """The number that fits the hands that are given, the first of them above all."""
    if is_scored(state):
        return state.table.dealt
    at_least = max(tricks_won(state), len(state.history), state.ability is not None)

    def fit(played: int) -> list[bool]:
        sizes = hand_sizes(evolve(state, tricks_played=played))
        return [len(hand) == sizes[name] for name, hand in given.items()]

    seats = playing_order(evolve(state, tricks_played=0, sits_out=None))
    given = {name: hand_of(state, name) for name in seats if hand_of(state, name) is not UNSET}
    if not given:
        return at_least
    # No hand is more than a few cards from what one card a trick would leave.
    guess = state.table.dealt - len(next(iter(given.values())))
    near = range(max(guess - 2, 0), max(guess, 0) + knowledge.BENDT_DRAWS + 1)
    return max([at_least, *near], key=fit)


def check_progress(state: GameState) -> None:
    played, dealt, scored = state.tricks_played, state.table.dealt, is_scored(state)
    if played > dealt - (not (scored or may_follow_last_trick(state.ability, state.options))):
        message = f"A round of {counted(dealt, 'card')} is over after {counted(dealt, 'trick')}."
        raise ImpossibleState(message, "tricks_played")
    if scored and (played < dealt or state.trick):
        raise ImpossibleState("A finished game has no card left to play.", "finished")
    if state.ability and not played:
        raise ImpossibleState("An ability follows a trick, and none is finished.", "ability")
    if (won := tricks_won(state)) > played:
        message = f"{counted(won, 'trick')} cannot have been won with {played} finished."
        raise ImpossibleState(message, "players")
    if len(state.history) > played:
        message = f"The history has {counted(len(state.history), 'trick')}, with {played} finished."
        raise ImpossibleState(message, "history")
    if state.sits_out and not (played and dealt > 1):
        raise ImpossibleState("No trick with the Last Volley is finished.", "sits_out")
    if state.sits_out and not state.ability and (leader := next_to_lead(state)) != state.leader:
        raise ImpossibleState(f"{state.leader} sits out this trick, so {leader} leads.", "leader")
