from gridnav.tabletop.scale import Scale


def test_nine_inches_at_two_a_hex_run_four_and_five_by_turns():
    carried, moves = 0, []
    for _ in range(4):
        hexes, carried = Scale(2.0).whole_hexes(carried, 9.0)
        moves.append(hexes)
    assert (moves, carried) == ([4, 5, 4, 5], 0)


def test_a_move_of_under_a_hex_is_all_carried():
    assert Scale(3.0).whole_hexes(500, 1.0) == (0, 1500)
