"""Measures the cases as mutation measures tests: each bug in an example engine must be caught."""

import json
import subprocess
from pathlib import Path

import pytest

from referee.conformance import differences
from referee.conformance.selection import select
from tests.conformance.programs import COUP_EXAMPLE, EXAMPLE, needs_node, planted
from tests.conformance.shipped import CASES

pytestmark = needs_node

# By the rule that they break: a piece of the engine's text, and what replaces it.
SKULL_KING = {
    "lead-suit": [
        ("cards.find((card) => !isEscape(card))", "cards[0]"),
        ("cards.find((card) => !isEscape(card))", "cards.find(suitOf)"),
        ("=> !isEscape(card))", '=> card !== "escape")'),
    ],
    "lead-suit-wins": [
        ("suitOf(card) === lead ? 100", "suitOf(card) ? 100"),
        ("100 + numberOf(card)", "100 - numberOf(card)"),
        ("100 + numberOf(card)", "100 + Number(String(numberOf(card))[0])"),
        ("if (isEscape(card)) return 0;", "if (isEscape(card)) return 101;"),
    ],
    "trump-wins": [
        ("return 200 + numberOf(card);", "{}"),
        ("return 200 + numberOf(card);", "return 200;"),
        ("200 + numberOf(card)", 'lead === "black" ? 200 : 200 + numberOf(card)'),
        ("return 200 + numberOf(card);", "return 112 + numberOf(card);"),
    ],
    "pirate-wins": [
        ("strengths.indexOf", "strengths.lastIndexOf"),
        ("return 300;", "return 213.5;"),
    ],
    "skull-king-wins": [("return 400;", "return 250;"), ("return 400;", "return 300;")],
    "all-escapes": [
        ("if (isEscape(card)) return 0;", 'if (isEscape(card)) return card === "escape" ? 1 : 0;'),
        ("if (isEscape(card)) return 0;", 'if (isEscape(card)) return card === "escape" ? 0 : 1;'),
    ],
    "tigress": [
        (' || card === "tigress-pirate"', ""),
        ('card === "tigress-pirate"', 'card.startsWith("tigress")'),
        ("return 300;", 'return card === "pirate" ? 300 : 301;'),
        ("return 300;", 'return card === "pirate" ? 300 : 299;'),
    ],
    "turn-order": [
        ("next_leader_index: index", "next_leader_index: 0"),
        ("next_leader: name", "next_leader: players?.[0] ?? null"),
    ],
    "bonuses": [
        ("cards.slice(0, king).filter", "cards.filter"),
        ("king < 0 ? [] :", "king < 0 ? cards.filter(isPirate).slice(1) :"),
        ("king).filter(isPirate)", 'king).filter((card) => card === "pirate")'),
        ("30 * captured.length", "30 * Math.min(1, captured.length)"),
        ("30 * captured.length", "30 * Math.min(5, captured.length)"),
        ("30 * captured.length", "20 * captured.length"),
        ("? 20 : 10", "? 10 : 10"),
        ("? 20 : 10", "? 20 : 0"),
        ("numberOf(card) === 14", "numberOf(card) === 14 && card !== cards[winner(cards)]"),
        ("numberOf(card) === 14", "numberOf(card) >= 13"),
    ],
    "classic-scoring": [
        ("20 * bid", "10 * bid"),
        ("20 * bid) + collected", "20 * bid)"),
        ("(bid - won);", "(bid - won) + collected;"),
        ("Math.abs(bid - won)", "(bid - won)"),
        ("-10 * Math.abs(bid - won)", "-10"),
        ("if (bid === won)", "if (bid === won || (bid && won > bid))"),
    ],
    "house-rules": [("20 * bid", "25 * bid"), ("-10 * Math.abs", "-20 * Math.abs")],
    "zero-bid": [
        ("? -10 * dealt", "? -10 * won"),
        ("? -10 * dealt", "? -10 * dealt * won"),
        ("? 10 * dealt", "? 10"),
    ],
}
COUP = {
    "income": [("{ gain: 1 }", "{ gain: 2 }"), ("{ gain: 1 }", '{ gain: 1, blockers: ["duke"] }')],
    "foreign-aid": [
        ("gain: 2,", "gain: 3,"),
        ("gain: 2,", 'gain: 2, claim: "duke",'),
        ('blockers: ["duke"]', "blockers: []"),
        ('blockers: ["duke"]', 'blockers: ["duke", "ambassador"]'),
    ],
    "coup": [
        ("cost: 7,", 'cost: 7, blockers: ["contessa"],'),
        ("actor.coins -= cost;", "actor.coins -= cost === 7 ? actor.coins : cost;"),
    ],
    "tax": [
        ("gain: 3", "gain: 2"),
        ('claim: "duke"', 'claim: "captain"'),
        ("if (challenger) {", "demand(players.some((each) => !each.revealed?.includes(claim)));"
         " if (challenger) {"),
    ],
    "assassinate": [
        ("cost: 3", "cost: 2"),
        ('["contessa"]', '["contessa", "duke"]'),
        ("} else if (target) {", "} else if (target && challenger !== target.name) {"),
        ("} else if (target) {", "} else if (target && !block) {"),
    ],
    "steal": [
        ("Math.min(2, target.coins)", "2"),
        ("Math.min(2, target.coins)", "target.coins"),
        ("target.coins -= loot;", ""),
        ("actor.coins += loot;", "actor.coins = Math.min(10, actor.coins + loot);"),
        ('["captain", "ambassador"]', '["captain"]'),
        ('["captain", "ambassador"]', '["ambassador"]'),
    ],
    "exchange": [('{ claim: "ambassador" }', "{}"), ('claim: "ambassador"', 'claim: "contessa"')],
    "forced-coup": [
        ("actor.coins < 10", "true"),
        ("actor.coins < 10", "actor.coins < 9"),
        ("actor.coins < 10", "actor.coins <= 10"),
        ("actor.coins < 10", "actor.coins !== 10"),
        ('|| action.type === "coup"', "|| aimed"),
    ],
    "costs": [
        ("actor.coins >= cost", "true"),
        ("actor.coins >= cost", "actor.coins >= Math.min(cost, 6)"),
        ("actor.coins >= cost", "actor.coins > cost"),
        ('"A caught action is over.");', '""); actor.coins -= cost;'),
        ("blockChallenger))) return;", "blockChallenger))) return void (actor.coins += cost);"),
    ],
    "targets": [
        ("target !== actor", "true"),
        ("named(players, action.target)", "players.find((each) => each.name === action.target)"),
    ],
    "seats": [("each.name === name);\n  demand", "each.name === name) ?? players[1];\n  demand")],
    "blocking": [
        ("target ? blocker === target : blocker !== actor", "blocker !== actor"),
        ("target ? blocker === target : blocker !== actor", "!target || blocker === target"),
        ("if (!blockChallenger ||", "if ((!blockChallenger && blocker.cards.includes(block.card))"
         " || blockChallenger &&"),
        ("blockChallenger))) return;", "blockChallenger)) || true) return;"),
        ("named(players, blockChallenger)", "actor"),
    ],
    "challenge": [
        ("challenger !== claimant", "true"),
        ("proved ? challenger : claimant", "proved ? claimant : challenger"),
        ("claimant.cards.includes(card)", "claimant.cards[0] === card"),
        ("return proved;", "return true;"),
        ("stands(blocker, block.card,", "stands(blocker, blockers[0],"),
    ],
    "card-in-hand": [
        ("claimant.cards.includes", "[...claimant.cards, ...(claimant.revealed ?? [])].includes")
    ],
    "card-count": [("actor.coins += gain;", 'actor.coins += gain; if (claim === "ambassador")'
                    " actor.cards[1] = claim;")],
    "timing": [("demand(!block,", "demand(true,"), ("block || !blockChallenger", "true")],
    "losing-influence": [
        ("player.cards.shift()", "(player.cards = player.cards.filter((c, _, [a]) => c !== a))")
    ],
    "elimination": [("player && isIn(player)", "player")],
    "turn-order": [
        (".find(isIn);", "[0];"),
        (", ...players.slice(0, seat)]", "]"),
        ("=== name) + 1;", "=== name);"),
    ],
    "winning": [
        ("left.length === 1", "left.length === 1 && players.length === 2"),
        ("left.length === 1", "left.every((each) => each.cards.length === 1) || left.length === 1"),
    ],
    "no-move-after-end": [("!winner(players)", "true")],
}  # fmt: skip


