"""Every POST route, by its path."""

from referee.games import GAMES
from referee.operations import sheet, trick, turn
from referee.operations.batch import batch_operation
from referee.operations.game import game_operations

_SINGLE = {
    operation.path: operation
    for group in (
        *map(game_operations, GAMES.values()),
        trick.OPERATIONS,
        sheet.OPERATIONS,
        turn.OPERATIONS,
    )
    for operation in group
}
_BATCH = batch_operation(_SINGLE)

OPERATIONS = {**_SINGLE, _BATCH.path: _BATCH}
