"""Plays on /play by the page's own buttons, knowing no rules."""

import random

from referee.operations import call
from tests.web.phone import Phone

SEED = "5e1f0c7a9b3d4e6f8a2c1b0d9e7f6a5b"
# Whatever would move the game on.
OFFERED = ".own button:not(.illegal, .quiet, [aria-disabled], .choices ~ .held *)"
SKIP = """() => {
    const skip = document.querySelector(".skip");
    skip?.click();
    return !skip;
}"""


class Player:
    def __init__(self, phone: Phone, game, seed=SEED):
        self.phone, self.page, self.game = phone, phone.page, game
        self.random = random.Random(seed)
        self.path = "/play" if game == "skull-king" else f"/play?game={game}"
        self.deal(lambda body: call(f"/v1/{game}/new", body | {"seed": seed}))

    def deal(self, answer):
        """Answers the page's `new` in the server's place, which would choose a seed by chance."""
        self.page.route(
            "**/new", lambda route: route.fulfill(json=answer(route.request.post_data_json))
        )

    def open_at(self, state):
        self.deal(lambda _: {"state": state})
        self.phone.open(self.path)

    @property
    def stored(self):
        return self.phone.stored(f"referee.play.{self.game}")["game"]

    def skip(self):
        """Until the player has something to do."""
        self.page.wait_for_function(SKIP, polling=20)

    def tap_any(self):
        """False once the game is over."""
        self.skip()
        if self.page.locator(".end").count():
            return False
        buttons = self.page.locator(OFFERED)
        self.phone.pause()
        buttons.nth(self.random.randrange(buttons.count())).press("Enter")
        self.phone.wait()
        return True

    def play_out(self):
        while self.tap_any():
            self.phone.check_layout()
