"""Whether each name is new, or is somebody on the listing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from opsroom.engine.errors import BadAnswer
from opsroom.engine.sheets.boxes import folded, meant, plain
from opsroom.engine.sheets.importing import NEW
from opsroom.engine.sheets.ledger import Member
from opsroom.files.imports.decisions import OUT, Decider, Decision, Matter
from opsroom.files.imports.names import Name, undressed
from opsroom.files.imports.targets import Target

_MOST_OFFERED, _MOST_LISTED = 5, 40
_SHORTEST_MISSPELT = 5


@dataclass(frozen=True)
class Claim:
    """A row's word on who it is."""

    where: str
    keys: Sequence[str]
    name: Name
    id: str


class Register:
    """One listing's members, by id, by name and by anything like a name."""

    def __init__(self, target: Target) -> None:
        self.target, self.by_id = target, {each.id: each for each in target.members}
        self._by_name: dict[str, list[Member]] = defaultdict(list)
        for member in target.members:
            self._by_name[folded(member.name)].append(member)
            if target.listing.are_people and (bare := undressed(member.name).bare) != member.name:
                self._by_name[folded(bare)].append(member)

    def called(self, name: Name) -> list[Member]:
        found = self._by_name.get(folded(name.typed)) or self._by_name.get(folded(name.bare), [])
        return list(dict.fromkeys(found))

    def like(self, name: Name) -> Iterator[Member]:
        """Those whose names are a slip of the pen away, or could be short or long for this one."""
        if self.target.listing.are_people:
            keys = _likenesses(name.bare, is_sought=True)
            yield from (each for key in keys for each in self._by_likeness.get(key, ()))

    @cached_property
    def _by_likeness(self) -> dict[str, list[Member]]:
        index = defaultdict(list)
        for member in self.target.members:
            for key in _likenesses(undressed(member.name).bare, is_sought=False):
                index[key].append(member)
        return index


def _likenesses(name: str, *, is_sought: bool) -> Iterator[str]:
    """Keys such that two names which share one are worth asking about."""
    words = _words_of(name)
    yield from _slips(name)
    if not words or any(map(str.isdigit, name)):
        return
    if len(words[-1]) == 1 < len(words[0]):
        words = [*words[1:], words[0]]  # The initials come last, as in "Cole A."
    # A surname alone is like every name that ends with it, whichever of the two is sought.
    if words[1:]:
        yield f"{words[0][0]}. {words[-1]}"
        yield f"{'alone' if is_sought else 'ends with'} {words[-1]}"
    else:
        yield f"{'ends with' if is_sought else 'alone'} {words[-1]}"


def _slips(name: str) -> Iterator[str]:
    """Keys that two names share if they differ by a letter, or only in the order of their words."""
    words = _words_of(name)
    yield " ".join(sorted(words))
    letters = "".join(words)
    if len(letters) >= _SHORTEST_MISSPELT and not any(map(str.isdigit, name)):
        yield from (f"~{letters[:n]}{letters[n + 1 :]}" for n in range(len(letters) + 1))


def _words_of(name: str) -> list[str]:
    """The plain words of a name, without any nickname in quotation marks."""
    every = [word for word in name.replace(".", " ").split() if plain(word)]
    return [plain(word) for word in every if word[0].isalnum()] or list(map(plain, every))


def is_our_export(claims: Sequence[Claim], registers: Sequence[Register]) -> bool:
    """Other campaigns use the same ids, so they are trusted only if most agree with the names."""
    agree = [
        member in each.called(claim.name)
        for claim in claims
        for each in registers
        if (member := each.by_id.get(claim.id))
    ]
    return sum(agree) * 2 >= max(len(agree), 1)


