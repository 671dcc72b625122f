from rig.desk import built


def test_a_card_that_rests_on_the_switch_can_be_dropped_on_the_other_board(stage):
    desk, board = stage.desk, stage.desk.open([built("Board")], "^Board", (40, 60))
    desk.lift(board, (130, 94))
    desk.hover(board, (148, 498))
    board.expect_line("showing Garden")
    desk.hover(board, (410, 94))
    desk.button(is_down=False)
    board.expect_line("Summer: Plan the route")


def test_another_programs_drag_springs_a_view_once_and_drops_nothing(stage):
    source, target = stage.gtk3(stock={"text": "hello"}), stage.probe(springs=True, proposal="cancel")
    stage.hover(source, target)
    target.expect("sprung")
    stage.desk.button(is_down=False)
    source.expect("ended")
    assert len(target.events("sprung")) == 1 and not target.events("drop")
