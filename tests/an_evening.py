"""A lesson, a game, and a save and restore, which have to go the same way on any host.

`host.open()` puts CALLS on a new server that knows nobody, and returns the two boards and the map.
"""

CALLS = 'sq.lesson("start/first-win")', 'sq.play("start", seed=1)', 'sq.page("map")'


def spend_an_evening(host):
    lesson, game, course_map = host.open()
    course_map.type_name("Zoë")

    lesson.click("a1")
    lesson.says("corner")
    lesson.click("f5")
    lesson.says("You win!")
    lesson.has_solved(1)

    play(game, "4 of spades", "e9")
    play(game, "5 of spades", "d9")
    game.asks("Your turn")
    name, text = course_map.save_work()
    assert name == "sequence-progress-Zoë.txt"

    lesson, game, course_map = host.open()
    lesson.has_solved(0)
    course_map.restore(name, text)
    course_map.says("Welcome back, Zoë. Your progress is restored.")
    lesson.has_solved(1)
    assert {*course_map.save_work()[1].splitlines()} >= {*text.splitlines()}
    game.has_chip("blue", "d9")
    play(game, "6 of spades", "c9")
    game.asks("You win with one sequence!")


def play(game, card, space):
    game.asks("Your turn")
    game.pick(card)
    game.click(space)
    game.has_chip("blue", space)
