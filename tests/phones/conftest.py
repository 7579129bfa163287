import pytest

from rules import Game
from tests.phones.table import Table


@pytest.fixture
def table_at(no_pictures):
    """Makes tables, from a game or a position, and stops their servers afterwards."""
    tables = []

    def table_at(game, drawing=False, **record):
        tables.append(Table(game if isinstance(game, Game) else Game.from_position(game), **record))
        tables[-1].driver.drawing = drawing
        return tables[-1]

    yield table_at
    for table in tables:
        table.close()
