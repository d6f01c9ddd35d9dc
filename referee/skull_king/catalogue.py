"""The rules in words, the ways to break them, and the titles of moves and phases."""

from referee.core import rules as shared
from referee.core.messages import define
from referee.core.rules import Clause, Code, Rule, any_on, when
from referee.skull_king.options import DEFAULTS

DEALING = Rule(
    "dealing",
    "Each round deals what the schedule says from the whole deck, but never more than the deck"
    " divided by the seats.",
)
ROUND_ORDER = Rule(
    "round-order",
    "Everyone bids, and then the tricks are played.",
    when("A pirate's ability is used before play goes on.", pirate_abilities=True),
)
BIDDING = Rule(
    "bidding",
    "Each player bids once, in secret and in any order, from 0 to the number of cards dealt.",
)
TURN_ORDER = Rule(
    "turn-order",
    "The first seat leads round 1, the second round 2, and so on. Play goes round from the"
    " leader, and a trick's winner leads the next.",
)
_NEVER_WINNING_CARDS = any_on("stingray", "davy_jones", "walk_the_plank", "last_volley")
LEAD_SUIT = Rule(
    "lead-suit",
    "The first card that is not an escape sets the lead suit, if it has a number.",
    when("If it is a character, the trick has no lead suit.", lead_after_character="none"),
    when(
        "If it is a character, the next number card sets the suit.",
        lead_after_character="next-number",
    ),
    when("If it is the Kraken, the trick has no lead suit.", kraken=True),
    when("If it is the White Whale, the trick has no lead suit.", white_whale=True),
    Clause("A card that never wins leaves the suit to the next card.", _NEVER_WINNING_CARDS),
)
FOLLOW_SUIT = Rule(
    "follow-suit",
    "A number card must be of the lead suit if the hand holds one. A card without a number may"
    " always be played.",
)
NO_REVOKE = Rule(
    "revoke",
    "A player who failed to follow a suit has none of it for the rest of the round.",
    when("Cards drawn with Bendt are an exception.", pirate_abilities=True),
    when("A later card of that suit is refused.", on_revoke="refuse"),
    when("A later card of that suit is reported, and play goes on.", on_revoke="report"),
)
TIGRESS = Rule(
    "tigress", "The Tigress is declared a pirate or an escape as she is played, and is then that."
)
KING_WINS = Rule(
    "skull-king-wins",
    when("The Skull King beats every card but a mermaid.", mermaids=True),
    when("The Skull King beats every pirate and number.", mermaids=False),
    when("The Skull King takes the First Mate.", mermaids=False, first_mate=True),
)
PIRATE_WINS = Rule(
    "pirate-wins",
    when("Without the Skull King, the first pirate wins.", first_mate=False),
    when("Without the Skull King or the First Mate, the first pirate wins.", first_mate=True),
)
MERMAID_WINS = Rule(
    "mermaid-wins",
    "The first mermaid beats every number, and loses to a pirate.",
    needs=any_on("mermaids"),
)
MERMAID_TAKES_KING = Rule(
    "mermaid-takes-king",
    "With the Skull King in the trick the first mermaid wins, pirates or not, and pirates earn"
    " nothing.",
    needs=any_on("mermaids"),
)
TRUMP_WINS = Rule("trump-wins", "With no character in the trick, the highest black card wins.")
LEAD_SUIT_WINS = Rule(
    "lead-suit-wins",
    "With no character and no black, the highest card of the lead suit wins.",
    Clause(
        "If a card that left no suit to follow is taken out of the trick, the first number's suit"
        " wins.",
        any_on("walk_the_plank", "davy_jones"),
    ),
)
ALL_ESCAPES = Rule("all-escapes", "When every card is an escape, the first one wins.")
_LAST_MONSTER_ACTS = "Of several sea monsters, only the last one played acts."
_ONLY_NUMBERS_EARN = "When a sea monster acts, a card without a number earns nothing."
KRAKEN = Rule(
    "kraken",
    "No one wins the Kraken's trick.",
    when(
        "The player who would have won it with the Kraken as an escape leads next.",
        kraken_lead="would-have-won",
    ),
    when("The seat after the Kraken's player leads next.", kraken_lead="next-seat"),
    Clause(_LAST_MONSTER_ACTS, any_on("white_whale", "stingray")),
    needs=any_on("kraken"),
)
WHITE_WHALE = Rule(
    "white-whale",
    "In the White Whale's trick the highest number of any suit wins, and the first of equals.",
    when("With no number no one wins, and the Whale's player leads.", whale_lead="whale-player"),
    when(
        "With no number no one wins, and the player who would have won without any sea monster"
        " leads.",
        whale_lead="would-have-won",
    ),
    _ONLY_NUMBERS_EARN,
    Clause(_LAST_MONSTER_ACTS, any_on("kraken", "stingray")),
    needs=any_on("white_whale"),
)
BONUSES = Rule(
    "bonuses",
    when(
        "A trick's winner collects {fourteen_points} for each green, yellow or purple 14, and"
        " {black_fourteen_points} for the black 14.",
        highest_number=14,
    ),
    when(
        "A winning Skull King earns {king_takes_pirate} for each pirate played before him.",
        king_takes="earlier-pirates",
    ),
    when(
        "A winning Skull King earns {king_takes_pirate} for each pirate in the trick.",
        king_takes="all-pirates",
    ),
    when(
        "A winning Skull King earns {king_takes_pirate} for each pirate in the trick, and for the"
        " Tigress even as an escape.",
        king_takes="all-and-tigress",
    ),
    when(
        "A mermaid earns {mermaid_takes_king} for taking the Skull King, and a pirate earns"
        " {pirate_takes_mermaid} for each mermaid taken.",
        mermaids=True,
    ),
)
LOOT = Rule(
    "loot",
    "Loot is an escape that allies its player with the trick's winner. If both bids end exact,"
    " each gets {loot_points}.",
    needs=any_on("loot"),
)
CLASSIC_SCORING = Rule(
    "classic-scoring",
    "An exact bid scores {trick_points} a trick. A miss loses {miss_points} for each trick off.",
    when("Bonuses count only on an exact bid.", bonus_needs_exact_bid=True),
    when("Bonuses count on a missed bid too.", bonus_needs_exact_bid=False),
    needs=({"scoring": "classic"},),
)
ZERO_BID = Rule(
    "zero-bid",
    when(
        "A bid of 0 wins or loses {zero_bid_points} for each card that was dealt.",
        zero_bid_per="card",
    ),
    when(
        "A bid of 0 wins or loses {zero_bid_points} times the round's number.", zero_bid_per="round"
    ),
    when("A bid of 0 wins or loses {zero_bid_points}, in any round.", zero_bid_per="bid"),
    needs=({"scoring": "classic"},),
)
RASCAL_SCORING = Rule(
    "rascal-scoring",
    "A round is worth 10 for each card dealt, plus bonuses: all of it for an exact bid, half when"
    " one off, and nothing otherwise.",
    needs=({"scoring": "rascal"},),
)
CANNONBALL = Rule(
    "cannonball",
    "A cannonball bid scores 15 for each card dealt plus bonuses if exact, and nothing otherwise.",
    needs=any_on("cannonball"),
)
_ABILITIES = any_on("pirate_abilities")
ROSIE = Rule(
    "rosie", "Whoever wins a trick with Rosie chooses the player who leads next.", needs=_ABILITIES
)
BENDT = Rule(
    "bendt",
    "Whoever wins a trick with Bendt draws up to 2 undealt cards, then discards as many.",
    needs=_ABILITIES,
)
RASCAL = Rule(
    "rascal",
    "Whoever wins a trick with the Rascal wagers 0, 10 or 20: won on an exact bid, else lost.",
    when("That holds after a round's last trick too.", rascal_after_last_trick=True),
    needs=_ABILITIES,
)
JUANITA = Rule(
    "juanita", "Whoever wins a trick with Juanita sees the undealt cards.", needs=_ABILITIES
)
HARRY = Rule(
    "harry",
    "Whoever wins a trick with Harry changes their bid by -1, 0 or +1.",
    when(
        "His is the only ability that applies after a round's last trick.",
        rascal_after_last_trick=False,
    ),
    when("That holds after a round's last trick too.", rascal_after_last_trick=True),
    needs=_ABILITIES,
)
GRAYBEARD = Rule(
    "graybeard",
    "Graybeard neither bids nor scores. He plays second unless he leads, turns up his top card"
    " whatever was led, and his Tigress is an escape.",
    when("When he leads, the player who led last is next.", graybeard_follower="last-leader"),
    when(
        "When he leads, the player who led the round's first trick is next.",
        graybeard_follower="round-leader",
    ),
    needs=any_on("graybeard"),
)
WINNING = Rule(
    "winning",
    "The highest total after the last round wins.",
    when("Equal totals share the win.", tie="shared"),
    when("A tie for the lead is played off.", tie="extra-round"),
)
SCORE_SHEET = Rule(
    "score-sheet",
    "No bid or count of tricks exceeds the cards dealt. Figures that are only suspicious are"
    " scored, with a warning.",
)
TRICKS_WON = Rule("tricks-won", "Every trick that has a winner is counted for that player.")
EXTRA_ROUND = Rule(
    "extra-round",
    "While the lead is tied after the last round, everyone plays another round of as many cards.",
    needs=({"tie": "extra-round"},),
)
FREES_SUIT = Rule(
    "frees-suit",
    when("A sea monster frees no one from following the lead suit.", frees_suit="none"),
    Clause(
        "Those who play after the Kraken need not follow suit.",
        (
            {"frees_suit": "kraken"},
            {"frees_suit": "kraken-and-whale", "kraken": True},
            {"frees_suit": "kraken-and-whale", "white_whale": False},
        ),
    ),
    when(
        "Those who play after the White Whale must still follow suit.",
        frees_suit="kraken",
        white_whale=True,
    ),
    when(
        "Those who play after the White Whale need not follow suit.",
        frees_suit="kraken-and-whale",
        white_whale=True,
    ),
    needs=(*any_on("kraken"), {"white_whale": True, "frees_suit": "kraken-and-whale"}),
)
HOUSE_RULES = Rule(
    "house-rules",
    "A table may set the figures of classic scoring and the bonuses.",
    when("It may also let the Rascal wager after a round's last trick.", pirate_abilities=True),
)
EXTRA_NUMBERS = Rule(
    "extra-numbers",
    "The extra 7s and 8s are ordinary numbers, and of equals the first wins. On an exact bid the"
    " trick's winner loses 5 for each such 7, and gets 5 for each such 8.",
    needs=any_on("expansion"),
)
# With Graybeard the deck has no 0/14 and no Wild 15.
_DECLARED_NUMBERS = ({"expansion": True, "graybeard": False},)
ZERO_FOURTEEN = Rule(
    "zero-fourteen",
    "A 0/14 is declared a 0 or a 14 as it is played. It earns no bonus.",
    needs=_DECLARED_NUMBERS,
)
WILD_15 = Rule(
    "wild-15",
    "The Wild 15 is declared green, yellow or purple as it is played. When one of those is the"
    " lead suit, it counts as held in that suit and must take it. It is never black.",
    "On a black lead it needs no color.",
    needs=_DECLARED_NUMBERS,
)
MARY = Rule(
    "mary",
    "Whoever wins a trick with Mary Thorne chooses a player. A random card of that hand must be"
    " its next one, whatever the suit, and only its holder sees which.",
    needs=({"expansion": True, "pirate_abilities": True},),
)
FIRST_MATE_WINS = Rule(
    "first-mate-wins",
    "The First Mate beats every pirate and number, and earns nothing for them.",
    needs=any_on("first_mate"),
)
FIRST_MATE_TAKEN = Rule(
    "first-mate-taken",
    when(
        "The Skull King takes the First Mate, and so does a mermaid, pirates or not. That earns 30"
        " on an exact bid.",
        mermaids=True,
    ),
    when("The Skull King takes the First Mate. That earns 30 on an exact bid.", mermaids=False),
    needs=any_on("first_mate"),
)
FIRST_MATE_ABILITIES = Rule(
    "first-mate-abilities",
    "Whoever wins a trick with the First Mate may use or decline the ability of each pirate in it,"
    " in playing order.",
    needs=({"first_mate": True, "pirate_abilities": True},),
)
STINGRAY = Rule(
    "stingray",
    "In the Stingray's trick the lowest number of any suit wins, and the first of equals. Among"
    " only escapes the first wins.",
    when("Otherwise no one wins, and the Stingray's player leads.", whale_lead="whale-player"),
    when(
        "Otherwise no one wins, and the player who would have won without any sea monster leads.",
        whale_lead="would-have-won",
    ),
    _ONLY_NUMBERS_EARN,
    Clause(_LAST_MONSTER_ACTS, any_on("kraken", "white_whale")),
    needs=any_on("stingray"),
)
DAVY_JONES = Rule(
    "davy-jones",
    "With Davy Jones in a trick no sea monster has any effect. On an exact bid his player gets 20"
    " for each, whoever wins.",
    needs=any_on("davy_jones"),
)
PLANK = Rule(
    "plank",
    "When all have played, one pirate leaves the plank's trick, and neither wins nor earns. The"
    " plank's player chooses which.",
    when("The Tigress cannot walk the plank.", plank_takes_tigress=False),
    when("The Tigress can walk the plank if she is played as a pirate.", plank_takes_tigress=True),
    when("The First Mate cannot walk the plank.", first_mate=True),
    needs=any_on("walk_the_plank"),
)
LAST_VOLLEY = Rule(
    "last-volley",
    "When all have played, the Last Volley's player adds a second card, and then sits out the"
    " round's last trick. In that trick the Volley adds no card.",
    needs=any_on("last_volley"),
)
NO_WINNING_CARD = Rule(
    "no-winning-card",
    when("The Stingray never wins.", stingray=True),
    when("Davy Jones never wins.", davy_jones=True),
    when("The plank never wins.", walk_the_plank=True),
    when("The Last Volley never wins.", last_volley=True),
    "A trick with no card that can win is discarded, and its leader leads again.",
    needs=_NEVER_WINNING_CARDS,
)
LEAVING = Rule(
    "leaving",
    "A player who gives up cannot win, and leaves the table when the round ends. The last one who"
    " has not given up wins at once.",
)
STEP = Rule("step", "A move that names a step counts only while the game is at that step.")

