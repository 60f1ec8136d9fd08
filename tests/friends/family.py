"""Friends on bare Apps. This stands in for their browsers and the relay, and encrypts nothing."""

import secrets
from base64 import urlsafe_b64encode
from dataclasses import asdict

from sequence_teach.app.app import App
from sequence_teach.app.requests import Heard, Tick
from sequence_teach.friends.session import FriendsSession
from sequence_teach.progress.history import History
from sequence_teach.progress.host import Host
from sequence_teach.ui.post import KeyPair, Opened, RelayNews

from ..windows import Window

SITE = Host(in_browser=True, site="https://example.org/course/")


def new_keys():
    return KeyPair(urlsafe_b64encode(secrets.token_bytes(65)).decode().rstrip("="), "private")


class Phone(Window):
    def __init__(self, family, link="", history=None, host=SITE, seed=1, home=""):
        app = App(history or History(), host)
        super().__init__(app, app.open(FriendsSession(app.progress(), seed), lambda _: None))
        self.family, self.history, self.home = family, app.history, home
        self.link, self.sent, self.read, self.is_cut = link, set(), 0, False
        self.trouble, self.away = "", []
        family.phones.append(self)
        self.tell()

    channel = property(lambda self: self.shown.post.channel)
    device = property(lambda self: self.channel.keys.public)
    title = property(lambda self: self.screen.heading.title)
    note = property(lambda self: self.screen.note.text)
    actions = property(lambda self: [button.action for button in self.screen.buttons])
    game = property(lambda self: self.session._seat.play.game)

    def tell(self, opened=()):
        link = self.link[self.link.index("#") :] if self.link else ""
        secret = self.channel.secret if self.channel else ""
        news = RelayNews("id", link, self.home, "", new_keys(), secret, self.trouble, [*opened])
        self.send(Heard(asdict(news) | {"away": self.away}))

    def agree(self, name):
        self.press(f"name={name}")
        self.press("agree")
        self.family.settle()
        return self

    def do(self, *actions):
        for action in actions:
            self.press(action)
        self.family.settle()

    def reloaded(self):
        self.family.phones.remove(self)
        again = Phone(self.family, history=self.history)
        self.family.settle()
        return again

    def take_turn(self):
        view = self.game.view()
        move = view.legal_moves()[0]
        if move.card:
            self.pick(view.hand.index(move.card))
        if move.space:
            self.click(move.space)
            while self.game.choosing and not self.game.is_sending:  # there is a five to choose
                self.click(min(self.screen.scene.marks))
        else:
            self.press(f"move {move}")
        self.family.settle()


class Family:
    def __init__(self, *guests, **inviters):
        self.phones, self.relay = [], []  # each message's secret, sender and parcel
        self.inviter = Phone(self, **inviters).agree("Ana")
        self.guests = [self.join(name) for name in guests]

    @property
    def link(self):
        return self.inviter.screen.sharing.link

    def join(self, name, link=""):
        return Phone(self, link or self.link).agree(name)

    def settle(self):
        while any([self._exchange(phone) for phone in self.phones]):  # noqa: C419
            pass

    def play_out(self):
        while not self.inviter.game.is_finished:
            next(one for one in self.phones if one.channel and one.game.choosing).take_turn()

    def _exchange(self, phone):
        if getattr(phone.screen, "pause", None):
            phone.send(Tick(phone.shown.tick))
            return True
        channel, before = phone.channel, len(self.relay)
        if not channel or phone.is_cut:
            return False
        for kind in "latest", "refusals":
            parcel = getattr(channel, kind)
            if parcel and (mark := (phone.device, kind, parcel.number)) not in phone.sent:
                phone.sent.add(mark)
                self.relay.append((channel.secret, phone.device, parcel))
        opened = [
            Opened(sender, parcel.shared, parcel.boxes[phone.device])
            for secret, sender, parcel in self.relay[phone.read :]
            if secret == channel.secret and phone.device in parcel.boxes
        ]
        phone.read = len(self.relay)
        if opened:
            phone.tell(opened)
        return bool(opened) or len(self.relay) > before
