from urllib.parse import urlencode

from django.urls import reverse

from tests.support.stored import rolled_back

# The bytes end in half of a surrogate pair, which is not UTF-8.
JUNK = [None, "a\0b", "9" * 12, "-" + "9" * 5000, ["1", b"1.5e3 \xed\xa0\x80"]]


def send(person, route, args, data):
    body = urlencode({name: value for name, value in data.items() if value is not None}, doseq=True)
    with rolled_back():
        return person.client.post(
            reverse(route.name, args=args),
            body,
            content_type="application/x-www-form-urlencoded",
            headers={"HX-Request": "true"},
        )
