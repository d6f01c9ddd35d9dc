"""What one seat may see. Fields are copied by name, so a new one stays out until it is listed."""

from referee.core.frozen import evolve, fill, replaced
from referee.core.hands import hidden
from referee.core.table import check_seated
from referee.coup.state import Draft, Pending, Player, work_out
from referee.coup.validate import State


def view_for(state: State, player: str | None = None) -> State:
    """The state as that seat sees it, or as a spectator does. It is itself a valid state."""
    return with_own_secrets(_public_view(state), state, player)


def _public_view(state: State) -> State:
    seats = list(map(_public_seat, state.players))
    # Hiding cards cannot make a state impossible, so the view is not checked again.
    view = object.__new__(State)
    fill(
        view,
        format=state.format,
        options=state.options,
        seed=None,
        draws=0,
        turn=state.turn,
        players=tuple(seats),
        reserve=state.reserve,
        pending=state.pending and _pending(state.pending),
        window=state.window,
        draft=state.draft
        and Draft(state.draft.to_pick, hidden(state.draft.picks), state.draft.blind),
    )
    work_out(view, state.seats, seats)
    return view


def with_own_secrets(public: State, state: State, player: str | None) -> State:
    """A spectator's view of `state`, and what that player alone knows."""
    if player is None:
        return public
    check_seated(player, state.seats, "player")
    seat, draft = state.seats[player], public.draft
    players = replaced(public.players, seat, state.players[seat])
    if player == state.turn and state.phase == "examine":
        pairs = zip(players, state.players, strict=True)
        players = tuple([evolve(seen, shown=whole.shown) for seen, whole in pairs])
    if draft and state.draft:
        draft = evolve(draft, picks=replaced(draft.picks, seat, state.draft.picks[seat]))
    return evolve(public, players=players, draft=draft)


def _public_seat(player: Player) -> Player:
    return Player(
        name=player.name,
        coins=player.coins,
        cards=hidden(player.cards),
        revealed=player.revealed,
        drawn=hidden(player.drawn),
        shown=None,
        allegiance=player.allegiance,
    )


def _pending(pending: Pending) -> Pending:
    return Pending(
        action=pending.action,
        phase=pending.phase,
        target=pending.target,
        blocker=pending.blocker,
        block_card=pending.block_card,
        challenger=pending.challenger,
        loser=pending.loser,
        passed=pending.passed,
    )