RULES = (
    *shared.SHARED_RULES,
    DEALING,
    ROUND_ORDER,
    BIDDING,
    TURN_ORDER,
    LEAD_SUIT,
    FOLLOW_SUIT,
    NO_REVOKE,
    TIGRESS,
    KING_WINS,
    PIRATE_WINS,
    MERMAID_WINS,
    MERMAID_TAKES_KING,
    TRUMP_WINS,
    LEAD_SUIT_WINS,
    ALL_ESCAPES,
    KRAKEN,
    WHITE_WHALE,
    BONUSES,
    LOOT,
    CLASSIC_SCORING,
    ZERO_BID,
    RASCAL_SCORING,
    CANNONBALL,
    ROSIE,
    BENDT,
    RASCAL,
    JUANITA,
    HARRY,
    GRAYBEARD,
    WINNING,
    SCORE_SHEET,
    TRICKS_WON,
    EXTRA_ROUND,
    FREES_SUIT,
    HOUSE_RULES,
    EXTRA_NUMBERS,
    ZERO_FOURTEEN,
    WILD_15,
    MARY,
    FIRST_MATE_WINS,
    FIRST_MATE_TAKEN,
    FIRST_MATE_ABILITIES,
    STINGRAY,
    DAVY_JONES,
    PLANK,
    LAST_VOLLEY,
    NO_WINNING_CARD,
    LEAVING,
    STEP,
)

