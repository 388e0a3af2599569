"""`start-here` for a kind with more parts than one page can list."""

from specimens import cards

from printkit.geometry import PT
from printkit.layouts.context import LayoutContext
from printkit.layouts.start_here import start_here
from printkit.layouts.start_words import Instructions
from printkit.model.design import Credits, Design, Phrase
from printkit.model.print_job import PrintJob
from printkit.pieces import Part
from printkit.scene.nodes import Text, leaves
from printkit.settings import PAPERS
from printkit.words import Words


def test_it_runs_on_to_a_second_page_and_does_not_shrink():
    paper = PAPERS["a4"]
    context = LayoutContext(
        Design("many", "deck", Credits(Phrase("Many")), None, None), Words("en"), paper, 6.35, paper
    )
    job = PrintJob("", "", "", "grid", paper, 2, 1, 1, "long", False, "duplex", "long", "face-down")
    jobs = [job._replace(name=f"set-{n}", part=f"set-{n}", file=f"set-{n}.pdf") for n in range(20)]
    instructions = Instructions(context.words, paper, jobs)
    pages = start_here(context, instructions, Part("grid", cards(1))).pieces
    texts = [(node, matrix) for page in pages for node, matrix in leaves(page.front.scene) if isinstance(node, Text)]
    assert len(pages) == 2
    assert {job.file for job in jobs} <= {text.run.text for text, _ in texts}
    assert min(text.size * matrix.a for text, matrix in texts) > 9 * PT
    assert max(matrix.apply(text.x, text.y)[1] for text, matrix in texts) < paper.height - 6.35
