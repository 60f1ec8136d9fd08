from urllib.parse import quote

import pytest

from sequence_teach.engine.errors import NotationError
from sequence_teach.friends.invitation import Invitation, read_invitation, read_relay
from sequence_teach.progress.host import Host

from .family import Family, new_keys

INVITATION = Invitation.new("https://ntfy.sh", new_keys().public)
LINK = f"https://example.org/friends.html{INVITATION.fragment}"


@pytest.mark.parametrize(
    "pasted",
    [
        LINK,
        f"Come and play! {LINK}.",
        f"<{LINK[:70]}\n> {LINK[70:]}>",
        f"{LINK}?fbclid=1",
        f"https://www.google.com/url?q={quote(LINK, safe='')}&sa=D",
        f"https://mybinder.org/v2/gh/a/b/HEAD?urlpath={quote(LINK[19:], safe='')}",
    ],
)
def test_a_link_is_read_as_people_paste_it(pasted):
    assert read_invitation(pasted) == INVITATION


def test_a_link_that_is_cut_or_mistyped_is_refused():
    mistyped = LINK[:-40] + ("B" if LINK[-40] == "A" else "A") + LINK[-39:]
    for link in mistyped, *(LINK[:-cut] for cut in range(1, 126)):
        with pytest.raises(NotationError, match="cut short or mistyped"):
            read_invitation(link)
    with pytest.raises(NotationError, match="isn't a link to a table"):
        read_invitation("https://example.org/")


@pytest.mark.parametrize(
    ("typed", "relay"),
    [
        ("", "https://ntfy.sh"),
        (" NTFY.example.org/ ", "https://ntfy.example.org"),
        ("https://example.org:8443/Relay", "https://example.org:8443/Relay"),
        ("localhost:2586", "http://localhost:2586"),
    ],
)
def test_a_relay_is_read_and_survives_the_link(typed, relay):
    assert read_relay(typed) == relay
    assert read_invitation(Invitation.new(relay, INVITATION.dealer).fragment).relay == relay


@pytest.mark.parametrize(
    "typed",
    ["http://example.org", "a@example.org", "example.org/?x", "javascript:alert(1)", "x" * 300],
)
def test_a_relay_has_to_be_a_plain_secure_address(typed):
    with pytest.raises(NotationError, match="can't be a relay"):
        read_relay(typed)


@pytest.mark.parametrize(
    ("host", "home", "start"),
    [
        (Host(), "http://127.0.0.1:1/", "http://127.0.0.1:1/voila/render/friends.ipynb#t="),
        (
            Host(),
            "https://hub.example.org/user/ana/",
            "https://hub.example.org/hub/user-redirect/voila/render/friends.ipynb#t=",
        ),
        (
            Host(repository="https://github.com/a/b", commit="main"),
            "https://hub.example.org/user/x/",
            "https://mybinder.org/v2/gh/a/b/main?urlpath=",
        ),
    ],
)
def test_in_jupyter_the_link_leads_to_a_server_of_the_friends_own(host, home, start):
    family = Family(host=host, home=home)
    assert family.link.startswith(start)
    assert read_invitation(family.link).dealer == family.inviter.device
    assert ("only on this computer" in family.inviter.screen.words[0]) == ("127" in home)
    family.inviter.do("site=example.org/course")
    assert family.link.startswith("https://example.org/course/friends.html#t=ntfy.sh/")
