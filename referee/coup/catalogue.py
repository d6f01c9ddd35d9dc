"""The rules in words, the ways to break them, and the titles of moves and phases."""

from referee.core import rules as shared
from referee.core.messages import define
from referee.core.rules import Code, Rule, any_on, when
from referee.coup.options import DEFAULTS

SET_UP = Rule(
    "set-up",
    when(
        "The deck has 3 of each character for up to six players, 4 of each for seven or eight, and"
        " 5 of each for nine or ten.",
        two_player_draft=False,
    ),
    "Each player starts with two cards and 2 coins. With two players, the first has only 1 coin.",
)
TURN_ORDER = Rule(
    "turn-order",
    "Players who are still in take one action each, in playing order. Only the player whom an"
    " action or a choice falls to may make it.",
)
TIMING = Rule(
    "timing",
    "An action is declared, may be challenged if it claims a character, may then be blocked, and"
    " the block challenged. Its effect comes last.",
)
WINDOWS = Rule(
    "windows",
    "Players answer a window once each, in any order. It closes at the first challenge or block,"
    " or when all have passed. The host may pass for all who are left.",
)
WINDOW_NUMBER = Rule(
    "window-number",
    "Each chance to challenge or block has a new number. A move that gives a number counts only"
    " in that window.",
)
IMPLIED_PASSES = Rule(
    "implied-passes",
    "At a table where no one says “pass”, a legal move of a later phase or of the next turn first"
    " closes the open windows.",
    needs=any_on("implied_passes"),
)
COSTS = Rule(
    "costs",
    "An action is paid for when it is declared. The cost comes back if its claim is caught, and"
    " not if it is blocked.",
)
TARGETS = Rule("targets", "An action can only be aimed at another player who is still in.")
FORCED_COUP = Rule("forced-coup", "With 10 coins or more, coup is the only action allowed.")
INCOME = Rule("income", "Income takes 1 coin, and cannot be challenged or blocked.")
FOREIGN_AID = Rule(
    "foreign-aid", "Foreign aid takes 2 coins. Any other player may block as the Duke."
)
COUP = Rule("coup", "A coup costs 7 coins, and its target loses a card. Nothing stops it.")
TAX = Rule("tax", "Tax claims the Duke and takes 3 coins.")
ASSASSINATE = Rule(
    "assassinate",
    "An assassination claims the Assassin, and costs 3 coins. The target loses a card, but may"
    " block as the Contessa.",
)
STEAL = Rule(
    "steal",
    "A steal claims the Captain and takes up to 2 coins, even from a target who went out in that"
    " turn.",
    when("The target may block as the Captain or the Ambassador.", inquisitor=False),
    when("The target may block as the Captain or the Inquisitor.", inquisitor=True),
    when("A player with no coins cannot be robbed.", steal_from_empty=False),
)
EXCHANGE = Rule(
    "exchange",
    when("An exchange claims the Ambassador and draws 2 cards.", inquisitor=False),
    when("An exchange claims the Inquisitor and draws 1 card.", inquisitor=True),
    "The player ends with as many face-down cards as before.",
)
BLOCKING = Rule(
    "blocking",
    "Foreign aid may be blocked by another player, and a steal or an assassination by its target,"
    " with a claim to a character that stops it. If the block is caught, the action takes effect.",
    when(
        "A target who challenged the action and lost may still block it.",
        block_after_lost_challenge=True,
    ),
    when(
        "A target who challenged the action and lost may not block it.",
        block_after_lost_challenge=False,
    ),
)
CHALLENGE = Rule(
    "challenge",
    "Any other player may challenge a claim. If the claimant shows that very card, it is replaced"
    " from the deck at once and the challenger loses a card. If not, the claimant loses one.",
)
LOSING_INFLUENCE = Rule(
    "losing-influence", "A player who must lose a card picks it, and it lies face up from then on."
)
ELIMINATION = Rule(
    "elimination",
    "A player with no face-down card is out and makes no more moves. The treasury takes their"
    " coins at the end of the turn.",
)
WINNING = Rule(
    "winning",
    "The game ends as soon as one player is left. That player is paid any coins due, and makes no"
    " more choices.",
)
FORFEIT = Rule(
    "forfeit",
    "A player who leaves turns up every card. Their action or open block comes to nothing, a"
    " challenge that they have yet to answer goes to the challenger, and no one waits for them.",
)
VARIANTS = Rule(
    "variants", "An action or a character of a variant is in play only with that variant's option."
)
INQUISITOR = Rule(
    "inquisitor",
    "The Inquisitor blocks steals, and may exchange 1 card or examine another player's card.",
    needs=any_on("inquisitor"),
)
EXAMINE = Rule(
    "examine",
    "An examination claims the Inquisitor and cannot be blocked. The target shows the examiner one"
    " card, and the examiner may have it swapped for one from the deck.",
    needs=any_on("inquisitor"),
)
FACTIONS = Rule(
    "factions",
    when(
        "While both sides have a player in, no one may coup, assassinate or steal from a player of"
        " their own side, or block that player's foreign aid.",
        inquisitor=False,
    ),
    when(
        "While both sides have a player in, no one may coup, assassinate, steal from or examine a"
        " player of their own side, or block that player's foreign aid.",
        inquisitor=True,
    ),
    needs=any_on("reformation"),
)
CONVERT = Rule(
    "convert",
    "A player pays the reserve 1 coin to change sides, or 2 to change another player's. Nothing"
    " stops it.",
    needs=any_on("reformation"),
)
EMBEZZLE = Rule(
    "embezzle",
    "Embezzling takes the reserve, with a claim to hold no Duke. The proof is the whole hand,"
    " which is then replaced.",
    needs=any_on("reformation"),
)

