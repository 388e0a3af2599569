"""The booklet's drawings, made of the real cards."""

from collections.abc import Sequence

from printkit import golden
from printkit.geometry import PT, Point, Rect, Size
from printkit.layouts.die import die_face
from printkit.layouts.prose.binding import WIDTH
from printkit.layouts.prose.blocks import Figure
from printkit.layouts.prose.signs import arrow, badge, verdict
from printkit.layouts.ziffer.booklet import examples
from printkit.layouts.ziffer.booklet.examples import Cards
from printkit.layouts.ziffer.booklet.kit import BookletKit
from printkit.layouts.ziffer.marks import HUES, little_card, numeral_seal
from printkit.pieces import CORNER
from printkit.rules.ziffer import VALUES, Card, Game, Option, Player, Price
from printkit.rules.ziffer.scoring import counted_numerals
from printkit.scene.colour import WHITE, tint
from printkit.scene.fonts import BOLD, HEAVY, MEDIUM
from printkit.scene.nodes import Group, Node, Path, group, place
from printkit.scene.shapes import polyline, rectangle
from printkit.scene.spans import Rich
from printkit.scene.text import Style, centred, line

_LITTLE = Size(6, 8.6)


def _label(kit: BookletKit) -> Style:
    return Style(MEDIUM, 9.5 * PT, kit.theme.soft_ink)


def _sign(kit: BookletKit) -> Style:
    return Style(BOLD, 15 * PT, kit.theme.ink)


def fan(cards: Sequence[Node], spread: float = 9, radius: float = 90, widest: float = 60) -> Group:
    """Cards as a hand holds them, with the middle one about the origin. Many close up to the `widest` angle."""
    spread = min(spread, widest / max(1, len(cards) - 1))
    angles = ((index - (len(cards) - 1) / 2) * spread for index in range(len(cards)))
    return group(place(place(card, 0, -radius), 0, radius, angle=a) for card, a in zip(cards, angles, strict=True))


def pile(kit: BookletKit, top: Node, depth: int = 4) -> Group:
    edge = Path(rectangle(Rect.centred(0, 0, *kit.card), CORNER), WHITE, tint(kit.theme.soft_ink, 0.6), 0.45)
    return group([*(place(edge, step * 1.1, step * 1.1) for step in range(depth, 0, -1)), top])


def cards_in_a_row(kit: BookletKit, items: Sequence[Node | str], by: float, gap: float = 1.2) -> Figure:
    """Cards, with signs such as + between them."""
    nodes: list[Node] = []
    x, height = 0.0, kit.card.height * by
    for item in items:
        width = _sign(kit).width(item) if isinstance(item, str) else kit.card.width * by
        middle = (x + width / 2, height / 2)
        nodes.append(centred(item, *middle, _sign(kit)) if isinstance(item, str) else place(item, *middle, by=by))
        x += width + gap
    return Figure(group(nodes), Size(x - gap, height))


def equation(kit: BookletKit, paid: Cards, asked: Card, by: float) -> Figure:
    items: list[Node | str] = [item for card in paid for item in ("+", kit.number(card))]
    return cards_in_a_row(kit, [*items[1:], "=", kit.number(asked)], by, gap=0.7)


def temptation(kit: BookletKit, paid: Cards, asked: Card) -> Figure:
    """Little cards, with the engine's verdict on paying with them."""
    step = _LITTLE.width + 0.5
    nodes: list[Node] = [place(little_card(card, *_LITTLE), index * step) for index, card in enumerate(paid)]
    x, y = len(paid) * step + 3, _LITTLE.height / 2
    nodes += [
        arrow((x - 2.7, y), (x + 2.9, y), kit.theme.ink, width=0.45),
        place(little_card(asked, *_LITTLE), x + 3.4),
    ]
    if not examples.pays(paid, asked, kit.rules):
        cross = polyline([(x - 2, y - 2.2), (x + 0.8, y + 2.2)]) + polyline([(x + 0.8, y - 2.2), (x - 2, y + 2.2)])
        nodes.append(Path(cross, stroke=kit.theme.red, width=0.6))
    by = 0.86
    return Figure(place(group(nodes), by=by), Size((x + 3.4 + _LITTLE.width) * by, _LITTLE.height * by))


