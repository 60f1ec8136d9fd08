"""Whatever happens to the messages, there is one game, and each device sees its own part of it."""

import pytest
from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from sequence_teach.engine.position import Position
from sequence_teach.engine.rules import PRESETS
from sequence_teach.together.messages import to_text

from .tables import SHORT, Table, take_turn

PLAYERS = [("Ana", "Bo"), ("Ana", "Bo", "Cy"), ("Ana", "beginner", "Bo", "Ava")]
anywhere = st.integers(0, 200)


class UnreliablePost(RuleBasedStateMachine):
    @initialize(
        players=st.sampled_from(PLAYERS),
        rules=st.sampled_from([SHORT, *PRESETS.values()]),
        deal=st.integers(0, 99),
    )
    def sit_down(self, players, rules, deal):
        self.table = Table(*players, rules=rules, seed=deal)
        self.truth = [Position.deal(len(players), rules=rules, seed=deal)]
        self.chosen = set()  # each move that a person has made, with its number

    def device(self, which):
        return [*self.table.boards][which % len(self.table.boards)]

    @rule(which=anywhere)
    def move(self, which):
        for board in self.table.boards.values():
            if take_turn(board, lambda moves: moves[which % len(moves)]):
                self.chosen.add((board.intent.number, board.intent.move))

    @rule(which=anywhere)
    def play_a_few_turns(self, which):
        for _ in range(6):
            self.table.settle()
            self.move(which)

    @precondition(lambda self: self.table.to_dealer)
    @rule(which=anywhere, fate=st.sampled_from(["arrives", "is lost", "comes again"]))
    def carry_an_intent(self, which, fate):
        self.carry(self.table.to_dealer, which, fate, self.table.hear)

    @precondition(lambda self: self.table.to_devices)
    @rule(which=anywhere, fate=st.sampled_from(["arrives", "is lost", "comes again"]))
    def carry_a_sight(self, which, fate):
        self.carry(self.table.to_devices, which, fate, self.table.give)

    def carry(self, messages, which, fate, deliver):
        place = which % len(messages)
        message = messages[place] if fate == "comes again" else messages.pop(place)
        if fate != "is lost":
            deliver(*message)

    @precondition(lambda self: self.table.to_dealer)
    @rule(which=anywhere)
    def hear_it_from_someone_else(self, which):
        sender, text = self.table.to_dealer[which % len(self.table.to_dealer)]
        before = self.table.dealer.moves
        for device in {*self.table.boards, "stranger"} - {sender}:
            self.table.hear(device, text)
        assert self.table.dealer.moves == before

    @rule(which=anywhere)
    def tick(self, which):
        self.table.boards[self.device(which)].tick()

    @rule(which=anywhere)
    def reload(self, which):
        self.table.reload(self.device(which))

    @invariant()
    def the_game_only_grows_and_by_moves_that_were_chosen(self):
        dealer = self.table.dealer
        moves = dealer.moves.split(",") if dealer.moves else []
        assert moves[: len(self.truth) - 1] == [str(one.last_move) for one in self.truth[1:]]
        for number in range(len(self.truth) - 1, len(moves)):
            is_computers = dealer.seats[self.truth[-1].turn].bot
            assert is_computers or (number, moves[number]) in self.chosen
            self.truth.append(self.truth[-1].play(moves[number]))

    @invariant()
    def each_board_shows_a_true_view(self):
        self.the_game_only_grows_and_by_moves_that_were_chosen()
        for board in self.table.boards.values():
            game = board.play.game
            if not game.is_sending:
                assert game.view() == self.truth[len(game.log)].view(game.view().seat)

    def teardown(self):
        """Once each side has said its latest again, everyone agrees."""
        if not hasattr(self, "table"):
            return
        table = self.table
        table.to_dealer += [(one, to_text(board.intent)) for one, board in table.boards.items()]
        table.settle()
        for board in table.boards.values():
            assert not board.play.game.is_sending
            assert board.play.game.position.state == table.dealer.position.state
        assert not table.dealer.is_playing or take_turn(table.mover)


@pytest.mark.parametrize("examples", [25, pytest.param(300, marks=pytest.mark.slow)])
def test_lost_repeated_and_reordered_messages(examples):
    chosen = settings(max_examples=examples, stateful_step_count=40, deadline=None, database=None)
    run_state_machine_as_test(seed(27)(UnreliablePost), settings=chosen)