WRONG_PHASE = Code("wrong-phase", ROUND_ORDER)
NOT_YOUR_TURN = Code("not-your-turn", TURN_ORDER)
ALREADY_BID = Code("already-bid", BIDDING)
BID_OUT_OF_RANGE = Code("bid-out-of-range", BIDDING)
NOT_IN_THIS_VARIANT = Code("not-in-this-variant", CANNONBALL)
INVALID_TARGET = Code("invalid-target", ROSIE)
INVALID_WAGER = Code("invalid-wager", RASCAL)
TIGRESS_UNDECLARED = Code("tigress-undeclared", TIGRESS)
GRAYBEARD_MUST_ESCAPE = Code("graybeard-must-escape", GRAYBEARD)
MUST_FOLLOW_SUIT = Code("must-follow-suit", FOLLOW_SUIT)
REVOKE = Code("revoke", NO_REVOKE)
CARD_UNDECLARED = Code("card-undeclared", ZERO_FOURTEEN)
MUST_PLAY_FORCED_CARD = Code("must-play-forced-card", MARY)
ALREADY_FORFEITED = Code("already-forfeited", LEAVING)
STALE_MOVE = Code("stale-move", STEP)

# When several apply, the first is given.
CODES = (
    STALE_MOVE,
    shared.GAME_OVER,
    shared.UNKNOWN_PLAYER,
    ALREADY_FORFEITED,
    WRONG_PHASE,
    NOT_YOUR_TURN,
    ALREADY_BID,
    BID_OUT_OF_RANGE,
    NOT_IN_THIS_VARIANT,
    INVALID_TARGET,
    INVALID_WAGER,
    shared.WRONG_CARD_COUNT,
    TIGRESS_UNDECLARED,
    CARD_UNDECLARED,
    shared.CARD_NOT_IN_HAND,
    shared.CARD_NOT_AVAILABLE,
    GRAYBEARD_MUST_ESCAPE,
    MUST_PLAY_FORCED_CARD,
    MUST_FOLLOW_SUIT,
    REVOKE,
)

_MOVES = {
    "bid": "Bid",
    "play": "Play a card",
    "choose-leader": "Choose who leads",
    "discard": "Discard",
    "wager": "Wager",
    "change-bid": "Change the bid",
    "deal": "Name unknown cards",
    "force": "Force a card",
    "decline": "Decline the ability",
    "plank": "Choose who walks the plank",
    "forfeit": "Give up",
}
_PHASES = {
    "bid": "Bidding",
    "play": "Playing tricks",
    "ability": "A pirate's ability",
    "plank": "Walking the plank",
    "over": "Game over",
}
for _name, _title in _MOVES.items():
    define("skull-king-move", _name, _title)
for _name, _title in _PHASES.items():
    define("skull-king-phase", _name, _title)

for _rule in RULES:
    _rule.text = _rule.text_for(DEFAULTS)
