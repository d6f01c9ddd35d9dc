"""A game in the terminal: you against stand-ins. It knows no rule, and shows only your view."""

import argparse
import sys
from typing import Any

from referee_api import ask

PERSON = "Ann"
BOTS = ["Bo", "Cy", "Di"]
SEAT_FIELDS = ("bid", "won", "score", "coins", "revealed", "hand", "cards", "drawn")


def words(value: Any) -> str:
    if isinstance(value, list):
        return " ".join(map(words, value))
    return "?" if value is None else str(value)


def show(view: Any) -> None:
    print()
    for seat in view["players"]:
        facts = [f"{name} {words(seat[name])}" for name in SEAT_FIELDS if seat.get(name, []) != []]
        print(f"  {seat['name']:4}{', '.join(facts)}")
    if view.get("trick"):
        print(f"  On the table: {words(view['trick'])}")


def choose(packet: Any) -> Any:
    choices = {str(number): choice for number, choice in enumerate(packet["choices"], 1)}
    print(packet["prompt"])
    for number, choice in choices.items():
        print(f"  {number:>2}) {choice['label']}")
    while (typed := input("> ").strip()) not in choices:
        print(f"Type a number from 1 to {len(choices)}.")
    return choices[typed]["move"]


def play(game: str, seed: str | None) -> None:
    answer, move = ask(game, "new", players=[PERSON, *BOTS], seed=seed), None
    table = {"seats": [{"player": PERSON}], "sender": PERSON, "stand_ins": BOTS}
    print(f"You are {PERSON}. Ctrl-D leaves the game.")
    while not answer["winners"]:
        answer, move = ask(game, "host", state=answer["state"], move=move, **table), None
        (packet,) = answer["seats"]
        for event in packet["events"]:
            print(event["message"])
        if packet["choices"]:
            show(packet["view"]["state"])
            move = choose(packet)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["skull-king", "coup"])
    parser.add_argument("--seed", help="the same seed gives the same cards and bots")
    arguments = parser.parse_args()
    try:
        play(arguments.game, arguments.seed)
    except (EOFError, KeyboardInterrupt):
        sys.exit("\nYou left the game.")
