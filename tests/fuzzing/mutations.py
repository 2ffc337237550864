"""Small changes to valid input. Most of it stays valid, so it gets past the first checks."""

import json
from random import Random

ODD_VALUES = (
    *(None, True, False, 0, -1, 1.0, 0.5, 2**31, 2**63, 10**30, 1e308),
    *("", " ", "0", "null", "\x00", "\ud800", "♠", "ß" * 70, "x" * 1100, [], {}, [[]], {"": None}),
)
ODD_CHARACTERS = '019-fwsuxF "\\/{}[],:.%\n\x00é\u202e'


class Mutator(Random):
    """A seeded source of mutants. None of its methods changes its argument."""

    def value(self, valid):
        """A JSON value with one part changed, most often to a near value of the same type."""
        if isinstance(valid, dict) and valid and self.random() < 0.95:
            return self._object(valid)
        if self.random() < 0.25:
            return self.choice(ODD_VALUES)
        if isinstance(valid, list) and valid:
            return self._list(valid)
        if isinstance(valid, bool):
            return not valid
        if isinstance(valid, int):
            return self.choice([valid + 1, valid - 1, valid + 2, valid * 2, valid // 2, str(valid)])
        return self.text(valid) if isinstance(valid, str) else self.choice(ODD_VALUES)

    def text(self, valid):
        """Text with a character added, dropped or replaced, or cut short, padded or capitalised."""
        at, odd = self.randrange(len(valid) + 1), self.choice(ODD_CHARACTERS)
        head, tail = valid[:at], valid[at:]
        edits = [head + odd + tail, head + tail[1:], head + odd + tail[1:], head]
        return self.choice([*edits, f" {valid} ", valid.upper()])

    def json(self, valid):
        """The JSON text of a mutant. One time in eight it is the text itself that is damaged."""
        if self.random() < 1 / 8:
            return self.text(json.dumps(valid))
        return json.dumps(self.value(valid))

    def move(self, valid):
        """Move text that keeps part of `valid`. It nearly always parses, but is seldom legal."""
        source, _, target = valid.partition("x")[0].partition("-")
        pile, foundation = str(self.randint(1, 11)), f"f{self.randint(1, 9)}"
        source, target = (source, target) if target else (pile, "f")
        return self.choice(
            [
                f"{self.choice([pile, pile, foundation, 'w'])}-{target}",
                f"{source}-{self.choice([pile, pile, foundation, 'f'])}",
                f"{source}-{target}x{self.randint(2, 4)}",
                f"{foundation}-f{self.randint(1, 8)}",
                self.choice("su"),
            ]
        )

    def _object(self, valid):
        key, roll = self.choice(list(valid)), self.random()
        if roll < 0.15:
            return {name: value for name, value in valid.items() if name != key}
        if roll < 0.25:
            return {**valid, self.text(key): self.choice(ODD_VALUES)}
        return {**valid, key: self.value(valid[key])}

    def _list(self, valid):
        at = self.randrange(len(valid))
        head, item, tail = valid[:at], valid[at], valid[at + 1 :]
        middle = self.choice([[], [item, item], [self.value(item)], None])
        return head if middle is None else [*head, *middle, *tail]
