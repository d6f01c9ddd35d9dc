"""Plays a whole game of each kind at random, choosing only from `next`, and prints the events."""

import random

from referee_api import ask


def play(game: str) -> None:
    position = ask(game, "new", players=["Ann", "Bo", "Cy"])
    while position["next"]:
        awaited = random.choice(position["next"])
        position = ask(game, "judge", state=position["state"], move=random.choice(awaited["moves"]))
        for event in position["events"]:
            print(event["message"])


if __name__ == "__main__":
    for game in ("skull-king", "coup"):
        print(f"\n== {game} ==")
        play(game)