@pytest.mark.parametrize(
    ("example", "routes", "bugs"),
    [(EXAMPLE, ["trick", "score"], SKULL_KING), (COUP_EXAMPLE, ["turn"], COUP)],
    ids=["skull-king", "coup"],
)
def test_a_case_of_its_rule_with_no_needs_catches_each_bug(tmp_path, example, routes, bugs):
    cases = select(CASES, routes, [""]).cases
    assert set(bugs) == {case.rule for case in cases}
    lines = (json.dumps({"path": case.path, "request": case.request}) for case in cases)
    (requests := tmp_path / "requests").write_text("\n".join(lines))
    each_bug = [(rule, *change) for rule, changes in bugs.items() for change in changes]
    assert len(set(each_bug)) >= 20
    for number, (_, right, wrong) in enumerate(each_bug):
        planted(tmp_path / str(number), right, wrong, example)
    folders = [example, *(tmp_path / str(number) for number in range(len(each_bug)))]
    runner = Path(__file__).with_name("mutants.mjs")
    written = subprocess.check_output(
        ["node", runner, requests, *(folder / "adapter.mjs" for folder in folders)]
    )
    unchanged, *failing = [
        {
            case.rule
            for case, answer in zip(cases, json.loads(line), strict=True)
            if differences(case, answer["status"], answer["body"])
        }
        for line in written.splitlines()
    ]
    assert unchanged == set()
    assert [bug for bug, rules in zip(each_bug, failing, strict=True) if bug[0] not in rules] == []
