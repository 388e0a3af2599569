"""What `start-here` says, worked out from the files of the build."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from printkit.geometry import Size
from printkit.messages import Message, all_of
from printkit.model.print_job import PrintJob
from printkit.pieces import is_card_sized
from printkit.settings import PAPERS
from printkit.words import Words

_US_PAPERS = (PAPERS["letter"], PAPERS["legal"], PAPERS["tabloid"])
_TOOLS = {
    "ruler": ("grid", "nets", "tiles"),
    "knife": ("grid", "tiles"),
    "mat": ("grid", "tiles"),
    "scissors": ("grid", "nets"),
    "glue": ("nets", "tiles"),
    "tape": ("tiles",),
    "scorer": ("nets",),
    "stapler": ("booklet",),
}
"""The arrangements that each is needed for."""
_MINUTES_TO_TEST = 5


class Instructions(NamedTuple):
    """Whole sentences in one language. What is special to a part stands in the catalogue under its name."""

    words: Words
    paper: Size
    everything: Sequence[PrintJob]
    to_play: Sequence[str] = ()
    """The parts that a first game cannot do without."""
    needs: Message | None = None
    base: str | None = None
    """The bundled design that has what it needs."""
    on_request: Sequence[str] = ()
    """The kind's parts that only `--only` builds."""
    sleeves: Size | None = None
    in_studio: bool = False
    """The reader knows the studio's page, and no option of the command line."""

    @property
    def jobs(self) -> Sequence[PrintJob]:
        return [job for job in self.everything if not job.alternative_to] or self.everything

    @property
    def first(self) -> Sequence[PrintJob]:
        """The least that must be printed."""
        needed = (job for job in self.jobs if job.part in self.to_play)
        return [job for job in needed if not (self._on_screen(job) or self._has_stand_in(job))] or self.jobs

    @property
    def later(self) -> Sequence[PrintJob]:
        return [job for job in self.jobs if job not in self.first]

    @property
    def in_one_file(self) -> bool:
        return any(job.within for job in self.everything)

    @property
    def _sleeved(self) -> list[PrintJob]:
        """The cards, if they go into sleeves, and the design's other parts of their size."""
        grids = [(job, job.piece_size) for job in self.jobs if job.arrangement == "grid" and job.piece_size]
        grids = [(job, size) for job, size in grids if is_card_sized(size) or self._topic(job)]
        fitting = [(job, sorted(size)) for job, size in grids if self.sleeves and size.fits_either_way(self.sleeves)]
        if not fitting:
            return []
        (cards, their_size), *others = fitting
        return [cards, *(job for job, size in others if size == their_size and not self._topic(job))]

    def _topic(self, job: PrintJob) -> str:
        """Its name in the catalogue. A designer's `dice` has none."""
        return "" if job.part in dict(self.words.titles) else job.part

    def base_game(self) -> str | None:
        how = [self._advice("start.base", base=self.base)] if self.base else []
        return " ".join([self.words.say(self.needs), *how]) if self.needs else None

    def effort(self, later: bool = False) -> str:
        """The sheets, and the time to the next five minutes."""
        jobs, key, extra = (self.later, "later", 0) if later else (self.first, "first", _MINUTES_TO_TEST)
        minutes = 5 * math.ceil((sum(job.minutes for job in jobs) + extra) / 5)
        sheets = sum(job.sheets for job in jobs)
        return self.words(f"start.{key}.effort", count=sheets, paper=self._paper_name(), minutes=minutes)

    def shopping_list(self, later: bool = False) -> Iterator[str]:
        """For the first game, or what the rest takes beyond that."""
        jobs = self.later if later else self.first
        sheets: Counter[str] = Counter()
        for job in jobs:
            sheets[self._stock(job.paper)] += job.sheets
        for stock, count in sheets.items():
            yield self.words("start.buy.paper", count=count, stock=stock)
        if not later:
            yield self.words("start.buy.test", stock=self._stock("paper"))
        if self.sleeves and (cards := [job for job in self._sleeved if job in jobs]):
            key = "start.buy.opaque-sleeves" if cards[0].layout == "fronts" else "start.buy.sleeves"
            yield self.words(key, count=sum(job.pieces for job in cards), size=self._size(self.sleeves, 1))
        if later or not self.later:
            listed = self.words.entry("start.buy.parts")
            lasting = (job for job in _one_of_each_part(self.jobs) if self._topic(job) in listed)
            yield from (self._about(f"start.buy.parts.{job.part}", job) for job in lasting)
        if tools := [tool for tool in _tools(jobs) if not (later and tool in _tools(self.first))]:
            yield self.words.say(Message("start.buy.all-tools", tools=all_of(tools)))
        if not later:
            replaced = (job for job in self.later if job.part in self.to_play and self._has_stand_in(job))
            yield from (self._about(f"start.instead.parts.{job.part}", job) for job in replaced)
            if files := [job.file for job in self.to_read()]:
                yield self.words.say(Message("start.instead.screen", files=all_of(files)))

    def to_read(self) -> list[PrintJob]:
        """The files that the first game needs on a screen."""
        needed = (job for job in _one_of_each_part(self.later) if job.part in self.to_play)
        return list(filter(None, map(self._on_screen, needed)))

    def _on_screen(self, job: PrintJob) -> PrintJob | None:
        """The file in which a part can be read without printing it."""
        same = (other for other in self.everything if job.part in (other.part, other.alternative_to))
        return next((other for other in same if other.arrangement == "pages" and not other.within), None)

    def _has_stand_in(self, job: PrintJob) -> bool:
        return self._topic(job) in self.words.entry("start.instead.parts")

    @property
    def _tested(self) -> PrintJob:
        """The part that has most to lose: a two-sided one that is cut, if there is one."""
        return min(self.first, key=lambda job: (job.arrangement != "grid", not (job.duplex or job.fed_twice)))

    def test(self) -> str:
        job = self._tested
        page = job.test_page
        if job.within:
            page = job.within[page - 1 if job.duplex else 2 * (page - 1)]
            first = self.words(f"start.test.here.{'duplex' if job.duplex else 'one-sided'}", page=page, back=page + 1)
        elif job.fed_twice:
            backs = next(other for other in reversed(self.jobs) if other.part == job.part)
            back = backs.pages + 1 - page if job.backs_reversed else page
            first = self.words("start.test.manual", file=job.file, page=page, backs=backs.file, back=back)
        else:
            way = "duplex" if job.duplex else "one-sided"
            first = self.words(f"start.test.{way}", file=job.file, page=page, back=page + 1)
        backs_too = [self._advice("start.test.backs")] if job.duplex or job.fed_twice else []
        return " ".join([first, self.words("start.test.size"), *backs_too])

    def second_sides(self, jobs: Sequence[PrintJob]) -> tuple[str, Sequence[str], str] | None:
        """How to print the backs on a printer that does not turn sheets: a heading, the steps, and a last word."""
        words = self.words
        two_sided = [job for job in jobs if job.duplex or job.fed_twice]
        job = min(two_sided, key=lambda job: job.arrangement != "grid", default=None)
        if job is None:
            return None
        edge = words(f"start.twice.edge.{job.flip}")
        if job.fed_twice:
            order = self._advice("start.twice.order", stack=words(f"start.twice.stack.{job.stack}"))
            passes = (words("start.twice.fronts"), words("start.twice.backs", edge=edge))
            return words("start.twice.two-files"), passes, order
        odd, even = ("odd-or-test", "even-or-test") if self._tested.duplex else ("odd", "even")
        steps = tuple(words(f"start.twice.{step}", edge=edge) for step in ("find-out", odd, "load", "sort", even))
        after = f"{words('start.twice.check')} {self._advice('start.twice.fold')}" if job.arrangement == "grid" else ""
        return words("start.twice.heading"), steps, after

    def printing_heading(self) -> str:
        return self.words("start.print.heading-here" if self.in_one_file else "start.print.heading")

    def table(self, jobs: Sequence[PrintJob]) -> Iterator[tuple[str, ...]]:
        yield tuple(self.words.entry("start.print.columns-here" if self.in_one_file else "start.print.columns"))
        for job in jobs:
            where = _pages(job.within) if job.within else job.file
            yield where, self.words.part(job.part), self._stock(job.paper), self._sides(job), str(job.sheets or "–")

    def printing_note(self) -> str:
        """The files that need not be printed, and what else could be built."""
        if self.in_one_file:
            return self.words("start.print.blank-backs", sides=self.words(f"start.print.{self.jobs[0].flip}"))
        others, extras = (self.words.entry(f"start.print.{table}") for table in ("others", "on-request"))
        spare = (job for job in self.everything if job not in self.jobs and self._topic(job) in others)
        notes = [self._about(f"start.print.others.{job.part}", job) for job in spare]
        built = {job.part for job in self.everything}
        notes += [
            self._advice(f"start.print.on-request.{part}")
            for part in self.on_request
            if part in extras and part not in built
        ]
        notes.append(self._advice("start.print.one-file"))
        return " ".join(notes)

    def saving_ink(self) -> str | None:
        needless = self.in_one_file or any(job.ink_saver for job in self.jobs)
        return None if needless else self._advice("start.print.ink-saver")

    def assembly(self, jobs: Sequence[PrintJob]) -> Iterator[tuple[str, str]]:
        for job in _one_of_each_part(jobs):
            if steps := self.steps(job):
                yield self.words.part(job.part), steps

    def steps(self, job: PrintJob) -> str:
        """How to make one file's sheets into pieces."""
        keys = ["folded"] if job.folded else []
        make = self.words.entry("start.make")
        if self._topic(job) in make["parts"]:
            if job.part in make.get(f"as-{job.arrangement}", ()):
                keys.append(f"as-{job.arrangement}.{job.part}")
            keys.append(f"parts.{job.part}")
        elif job.arrangement == "tiles" and not self._topic(job):
            keys += ["board", *["board-back"] * job.backs]
        elif (job.round or job.hexagon) and not self._topic(job):
            keys.append("shapes")
        elif job.arrangement == "grid":
            keys.append("rings" if job.round else "lines" if job.cut_lines else "marks")
        elif job.arrangement in make:
            keys.append(job.arrangement)
        if job in self._sleeved and job.layout == "fronts":
            keys.append("no-backs")
        return " ".join(self._about(f"start.make.{key}", job) for key in keys)

    def shop(self) -> str:
        if self.in_one_file:
            return self._shop_for_one_file()
        posters = (job for job in self.everything if job.arrangement == "poster" and job not in self.jobs)
        lead = self.words("start.shop.lead", paper=self._paper_name())
        return " ".join([lead, *(self._about("start.shop.poster", job) for job in posters)])

    def _shop_for_one_file(self) -> str:
        runs = []
        for stock, jobs in groupby(self.jobs, lambda job: job.paper):
            pages = [page for job in jobs for page in job.within or ()]
            runs.append(self.words("start.shop.run", pages=_pages(pages), stock=self._stock(stock)))
        sides = self.words(f"start.print.{self.jobs[0].flip}")
        return " ".join([self.words("start.shop.lead-here", paper=self._paper_name(), sides=sides), *runs])

    def _about(self, key: str, job: PrintJob) -> str:
        """A text that may name the file, its page's size, its pieces' count, and the width or half of a piece."""
        width, height = job.piece_size or job.page
        sizes = {"size": self._size(job.page), "half": self._size(Size(width / 2, height))}
        return self._advice(key, file=job.file, count=job.pieces, width=self.words.number(width), **sizes)

    def _advice(self, key: str, **values: object) -> str:
        """A text that names an option has a twin that names the studio's choice."""
        twin = self.words.entry("start.in-studio").get(key.removeprefix("start.")) if self.in_studio else None
        return str(twin).format(**values) if twin else self.words(key, **values)

    def _paper_name(self) -> str:
        known = (name.capitalize() for name, size in PAPERS.items() if size == self.paper)
        return next(known, self._size(self.paper, 1))

    def _size(self, size: Size, places: int = 0) -> str:
        return "\u00a0×\u00a0".join(self.words.number(side, places) for side in size) + "\u00a0mm"

    def _stock(self, stock: str) -> str:
        return self.words(f"start.stock.us.{stock}" if self.paper in _US_PAPERS else f"start.stock.{stock}")

    def _sides(self, job: PrintJob) -> str:
        way = job.name.rpartition("-")[2] if job.fed_twice else job.duplex or ("front-only" if job.within else "one")
        return self.words(f"start.print.{way}", count=job.pages)


def _one_of_each_part(jobs: Sequence[PrintJob]) -> list[PrintJob]:
    return [job for job in jobs if job.sheets]


def _tools(jobs: Sequence[PrintJob]) -> list[Message]:
    ways = {job.arrangement for job in jobs} | {"nets" for job in jobs if job.folded}
    return [Message(f"start.buy.tools.{tool}") for tool, needing in _TOOLS.items() if ways & set(needing)]


def _pages(numbers: Sequence[int]) -> str:
    return f"{numbers[0]}–{numbers[-1]}"
