"""Reading a reply as a person would see it, and its form as a browser would send it."""

import re
from html import unescape
from html.parser import HTMLParser


def words(response):
    """The text of a reply, without its tags."""
    markup = response if isinstance(response, str) else response.text
    spaced = re.sub(r"</(?:p|li|div)>", " ", markup)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", spaced)).split())


def errors(response):
    """The message beside each field of a refused form."""
    assert response.status_code == 422
    found = re.findall(r'id="id_([\w-]+)_error"[^>]*>(.*?)</p>', response.text, re.DOTALL)
    return {name: words(message) for name, message in found}


def refusal(response):
    assert response.status_code == 422
    return words(response)


def saved(response):
    """The words of a reply to an action that went through."""
    assert response.headers.get("Wainscot-Saved"), (response.status_code, words(response))
    return words(response)


def buttons(response):
    """The address that each button of a reply asks for, by its words."""
    found = re.findall(
        r'<button[^>]* hx-(?:get|post)="([^"]*)"[^>]*>(.*?)</button>', response.text, re.DOTALL
    )
    return {words(label): address for address, label in found}


def filled(response):
    """What the reply's form sends if nothing in it is touched."""
    reader = _FormReader()
    reader.feed(response.text)
    return reader.data


class _FormReader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.data, self.select, self.chosen, self.textarea = {}, None, False, None

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        name = attributes.get("name")
        if tag == "input" and name:
            tickable = attributes.get("type") in ("checkbox", "radio")
            if not tickable or "checked" in attributes:
                value = attributes.get("value", "on" if tickable else "")
                self.data.setdefault(name, []).append(value)
        elif tag == "select":
            self.select, self.chosen = name, False
        elif tag == "option" and self.select and ("selected" in attributes or not self.chosen):
            values = self.data.setdefault(self.select, [])
            if self.chosen:
                values.pop()
            values.append(attributes["value"])
            self.chosen = True
        elif tag == "textarea" and name:
            self.textarea, self.data[name] = name, [""]

    def handle_data(self, text):
        if self.textarea:
            self.data[self.textarea] = [text.removeprefix("\n")]

    def handle_endtag(self, tag):
        self.textarea = None
