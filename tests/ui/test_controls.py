from sequence_teach.ui.controls import Button, Entry, dispatch, form, menu, tick_box


def test_handlers_get_typed_values_and_only_those_on_offer():
    got = []
    controls = [
        menu("table", "Table", {(2, 2): "Two", (6, 3): "Six"}, (2, 2), got.append),
        menu("card", "Card", {"7H": "Seven"}, None, got.append, prompt="Choose…"),
        tick_box("lesson jacks", False, got.append),
        Entry("title", got.append),
        form("start", lambda name, code: got.append([name, code])),
    ]
    for action in "table=6 3", "table=7 2", "table", "card=", "lesson jacks=yes", "title=a=b":
        dispatch(controls, action)
    dispatch(controls, "start=Ana\n7P1")
    assert got == [(6, 3), True, "a=b", ["Ana", "7P1"]]


def test_a_button_that_is_gone_or_disabled_does_nothing():
    pressed = []
    controls = [
        Button("hint", "Hint", lambda: pressed.append("hint"), enabled=False),
        Button("next", "Next", lambda: pressed.append("next")),
    ]
    for action in "hint", "skip", "next=1", "next":
        dispatch(controls, action)
    assert pressed == ["next"]