def number_cards(kit: BookletKit) -> Figure:
    counts, by = kit.context.design.content.numbers or {}, 0.325
    row = cards_in_a_row(kit, [*map(kit.number, Card), kit.back], by, gap=(WIDTH - 6 * kit.card.width * by) / 5)
    labels = [(f"{counts.get(card, 0)} ×", _sign(kit).sized(4)) for card in Card]
    labels.append((kit.say.label("contents.back"), _label(kit)))
    step = (WIDTH - kit.card.width * by) / 5
    x, y = kit.card.width * by / 2, row.size.height + 4.2
    nodes = [line(text, x + index * step, y, style, "centre") for index, (text, style) in enumerate(labels)]
    return Figure(group([row.drawing, *nodes]), Size(WIDTH, y + 0.5))


def picture_cards(kit: BookletKit) -> Figure:
    cards = fan([kit.picture(kit.pictures[index]) for index in (1, 4, 7)], 13, 110)
    return Figure(place(cards, 23.5, 16.2, by=0.345), Size(47, 34))


def table_and_die(kit: BookletKit) -> Figure:
    table, size = kit.value_table
    by = 39 / size.width
    die = place(die_face(6, 9, kit.theme.ink), 38.5, size.height * by - 9.5, angle=14)
    return Figure(group([place(table, by=by), die]), Size(47, size.height * by + 1.5))


def table_laid(kit: BookletKit) -> Figure:
    """The set-up for three, with the numbers of its steps."""
    game, size = examples.table(kit.pictures, 3, kit.rules), Size(WIDTH, 96)
    middle, corner = _middle(kit, game)
    table, table_size = kit.value_table
    hand = fan([kit.back] * len(game.hand))
    own = fan([kit.number(card) for card in game.hand], 11, 105)
    nodes: list[Node] = [
        Path(rectangle(size.rect.inset(0.2), 9), kit.theme.panel, kit.theme.sand, 0.4),
        place(table, 43, 4, by=36 / table_size.width),
        place(middle, 60.5, 46),
        place(hand, 17, 42, by=0.24, angle=90),
        place(hand, 105, 42, by=0.24, angle=-90),
        place(own, 61, 77, by=0.24),
        arrow((36, 83), (14, 65), kit.theme.accent, 4),
        arrow((18, 20), (37, 9), kit.theme.accent, 2.5),
        arrow((85, 9), (104, 20), kit.theme.accent, 2.5),
        arrow((108, 65), (86, 83), kit.theme.accent, 4),
    ]
    spots = ((42, 19), (60.5 - corner[0], 46 - corner[1]), (42, 72), (61.5 + corner[0], 46 - corner[1]))
    nodes += [badge(str(step), *spot, kit.theme.heading) for step, spot in enumerate(spots, 1)]
    caption = kit.say.text("setup.caption", count=len(game.players))
    return Figure(place(group(nodes), by=0.9), Size(*(side * 0.9 for side in size)), caption)


def _middle(kit: BookletKit, game: Game) -> tuple[Group, Point]:
    """The pictures and the draw pile in a row about the origin, and how far its top corners lie from there."""
    groups = [[pile(kit, kit.picture(game.stack[0]), 2)]]
    if kit.has_market:
        stack = [[pile(kit, kit.picture_back, 2)]] if len(game.stack) > len(game.on_sale) else []
        groups = [*stack, list(map(kit.picture, game.on_sale))]
    groups.append([pile(kit, kit.number(game.visible_card) if game.visible_card else kit.back)])
    step, apart = kit.card.width + 5, 24 if kit.has_market else 12
    things = [(thing, gaps * apart) for gaps, together in enumerate(groups) for thing in together]
    width = step * len(things) + things[-1][1]
    by, left = min(0.3, 59 / width), (step - width) / 2
    row = [place(thing, left + index * step + gap) for index, (thing, gap) in enumerate(things)]
    return place(group(row), by=by), (width * by / 2, kit.card.height * by / 2)


