"""Danish's genitive, which depends on how a name ends."""

from referee.locale.translation import NAME, Translation


class Danish(Translation):
    def term(self, kind: str, value: object, form: str = "") -> str:
        """`{player:name.gen}` is Annes, Jonas' or Spiller 2's."""
        text = super().term(kind, value, form)
        if (kind, form) != (NAME.id, "gen"):
            return text
        if text.lower().endswith(("s", "x", "z")):
            return f"{text}'"
        # An s straight after initials, a digit or a sign would read as part of the name.
        return f"{text}s" if text[-1:].islower() else f"{text}'s"