class Matcher:
    """Matches all of one side's rows, so that no member is taken for two of them."""

    def __init__(
        self, register: Register, claims: Sequence[Claim], decider: Decider, *, trusts_ids: bool
    ) -> None:
        self._register, self._decider = register, decider
        self._identified = register.by_id if trusts_ids else {}
        self._by_their_ids = {each.id for each in claims} & self._identified.keys()
        others = [each for each in claims if each.id not in self._by_their_ids]
        self._rows_called = Counter(folded(each.name.bare) for each in others)
        self._by_their_names = {e.id for claim in others for e in register.called(claim.name)}
        self._seen: Counter[str] = Counter()
        self._newcomers: dict[str, str] = {}
        """The names of the earlier rows that are new, by their slips."""
        members = register.target.members
        self._labels = {each.id: each.name for each in members}
        for member in (each for each in members if register.called(Name(each.name, each.name))[1:]):
            self._labels[member.id] = _told_apart(member)
        self._listed = dict(islice(self._labels.items(), _MOST_LISTED))

    def match(self, claim: Claim, elsewhere: str) -> Decision:
        """`elsewhere` names any other listing that has the name."""
        offered, guess, doubt = self._guess(claim, elsewhere)
        options = {each.id: self._labels[each.id] for each in offered} | {NEW: "New"}
        options |= {OUT: "Leave out"} if doubt else self._listed
        why = f"{claim.where}: {doubt}" if doubt else ""
        decision = Decision(Matter.NAME, claim.keys, why, options, guess, bool(doubt))
        decision = self._decider.decide(decision, self._member_called)
        if (given := decision.given) and given not in options:
            return replace(
                decision, options={given: self._labels.get(given, "Leave out")} | options
            )
        return decision

    def _guess(self, claim: Claim, elsewhere: str) -> tuple[Sequence[Member], str, str]:
        """Those to offer, the guess, and any doubt of it."""
        if member := self._identified.get(claim.id):
            return [member], member.id, ""
        name, key = claim.name, folded(claim.name.bare)
        called = [each for each in self._register.called(name) if each.id not in self._by_their_ids]
        self._seen[key] += 1
        is_one_row = self._rows_called[key] == 1
        if called[1:] or (called and not is_one_row):
            in_order = called[self._seen[key] - 1 :]
            doubt = f"More than one row or record sheet is called {name.bare}. Which is this?"
            return called[:_MOST_LISTED], in_order[0].id if in_order else NEW, doubt
        if called:
            return called, called[0].id, ""
        if self._seen[key] > 1 and not (claim.id or self._register.target.listing.may_repeat):
            return [], NEW, f"An earlier row is also called {name.bare}. Is this another?"
        if elsewhere:
            return [], OUT, f"The {elsewhere} roster has {name.bare}. Is this another?"
        return self._by_likeness(claim)

    def _by_likeness(self, claim: Claim) -> tuple[Sequence[Member], str, str]:
        spoken_for = self._by_their_ids, self._by_their_names
        like = (
            e for e in self._register.like(claim.name) if not any(e.id in s for s in spoken_for)
        )
        if near := list(dict.fromkeys(islice(like, _MOST_LISTED)))[:_MOST_OFFERED]:
            names = " or ".join(each.name for each in near)
            return near, near[0].id, f"Is {claim.name.bare} the same as {names}?"
        member = self._register.by_id.get(claim.id)
        if member and not member.is_a_placeholder and member.id not in self._by_their_names:
            return (
                [member],
                NEW,
                f"{claim.name.bare} has the id of {member.name}. Are they the same?",
            )
        return [], NEW, self._likeness_to_an_earlier_row(claim)

    def _likeness_to_an_earlier_row(self, claim: Claim) -> str:
        if claim.id or not self._register.target.listing.are_people:
            return ""
        name, slips = claim.name.bare, list(_slips(claim.name.bare))
        earlier = next((self._newcomers[each] for each in slips if each in self._newcomers), "")
        self._newcomers |= dict.fromkeys(slips, name)
        return earlier and f"An earlier row is called {earlier}. Is {name} another man?"

    def _member_called(self, text: str) -> str:
        if text in self._labels:
            return text
        if plain(text) in (NEW, OUT):
            return plain(text)
        match self._register.called(undressed(text)):
            case [member]:
                return member.id
            case []:
                return meant("name", text, [NEW, OUT, *self._labels.values()])
            case several:
                ids = " or ".join(each.id for each in several)
                raise BadAnswer(f"More than one is called {text}. Give the id: {ids}.")


def _told_apart(member: Member) -> str:
    boxes = (box for box in member.boxes() if box.key in ("rank", "status", "missions", "kills"))
    return f"{member.name} ({', '.join(f'{box.key} {box.shown}' for box in boxes)})"