def drawing(kit: BookletKit, top: Cards, caption: Rich, roll: int | None = None) -> Figure:
    """The next cards of the pile, ticked as far as they may be taken."""
    by, left = 0.205, 11.5 if roll else 0
    row = cards_in_a_row(kit, [kit.number(card) for card in top], by)
    nodes: list[Node] = [place(row.drawing, left)]
    if roll:
        nodes.append(place(die_face(roll, 8.5, kit.theme.ink), 0.2, row.size.height / 2 - 4.25))
    taken = examples.most_drawn(top, kit.rules, roll)
    for index in range(len(top)):
        x = left + (index + 0.5) * kit.card.width * by + index * 1.2
        nodes.append(verdict(index < taken, x, row.size.height, kit.theme.green if index < taken else kit.theme.red))
    return Figure(group(nodes), Size(left + row.size.width, row.size.height + 2.3), caption)


def discarding(kit: BookletKit, kept: Cards, dropped: Cards) -> Figure:
    commonest = max(Card, key=kit.rules.numbers.__getitem__)
    top = kit.back if Option.HIDDEN_PILE in kit.rules.options else kit.number(commonest)
    nodes = [
        place(fan([kit.number(card) for card in kept], 4.2, 240, 30), 24, 10, by=0.22),
        place(fan([kit.number(card) for card in dropped], 10, 120, 20), 60, 10.5, by=0.22),
        # The pile is lifted, and the cards are on their way under it.
        *(
            place(kit.number(card), 88.5 + 1.6 * i, 12.2, by=0.22, angle=5 * i - 14)
            for i, card in enumerate(dropped[:3])
        ),
        arrow((72, 15), (81, 17), kit.theme.accent),
        place(pile(kit, top), 95, 10, by=0.22),
    ]
    return Figure(group(nodes), Size(102, 22.5), kit.say.text("turn.discard_caption", kept_cards=kit.held(len(kept))))


def price(kit: BookletKit, asked: Price) -> Figure:
    """A picture, and under each count of its price the cards that it stands for."""
    by, height = 0.48, golden.CARD.height * 0.48
    nodes: list[Node] = [place(kit.picture(kit.costing(asked)), golden.CARD.width * by / 2, height / 2, by=by)]
    for index, (card, count) in enumerate(zip(VALUES, asked.counts, strict=True)):
        x, hue = 43 + index * 22.6, HUES[card]
        nodes.append(centred(str(count), x, 4.5, Style(HEAVY, 32 * PT, hue.text)))
        if index:
            nodes.append(centred("-", x - 11.3, 3.8, Style(BOLD, 24 * PT, kit.theme.soft_ink)))
        for nth in range(count):
            offset = (nth - (count - 1) / 2) * min(1, 4 / count)
            nodes.append(place(kit.number(card), x + offset * 2.4, 27 + offset * 4.2, by=0.22))
        if not count:
            gap = rectangle(Rect.centred(x, 27, kit.card.width * 0.22, kit.card.height * 0.22), 0.8)
            nodes.append(Path(gap, stroke=tint(hue.fill, 0.55), width=0.3, dash=(0.9, 0.9)))
            nodes.append(centred(card.value, x, 27, Style(BOLD, 13 * PT, tint(hue.fill, 0.55))))
    return Figure(group(nodes), Size(WIDTH, height))


def payment(kit: BookletKit, bought: examples.ShownPayment) -> Figure:
    by, x = 0.21, 18.0
    width, height = kit.card.width * by, kit.card.height * by
    y = 13 + height / 2
    nodes: list[Node] = [
        line(kit.say.label("buying.asked"), 0, 5.4, _label(kit)),
        line(kit.say.label("buying.paid"), 0, y + 1, _label(kit)),
    ]
    for asked, paid in zip(bought.price.cards, bought.paid, strict=True):
        span = len(paid) * (width + 0.5) - 0.5
        middle = x + span / 2
        brace = polyline([(x + 1, 12.2), (x + 1, 11), (x + span - 1, 11), (x + span - 1, 12.2)])
        nodes.append(Path(brace + polyline([(middle, 11), (middle, 9.3)]), stroke=kit.theme.soft_ink, width=0.3))
        nodes.append(place(little_card(asked, *_LITTLE), middle - _LITTLE.width / 2))
        nodes += [place(kit.number(card), x + width / 2 + i * (width + 0.5), y, by=by) for i, card in enumerate(paid)]
        if Card.JOKER in paid:
            nodes.append(
                line(kit.context.words("ziffer.joker"), x + span - width / 2, 16.6 + height, _label(kit), "centre")
            )
        x += span + 3
    if bought.kept:
        nodes.append(line(kit.say.label("buying.kept"), WIDTH - 8, 10.5, _label(kit), "centre"))
        nodes.append(place(fan([kit.number(card) for card in bought.kept]), WIDTH - 8, y, by=by))
    return Figure(group(nodes), Size(WIDTH, 17 + height))


