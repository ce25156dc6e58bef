"""Two plans that end the turn, compared: the parts of their difference that count most, put into words."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ratz.bots.ratzzia.alternatives import waiting_food
from ratz.bots.ratzzia.differences import Decision, Part, dice_of, gain_of, parts_between, wealth_of
from ratz.bots.ratzzia.searcher import thawed
from ratz.bots.wording import Sentence, in_100, sentence
from ratz.core.engine import play_code, state_of
from ratz.core.game import Game
from ratz.kernels.ratzzia.rules import state as z

_MOST_OF_THE_LEAD = 0.7
_LARGE_COST = 0.02
_CHANGE = 0.04  # Odds that differ by less are not worth a sentence.
THREAT = 0.1
_IDEAS = {z.SAFEGUARD: "safeguard", z.GOBBLER: "thefts", z.ACCOUNTANT: "thefts", z.CANDY_JAR: "candy"}


class Ending:
    """A plan, played on a copy of the game."""

    def __init__(self, game: Game, moves: Sequence[int]) -> None:
        start = len(game.history)
        copy = game.at(start)
        for move in moves:
            play_code(copy, move)
        # NumPy's own copy leaves a record's padding unset, and positions are remembered by their bytes.
        self.state, self._events = thawed(state_of(copy).tobytes()), copy.events(start)
        self.state["quiet"] = 0
        self.hunts = bool(self.find("hunt"))
        self.paid: list[str] = [event["column"] for event in self.find("payout")]

    def __getitem__(self, field: str) -> Any:
        return self.state[field][0].tolist()

    def find(self, kind: str) -> list[Any]:
        return [event for event in self._events if event["type"] == kind]


class _Account(NamedTuple):
    """One way to tell what a part does. Its weight, roughly in food, picks among those of one part."""

    weight: float
    idea: str
    sentences: list[Sentence]


class Comparison:
    """`named` holds the parts that explain the better plan's lead."""

    def __init__(self, game: Game, decision: Decision, better: Ending, worse: Ending) -> None:
        self._game, self._decision, self._better, self._worse = game, decision, better, worse
        self._ids = [column.id for column in game.board.columns]
        self._wins = better["phase"] == z.OVER
        parts = [] if self._wins else parts_between(better.state, worse.state, better.hunts != worse.hunts)
        self._gains = {part: self._gain(part) for part in parts}
        self._lead = decision.worth(better.state) - decision.worth(worse.state)
        self.named = self._leading_parts()

    def idea(self) -> str:
        if self._wins:
            return "safeguard"
        return self._account(self.named[0]).idea if self.named else "food"

    def gained(self) -> list[Sentence]:
        """What the better plan does, what it costs, and any threat."""
        said = self._lead_sentences(self._better)
        gain, part = min(((gain, part) for part, gain in self._gains.items()), default=(0, None))
        if said and part and gain <= -max(_LARGE_COST, self._lead / 4):
            reverse = _Accounts(self._ids, self._decision, self._worse, self._better).best(part)
            if reverse and not any(each.code == reverse.sentences[0].code for each in said):
                said += [sentence("price"), reverse.sentences[0].lost()]
        return said + self._threat(self._better, self._worse, said)

    def lost(self) -> list[Sentence]:
        said = self._lead_sentences(self._worse)
        return said + self._threat(self._worse, self._better, said)

    def _lead_sentences(self, told: Ending) -> list[Sentence]:
        seat = self._decision.seat
        said = [each for part in self.named for each in self._account(part).sentences]
        if self._wins:
            said = [sentence("win", amount=self._better["scores"][seat] - self._game.scores[seat])]
        said = list({each.code: each for each in reversed(said)}.values())[::-1]
        said = said if told is self._better else [each.lost() for each in said]
        if self._better.hunts != self._worse.hunts and self.named and self.named[0].kind == "dice":
            return [sentence("hunt" if told.hunts else "no_hunt"), *said]
        return said

    def _gain(self, *parts: Part) -> float:
        return gain_of(self._decision, self._better.state, self._worse.state, *parts)

    def _leading_parts(self) -> list[Part]:
        """The part whose loss costs most. If that leaves much unexplained, more columns or a second part."""
        parts = sorted((part for part in self._gains if self._gains[part] > 0), key=lambda p: -self._gains[p])
        if len(parts) < 2 or self._gains[parts[0]] >= _MOST_OF_THE_LEAD * self._lead:
            return parts[:1]
        first, *rest = parts
        code = self._account(first).sentences[0].code
        alike = [
            p
            for p in rest
            if code in ("hand", "hand_kept", "earn") and self._account(p).sentences[0].code == code
        ]
        if alike:
            first = Part("dice", tuple(sorted(column for p in (first, *alike) for column in p.columns)))
            rest = [part for part in rest if part not in alike]
        return [first] if self._gain(first) >= _MOST_OF_THE_LEAD * self._lead else [first, *rest[:1]]

    def _account(self, part: Part) -> _Account:
        found = _Accounts(self._ids, self._decision, self._better, self._worse).best(part)
        if found and self._better.hunts != self._worse.hunts and part.kind == "dice":
            return found._replace(idea="cat")
        if found:
            return found
        column = next((column for column in part.columns if column != z.CAT), None)
        if column is None:
            return _Account(0, "cat" if part.columns else "food", [sentence("subtle")])
        idea = _IDEAS.get(self._decision.setup["power"][column], "food")
        return _Account(0, idea, [sentence("column", column=self._ids[column])])

    def _threat(self, told: Ending, other: Ending, said: list[Sentence]) -> list[Sentence]:
        if self._wins or not said or any("_win" in each.code for each in said):
            return []
        odds = self._decision.win_odds
        threats = {seat: (odds(told.state, seat), odds(other.state, seat)) for seat in self._decision.rivals}
        seat = max(threats, key=lambda seat: max(threats[seat]))
        this, that = threats[seat]
        changes = sentence("threat_changes", seat=seat, this=in_100(this), other=in_100(that))
        if (that - this if told is self._better else this - that) >= _CHANGE:
            return [changes]
        if told is self._better and this - that >= _CHANGE:
            return [changes] if sentence("price") in said else [sentence("price"), changes]
        return [sentence("threat", seat=seat, percent=in_100(this))] if this >= THREAT else []


