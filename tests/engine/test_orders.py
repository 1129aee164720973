from hypothesis import example, given
from hypothesis.strategies import integers

from gridnav.engine.counters import NOBODY
from gridnav.engine.orders import action_of, detail_of, encode, piece_of, target_of


@given(integers(0, 1023), integers(0, 1023), integers(NOBODY, 1022), integers(0, 2**32))
@example(0, 0, NOBODY, 0)
@example(1023, 1023, 1022, 2**32)
def test_a_code_gives_back_what_went_into_it(action, piece, target, detail):
    code = encode(action, piece, target, detail)
    assert code >= 0
    assert (action_of(code), piece_of(code), target_of(code), detail_of(code)) == (action, piece, target, detail)


def test_an_order_has_no_target_or_detail_unless_given_one():
    assert (target_of(encode(3, 5)), detail_of(encode(3, 5))) == (NOBODY, 0)