def collections(kit: BookletKit, players: Sequence[Player], winners: Sequence[int], caption: Rich) -> Figure:
    """Two players' pictures side by side, with their numerals added up."""
    by, step, half, top = 0.195, 11.2, 55.6, 5.4
    height, nodes = kit.card.height * by, list[Node]()
    for seat, player in enumerate(players):
        left, numerals, name = seat * (WIDTH - half), counted_numerals(player.pictures), kit.players[seat]
        for index, picture in enumerate(player.pictures):
            x = left + kit.card.width * by / 2 + index * step
            nodes.append(place(kit.picture(picture), x, top + height / 2, by=by))
            nodes.append(place(numeral_seal(numerals[index], 6.4, kit.theme), x, top + height + 0.3))
        sum_text = kit.say.label("end.sum", sum=sum(numerals))
        nodes.append(line(name, left, 3.7, Style(HEAVY, 13 * PT, kit.theme.heading)))
        nodes.append(line(sum_text, left + half, 3.7, kit.typography.body.within(sum_text, half - 16), "right"))
        if seat in winners:
            nodes.append(verdict(True, left + 12, 2.3, kit.theme.green))
    return Figure(group(nodes), Size(WIDTH, top + height + 3.5), caption)


def ranked(kit: BookletKit, player: Player) -> Figure:
    by, step = 0.27, 24.0
    height = kit.card.height * by
    things = [(kit.picture(picture), by) for picture in player.pictures]
    things.append((fan([kit.number(card) for card in player.hand], 12), 0.22))
    labels = [kit.say.label("options.example.paid", count=count) for count in player.paid]
    labels.append(kit.say.label("options.example.hand", count=len(player.hand)))
    nodes: list[Node] = []
    for index, ((thing, size), label) in enumerate(zip(things, labels, strict=True)):
        x = 11.5 + index * step
        nodes.append(place(thing, x, height / 2, by=size))
        for row, text in enumerate(label.splitlines()):
            nodes.append(line(text, x, height + 4.4 + row * 3.5, _label(kit).sized(9 * PT), "centre"))
    for index, numeral in enumerate(counted_numerals(player.pictures)):
        x = 11.5 + index * step - kit.card.width * by / 2 - 0.6
        nodes.append(place(numeral_seal(numeral, 7.4, kit.theme), x, 3.7))
    return Figure(group(nodes), Size(WIDTH, height + 8.5))


def powers(kit: BookletKit) -> Figure:
    """Each power of x as a bar, the shorter ones laid end to end under the one that they make up."""
    whole, step, nodes = 62.0, 8.6, list[Node]()
    for row, (card, name) in enumerate(zip(VALUES, ("1", "x", "x²", "x³"), strict=True)):
        power, hue, y = golden.POWERS[int(card)], HUES[card], row * step + 3.7
        bar = Rect(0, y - 3.2, whole * power, 6.4)
        fill, ink = hue.area(kit.theme)
        nodes += [Path(rectangle(bar, 1.4), fill), centred(name, *bar.centre, Style(BOLD, 13 * PT, ink))]
        if row:
            rest = Rect(bar.right + 0.6, bar.y, whole * power * golden.X - 0.6, bar.height).inset(0.15)
            nodes.append(Path(rectangle(rest, 1.3), stroke=tint(kit.theme.soft_ink, 0.6), width=0.25, dash=(0.8, 0.8)))
        exact, tenfold = kit.context.words.number(power, 3), kit.context.words.number(power * int(Card.TEN), 2)
        nodes += [
            line(exact, 68, y + 1.3, kit.typography.body),
            line(f"× {Card.TEN} = {tenfold}", 80, y + 1.3, kit.typography.body),
            arrow((103, y), (111, y), kit.theme.accent, width=0.4),
            place(little_card(card, 5.4, 7.4), 114, y - 3.7),
        ]
    return Figure(group(nodes), Size(WIDTH, step * len(VALUES) - 1.2))