class _Accounts:
    """All that can truly be said for the plan `this`, against the `other`."""

    def __init__(self, ids: list[str], decision: Decision, this: Ending, other: Ending) -> None:
        self._ids, self._decision, self._this, self._other = ids, decision, this, other
        self._seat, self._next, self._setup = decision.seat, decision.rivals[0], decision.setup

    def best(self, part: Part) -> _Account | None:
        if part.kind == "dice":
            accounts = [*self._held(part.columns), *self._threats(part.columns)]
            for column in part.columns:
                accounts += self._cat() if column == z.CAT else self._column(column)
        else:
            accounts = list({"sack": self._sack, "food": self._food, "candy": self._candy}[part.kind]())
        return max((each for each in accounts if each.weight > 0), key=lambda each: each.weight, default=None)

    def _figures(self, field: str, seat: int) -> dict[str, int]:
        return {"this": self._this[field][seat], "other": self._other[field][seat]}

    def _more(self, field: str, seat: int) -> int:
        return int(self._this[field][seat] - self._other[field][seat])

    def _sack(self) -> Iterator[_Account]:
        amount = self._more("scores", self._seat)
        yield _Account(amount, "safeguard", [sentence("sack", amount=amount)])
        yield _Account(-amount, "safeguard", [sentence("unsacked", amount=-amount)])

    def _food(self) -> Iterator[_Account]:
        this, other, seat = self._this, self._other, self._seat
        more = (wealth_of(this.state) - wealth_of(other.state)).tolist()
        thefts = [ending.find("steal") + ending.find("pass") for ending in (this, other)]
        idea = "thefts" if [_brief(each) for each in thefts[0]] != [_brief(e) for e in thefts[1]] else "food"
        rival = min(self._decision.rivals, key=lambda rival: (more[rival], -this["scores"][rival]))
        amount, left = more[seat], {"seat": rival, **self._figures("food", rival)}
        yield _Account(-more[rival] / len(self._decision.rivals), idea, [sentence("starve", **left)])
        if amount <= 0:
            return
        filled = [column for column in dict.fromkeys(this.paid) if column not in other.paid]
        if other.find("pass") and not this.find("pass") and (given := thefts[1][-1].get("amounts")):
            if given[seat] >= amount:
                yield _Account(99, idea, [sentence("hand_over", given=given[seat], amount=amount)])
        elif idea == "thefts" and thefts[0] and more[rival] < 0:
            yield _Account(99, idea, [sentence("theft", amount=amount, **left)])
        said = sentence("pay", columns=filled, count=len(filled), amount=amount)
        yield _Account(amount + 0.5, idea, [said if filled else sentence("more", amount=amount)])

    def _candy(self) -> Iterator[_Account]:
        own = sentence("candy", **self._figures("candy", self._seat))
        yield _Account(2 * self._more("candy", self._seat), "candy", [own])
        for rival in self._decision.rivals:
            theirs = sentence("rival_candy", seat=rival, **self._figures("candy", rival))
            yield _Account(-self._more("candy", rival), "candy", [theirs])

    def _held(self, columns: tuple[int, ...]) -> Iterator[_Account]:
        """The dice that these columns keep from each hand, and the food that waits in them."""
        decision, this, other = self._decision, self._this.state, self._other.state
        freed = (dice_of(other, columns) - dice_of(this, columns)).tolist()
        for seat in range(decision.players):
            sign = 1 if seat == self._seat else -1 / len(decision.rivals)
            who = {} if seat == self._seat else {"seat": seat}
            if sign * self._more("hand", seat) > 0:
                said = sentence("rival_hand" if who else "hand", **who, **self._figures("hand", seat))
                if not who and z.CAT not in columns and all(map(self._is_entered, columns)):
                    names = [self._ids[column] for column in columns]
                    said = sentence("hand_kept", columns=names, count=len(names), **said.params)
                yield _Account(sign * freed[seat], "dice", [said])
            ours, theirs = waiting_food(decision, this, seat), waiting_food(decision, other, seat)
            where = [column for column in columns if sign * (ours[column] - theirs[column]) > 0]
            amount = abs(sum(ours[column] - theirs[column] for column in where))
            figures = {"columns": [self._ids[c] for c in where], "count": len(where), "amount": amount}
            yield _Account(
                abs(sign) * amount, "food", [sentence("rival_earn" if who else "earn", **who, **figures)]
            )

    def _is_entered(self, column: int) -> bool:
        """Whether the other plan puts more dice here, and none of this one's come back from it."""
        before = self._decision.state["filled"][0, column]
        return bool(before <= self._this["filled"][column] < self._other["filled"][column])

    def _threats(self, columns: tuple[int, ...]) -> Iterator[_Account]:
        decision, this, other = self._decision, self._this.state, self._other.state
        guard = next((column for column in columns if self._setup["power"][column] == z.SAFEGUARD), None)
        if guard is None:
            return
        for seat in range(decision.players):
            ours, theirs = decision.win_odds(this, seat), decision.win_odds(other, seat)
            odds = {"this": in_100(ours), "other": in_100(theirs)}
            if seat == self._seat and ours - theirs >= _CHANGE:
                yield _Account(20 * (ours - theirs), "safeguard", [sentence("near_win", **odds)])
            elif seat != self._seat and theirs - ours >= _CHANGE:
                said = sentence(f"{self._manner(guard)}_win", column=self._ids[guard], seat=seat, **odds)
                pairs = [each for pair in self._pair(guard, seat) for each in pair.sentences]
                yield _Account(100 * (theirs - ours), "safeguard", [said, *pairs])

    def _manner(self, column: int) -> str:
        """Whether the plan spoils a column for a rival, or only doesn't help them to it."""
        return "help" if self._is_entered(column) else "block"

    def _column(self, column: int) -> Iterator[_Account]:
        decision, setup, name = self._decision, self._setup, self._ids[column]
        this, other, power = self._this.state, self._other.state, setup["power"][column]
        idea = _IDEAS.get(power, "food")
        prize = 2 + setup["bonus"][column] + (8 if power == z.SAFEGUARD else 2 * (power != z.NO_POWER))
        for seat in (self._next, self._seat):
            ours, theirs = (decision.fills_odds(end, seat, column) for end in (this, other))
            odds = {"column": name, "this": in_100(ours), "other": in_100(theirs)}
            if seat == self._next and theirs - ours >= _CHANGE:
                said = sentence(f"{self._manner(column)}_fill", seat=seat, **odds)
                yield _Account(prize * (theirs - ours), idea, [said])
            elif seat == self._seat and ours - theirs >= _CHANGE:
                yield _Account(prize * (ours - theirs) / decision.players, idea, [sentence("near", **odds)])
        if power == z.SAFEGUARD:
            yield from self._pair(column, self._next)
        stuck = (dice_of(other, (column,)) - dice_of(this, (column,)))[self._seat]
        left = int(setup["height"][column]) - self._other["filled"][column]
        yield _Account(0.8 * stuck, "dice", [sentence("idle", column=name, left=left)])

    def _pair(self, column: int, rival: int) -> Iterator[_Account]:
        """The top pair decides what the Safeguard saves."""
        top, food = int(self._setup["height"][column]) - 1, self._this["food"][rival]
        ours, theirs = (
            end["wants"][column] if end["filled"][column] == top else z.ANY
            for end in (self._this, self._other)
        )
        if self._setup["asks"][column, top] != z.SAME or ours in (theirs, z.ANY):
            return
        pair = {"column": self._ids[column], "face": ours, "amount": 2 * ours}
        if food < 2 * ours:
            yield _Account(4, "safeguard", [sentence("large_pair", seat=rival, food=food, **pair)])
        elif ours < min(theirs, 4) or (theirs != z.ANY and ours < theirs):
            yield _Account(2 * (min(theirs, 5) - ours) + 1, "safeguard", [sentence("small_pair", **pair)])

    def _cat(self) -> Iterator[_Account]:
        this, other, seat = self._this, self._other, self._seat
        if this.hunts != other.hunts:
            return
        ours, theirs = this["wants"][z.CAT], other["wants"][z.CAT]
        if ours not in (theirs, z.ANY):
            yield _Account(1.1, "cat", [sentence("cat_takes", face=ours, seat=self._next)])
        elif ours != theirs:
            yield _Account(0.9, "cat", [sentence("cat_waits", face=theirs)])
        stuck = (dice_of(other.state, (z.CAT,)) - dice_of(this.state, (z.CAT,)))[seat]
        yield _Account(0.8 * stuck, "cat", [sentence("cat_keeps")])
        height = int(self._setup["height"][z.CAT])
        left = {"this": height - this["filled"][z.CAT], "other": height - other["filled"][z.CAT]}
        out = dice_of(this.state, (*self._decision.columns, z.CAT))[: self._decision.players].tolist()
        nearer = (left["other"] - left["this"]) / min(left.values())
        yield _Account(nearer * out[seat], "cat", [sentence("hunt_sooner", count=out[seat], **left)])
        waiting = sum(waiting_food(self._decision, this.state, seat))
        yield _Account(-nearer * waiting, "cat", [sentence("hunt_wipes", amount=waiting, **left)])
        count = sum(out) - out[seat]
        weight = -nearer * count / len(self._decision.rivals)
        yield _Account(weight, "cat", [sentence("hunt_later", count=count, **left)])


def _brief(theft: Any) -> object:
    return theft.get("victim"), theft.get("direction")
