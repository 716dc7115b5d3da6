"""Amounts: a number, some dice, or "ask"."""

import re
from dataclasses import dataclass
from fractions import Fraction

from opsroom import kit

from ..state import Pilot, Score

ASK = "ask"
LARGEST = 9999
_NUMBER = re.compile(r"[+-]?\d{1,4}(?:[.,]\d{1,2}|/[1-9]\d?)?", re.ASCII)
_SMALLEST_SHARE = 12


def number_in(text: str) -> Score:
    """Reads 3, -2, 0.5 or 1/3. A third may also be written 0.33."""
    if not _NUMBER.fullmatch(text := text.replace("\N{MINUS SIGN}", "-").strip()):
        raise kit.BadAnswer(f"{text!r} is not a number of up to {LARGEST}.")
    number = Fraction(text.replace(",", "."))
    if round(share := number.limit_denominator(_SMALLEST_SHARE), 2) == number:
        number = share
    return int(number) if number.denominator == 1 else number


@dataclass(frozen=True)
class Amount:
    number: Score = 1
    """The amount itself; or, with dice, 1 to add them and -1 to take them off."""
    dice: str = ""
    is_asked: bool = False

    def comes_to(self, entry: str, title: str, man: Pilot, by: str, umpire: kit.Umpire) -> Score:
        """`entry` is the id of the catalogue that has the amount."""
        if self.is_asked:
            question = kit.Number(f"{man.name}: {title}", -LARGEST, LARGEST, 0)
            return umpire.ask("amount", by, question, about=man)
        if self.dice:
            return self.number * umpire.throw(entry, self.dice, title, about=man, by=by)
        return self.number


@kit.cached
def amount_in(cell: str | int) -> Amount:
    text = str(cell).replace("\N{MINUS SIGN}", "-").strip()
    if text.casefold() == ASK:
        return Amount(is_asked=True)
    try:
        if "d" in text.casefold():
            dice = kit.Dice.parse(text.removeprefix("-").removeprefix("+"))
            if text.startswith("-") and (dice.bonus or dice.more):
                raise ValueError("the minus might be meant for the first die, or for them all")
            return Amount(-1 if text.startswith("-") else 1, str(dice))
        return Amount(number_in(text))
    except (ValueError, kit.BadAnswer):
        wanted = f'a number such as 2, -1 or 0.5, dice such as -D6 or D4+2D6, or "{ASK}"'
        raise kit.BadAnswer(f"for the amount give {wanted}, not {text!r}.") from None
