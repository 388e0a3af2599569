"""What `start-here` says, worked out from the files of the build."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printkit.geometry import Size
from printkit.model.print_job import PrintJob
from printkit.settings import PAPERS
from printkit.words import Words

_STOCK = {"grid": "card", "nets": "light-card", "tiles": "light-card"}


@dataclass(frozen=True)
class Instructions:
    words: Words
    paper: Size
    everything: Sequence[PrintJob]

    @property
    def jobs(self) -> Sequence[PrintJob]:
        return [job for job in self.everything if not job.alternative] or self.everything

    def needs(self) -> str:
        known = self.words.entry("start.tools")
        tools = list(dict.fromkeys(known[job.arrangement] for job in self.jobs if job.arrangement in known))
        tools.sort(key=list(known.values()).index)
        *first, last = tools or [known["other"]]
        listed = f"{', '.join(first)} {self.words('start.and')} {last}" if first else last
        count = sum(job.sheets for job in self.jobs)
        return self.words("start.needs", count=count, paper=self._paper_name(), tools=listed)

    def test(self) -> str:
        """One sheet of the part that has most to lose: a two-sided one that is cut, if there is one."""
        job = min(self.jobs, key=lambda job: (job.arrangement != "grid", not (job.duplex or job.fed_twice)))
        page = job.test_page
        if job.fed_twice:
            backs = next(other for other in reversed(self.jobs) if other.part == job.part)
            back = backs.pages + 1 - page if job.backs_reversed else page
            first = self.words("start.test.manual", file=job.file, page=page, backs=backs.file, back=back)
        else:
            way = "duplex" if job.duplex else "one-sided"
            first = self.words(f"start.test.{way}", file=job.file, page=page, back=page + 1)
        backs_too = [self.words("start.test.backs")] if job.duplex or job.fed_twice else []
        return " ".join([first, self.words("start.test.size"), *backs_too])

    def table(self) -> Iterator[tuple[str, ...]]:
        yield tuple(self.words.entry("start.print.columns"))
        for job in self.jobs:
            yield job.file, self.words.part(job.part), self._stock(job), self._sides(job), str(job.sheets or "–")

    def printing_notes(self) -> Iterator[str]:
        if twice := next((job for job in self.jobs if job.fed_twice), None):
            edge, stack = self.words(f"start.print.edge.{twice.flip}"), self.words(f"start.print.stack.{twice.stack}")
            yield self.words("start.print.manual", edge=edge, stack=stack)
        others = [job for job in self.everything if job not in self.jobs]
        if others:
            yield " ".join(self.words(f"start.print.{job.part}", file=job.file, size=self._size(job)) for job in others)

    def assembly(self) -> Iterator[tuple[str, str]]:
        general, special = self.words.entry("start.make"), self.words.entry("start.make.parts")
        for job in {job.part: job for job in self.jobs}.values():
            steps = [general["folded"]] if job.folded else []
            steps.append(special.get(job.part) or general.get(job.arrangement))
            if job.layout == "fronts" and job.part == "cards":
                steps.append(general["no-backs"])
            if any(steps):
                yield self.words.part(job.part), " ".join(filter(None, steps))

    def shop(self) -> Iterator[str]:
        yield self.words("start.shop.lead", paper=self._paper_name())
        for job in self.jobs:
            about = {"file": job.file, "stock": self._stock(job), "sides": self._sides(job)}
            yield self.words("start.shop.job", count=job.sheets or job.pages, **about)
        for job in self.everything:
            if job.arrangement == "poster" and job not in self.jobs:
                yield self.words("start.shop.poster", file=job.file, size=self._size(job))

    def _paper_name(self) -> str:
        return next((name.capitalize() for name, size in PAPERS.items() if size == self.paper), str(self.paper))

    def _size(self, job: PrintJob) -> str:
        return " × ".join(self.words.number(side, 0) for side in job.page) + " mm"

    def _stock(self, job: PrintJob) -> str:
        # A folded sheet ends up twice as thick.
        return self.words(f"start.print.stock.{'light-card' if job.folded else _STOCK.get(job.arrangement, 'paper')}")

    def _sides(self, job: PrintJob) -> str:
        way = job.name.rpartition("-")[2] if job.fed_twice else job.duplex or "one"
        return self.words(f"start.print.{way}")
