"""A dealer and its devices, with the messages between them in the test's hands."""

from sequence_teach.engine.rules import Rules
from sequence_teach.progress.progress import Progress
from sequence_teach.together.dealer import Dealer
from sequence_teach.together.messages import Intent, Seat, Sight, from_text, to_text
from sequence_teach.together.seat import SeatSession

SHORT = Rules(sequences_to_win=1)


def seats_for(*players):
    """A name with a capital is a person, whose device has its first letter. Others are bots."""
    return [Seat(who, who[0]) if who.istitle() else Seat(bot=who) for who in players]


class Table:
    def __init__(self, *players, rules=SHORT, sides=None, seed=1):
        self.dealer = Dealer.of(rules, seats_for(*players), sides).deal(seed)
        self.to_dealer, self.to_devices = [], []  # each a device and a text
        self.progress = {device: Progress() for device in self.dealer.devices}
        self.boards = {}
        for device in self.dealer.devices:
            self.reload(device)

    def reload(self, device):
        def send(intent):
            self.to_dealer.append((device, to_text(intent)))

        self.boards[device] = SeatSession("friends", self.progress[device], send)
        self.give(device, to_text(self.dealer.sight(device)))

    def give(self, device, text):
        self.boards[device].see(from_text(text, Sight))

    def hear(self, device, text):
        self.dealer = self.dealer.hear(device, from_text(text, Intent))
        self.announce()

    def announce(self):
        self.to_devices += [(one, to_text(self.dealer.sight(one))) for one in self.boards]

    def settle(self):
        """Deliver everything, and let each board show the computer's moves."""
        while self.to_dealer:
            self.hear(*self.to_dealer.pop(0))
        while self.to_devices:
            self.give(*self.to_devices.pop(0))
        for board in self.boards.values():
            while board.screen().pause:
                board.tick()

    @property
    def mover(self):
        return self.boards[self.dealer.seats[self.dealer.position.turn].device]

    def play_out(self, choose=min):
        while self.dealer.is_playing:
            self.settle()
            if self.dealer.is_playing:
                take_turn(self.mover, choose)
        self.settle()


def take_turn(board, choose=min):
    """Make a move by taps, as it looks on that board. Says whether there was one to make."""
    if any(button.action == "look" for button in board.screen().choices):
        board.press("look")
    play = board.play
    if not play.game.choosing:
        return False
    moves = {str(move): move for move in play.game.view().legal_moves()}
    move = moves[choose([*moves])]
    if move.card and play.picker.card != move.card:
        board.pick(play.picker.view.hand.index(move.card))
    if not move.space:
        board.press(f"move {move}")
        return True
    board.click(move.space)
    while play.picker.ways:
        board.click(min(board.screen().scene.marks))
    return True