DRAFT = Rule(
    "draft",
    "Each of two players picks one card, once and in secret, from their own set of the five"
    " characters."
    " Each is then dealt a card from a third set, whose other three cards are the deck.",
    needs=any_on("two_player_draft"),
)
STEP = Rule(
    "step",
    "Each choice that the game waits for is a step. A move that names a step counts only in that"
    " step.",
)

RULES = (
    *shared.SHARED_RULES,
    SET_UP,
    TURN_ORDER,
    TIMING,
    WINDOWS,
    WINDOW_NUMBER,
    IMPLIED_PASSES,
    COSTS,
    TARGETS,
    FORCED_COUP,
    INCOME,
    FOREIGN_AID,
    COUP,
    TAX,
    ASSASSINATE,
    STEAL,
    EXCHANGE,
    BLOCKING,
    CHALLENGE,
    LOSING_INFLUENCE,
    ELIMINATION,
    WINNING,
    FORFEIT,
    VARIANTS,
    INQUISITOR,
    EXAMINE,
    FACTIONS,
    CONVERT,
    EMBEZZLE,
    DRAFT,
    STEP,
)

# The rules that hold only with an option.
OPTION_OF = {rule: option for rule in RULES for values in rule.needs for option in values}

STALE_STEP = Code("stale-move", STEP)
PLAYER_ELIMINATED = Code("player-eliminated", ELIMINATION)
STALE_MOVE = Code("stale-move", WINDOW_NUMBER)
WRONG_PHASE = Code("wrong-phase", TIMING)
NOT_YOUR_TURN = Code("not-your-turn", TURN_ORDER)
OWN_CLAIM = Code("own-claim", CHALLENGE)
ALREADY_PASSED = Code("already-passed", WINDOWS)
ALREADY_PICKED = Code("already-picked", DRAFT)
NOT_IN_THIS_VARIANT = Code("not-in-this-variant", VARIANTS)
MUST_COUP = Code("must-coup", FORCED_COUP)
NOT_ENOUGH_COINS = Code("not-enough-coins", COSTS)
INVALID_TARGET = Code("invalid-target", TARGETS)
SAME_FACTION = Code("same-faction", FACTIONS)
CANNOT_BLOCK = Code("cannot-block", BLOCKING)

# When several apply, the first is given.
CODES = (
    STALE_STEP,
    shared.GAME_OVER,
    shared.UNKNOWN_PLAYER,
    PLAYER_ELIMINATED,
    STALE_MOVE,
    WRONG_PHASE,
    NOT_YOUR_TURN,
    OWN_CLAIM,
    ALREADY_PASSED,
    ALREADY_PICKED,
    NOT_IN_THIS_VARIANT,
    MUST_COUP,
    NOT_ENOUGH_COINS,
    INVALID_TARGET,
    SAME_FACTION,
    CANNOT_BLOCK,
    shared.WRONG_CARD_COUNT,
    shared.CARD_NOT_IN_HAND,
    shared.CARD_NOT_AVAILABLE,
)

_MOVES = {
    "income": "Income",
    "foreign-aid": "Foreign aid",
    "coup": "Coup",
    "tax": "Tax",
    "assassinate": "Assassinate",
    "steal": "Steal",
    "exchange": "Exchange",
    "examine": "Examine",
    "convert": "Convert",
    "embezzle": "Embezzle",
    "challenge": "Challenge",
    "block": "Block",
    "pass": "Pass",
    "prove": "Prove the claim",
    "lose": "Lose a card",
    "keep": "Keep cards",
    "show": "Show a card",
    "verdict": "Decide on the card shown",
    "pick": "Pick a card",
    "forfeit": "Give up",
    "deal": "Name unknown cards",
}
_PHASES = {
    "action": "Choosing an action",
    "challenge": "Challenging the action",
    "block": "Blocking the action",
    "challenge-block": "Challenging the block",
    "prove": "Proving the claim",
    "lose": "Losing a card",
    "exchange": "Exchanging cards",
    "show": "Showing a card",
    "examine": "Examining a card",
    "draft": "Picking a first card",
    "over": "Game over",
}
for _name, _title in _MOVES.items():
    define("coup-move", _name, _title)
for _name, _title in _PHASES.items():
    define("coup-phase", _name, _title)

for _rule in RULES:
    _rule.text = _rule.text_for(DEFAULTS)
