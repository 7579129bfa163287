import copy
import pickle

import pytest

from rules.core.events import Event, Log

DRAW = Event("draw", "witch", amount=1, cards=("magpie",))
FACELESS = DRAW._replace(cards=())


def test_a_branch_of_the_log_leaves_the_other_as_it_was():
    trunk = Log(Log(), [DRAW])
    assert trunk.known_to("hunter") == ((FACELESS,),)
    one, other = Log(trunk, [DRAW]), Log(trunk, [])
    assert one.known_to("hunter") == ((FACELESS,), (FACELESS,))
    assert other.known_to("hunter") == ((FACELESS,), ())
    assert one.known_to("witch") == ((DRAW,), (DRAW,))


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
@pytest.mark.parametrize("turns", [0, 3000])
def test_a_log_of_any_length_can_be_copied(turns, twin_of):
    log = Log()
    for _turn in range(turns):
        log = Log(log, [DRAW])
    assert twin_of(log).known_to("onlooker") == ((FACELESS,),) * turns
