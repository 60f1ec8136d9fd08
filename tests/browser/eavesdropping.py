"""What a seat can read on the relay, by a second implementation of docs/friends.md's format."""

import json
from base64 import urlsafe_b64decode
from contextlib import suppress

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import load_der_private_key

STORED_LINES = """() => new Promise((done) => {
  indexedDB.open("sequence-teach").onsuccess = ({ target: { result } }) => {
    result.transaction("lines").objectStore("lines").getAll().onsuccess = ({ target }) => {
      result.close();
      done(target.result);
    };
  };
})"""


def stored_visit(page):
    """A guest's invitation and keys, from their browser."""
    events = map(json.loads, page.evaluate(STORED_LINES))
    return next(one for one in events if one.get("name") == "friends table")["value"]["visiting"]


def readable(visit, message):
    """The shared part and the box, for every box that this guest's key opens."""
    own = load_der_private_key(decoded(visit["keys"]["private"]), None)
    _stamp, _id, _part, parts, sender, shared, *boxes = message.split(".")
    assert parts == "1"
    theirs = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(sender))
    derive = HKDF(SHA256(), 32, visit["invitation"]["secret"].encode(), b"sequence-teach 1 pair")
    key, found = derive.derive(own.exchange(ec.ECDH(), theirs)), []
    for box in boxes:
        with suppress(InvalidTag):
            inside = decrypted(key, box[8:], f"{sender}.{shared}")
            found.append(
                (json.loads(decrypted(inside[:16], shared, sender)[1:]), json.loads(inside[16:]))
            )
    return found


def decrypted(key, text, bound_to):
    return AESGCM(key).decrypt(decoded(text)[:12], decoded(text)[12:], bound_to.encode())


def decoded(text):
    return urlsafe_b64decode(f"{text}==")
