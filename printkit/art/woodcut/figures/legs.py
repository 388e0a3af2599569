"""Men's legs in hose, with long pointed shoes or riding boots."""

from typing import Literal, NamedTuple

from printkit.art.woodcut.figures.marks import Mark, area, band, cloth, cuts, layers, shade, wash
from printkit.art.woodcut.palette import BROWN, INK, PAPER, YELLOW

Hose = Literal["plain", "striped", "booted"]


class Leg(NamedTuple):
    shape: str
    knee: str
    shadow: str
    stripe: str
    garter: str
    shoe: str
    boot: str
    boot_top: str
    ankle: str

    def dressed(self, hose: Hose) -> Mark:
        modelling = layers(cuts(self.knee), shade(self.shadow, -15, 1.4))
        if hose == "booted":
            boot = layers(wash(BROWN, self.boot), cuts(self.ankle))
            return layers(cloth(self.shape, boot=boot), modelling, area(YELLOW, self.boot_top, 0.38))
        shoe = layers(wash(INK, self.shoe), cuts(self.ankle, 0.2, PAPER))
        if hose == "plain":
            return layers(cloth(self.shape, shoe=shoe), modelling)
        leg = cloth(self.shape, stripe=band(PAPER, self.stripe, 0.8), shoe=shoe)
        return layers(leg, modelling, band(YELLOW, self.garter, 0.5))


STANDING = Leg(
    shape="""M15 39R13.8 44.6 14.3 51 14.4 55 14.5 57.4 14.4 60.6 14.8 65.4R12.6 67.5 8.2 69.2R12.6 69.4 15 68.8
    17.1 68.7R16.9 66.8 16.7 64.8 18.1 59.8 17.8 56.4 18.3 54 19.9 48 20.6 39Z""",
    knee="M15.2 54.4q-.2 1.6 1 1.9",
    shadow="M13.9 46L14.4 53.6M14.5 58.4L14.7 64",
    stripe="M17.2 40R16.9 48 16.4 55 16.4 60 15.8 66",
    garter="M14.6 57.3L17.7 57.4",
    shoe="M7 64.6H14.4L15.7 66.2 17.4 64.6V70H7Z",
    boot="M7 58H19V70H7Z",
    boot_top="M14 56.9Q16 57.5 18.3 56.8L18.8 59.6Q16.2 60.6 13.6 59.6Z",
    ankle="M14.6 66.4q.9 .7 1.8 .4M13.7 67.2q.6 .6 1.2 .6",
)
TRAILING = Leg(
    shape="""M15.2 39R14.1 44.6 14.7 50.5 14.3 54.3 11.7 57.8 9.6 62.8 7.5 65.2R9.4 67.3 10.9 68.9 15.8 69.2
    R12.6 67.4 11.5 64.7R14 61 17.2 57.2 18.3 55 20 49 21 39Z""",
    knee="M17.3 54.2q.1 1.4 -1.1 2.1",
    shadow="M14.2 46L14.6 53M12.6 56.6L9.8 62.6",
    stripe="M17.6 40R17.4 48 16.2 55 13.2 59.2 10.2 64.6",
    garter="M13.3 55.9L16.2 58.1",
    shoe="M6 61.6L9.4 62.6 10.1 64.7 12 64.2 17 68V70H6Z",
    boot="M12 56L17 59V70H6V60Z",
    boot_top="M13 55.2Q14.6 57 16.9 57.9L15.6 60.6Q12.8 59.8 10.8 57.4Z",
    ankle="M9.4 65q.7 .8 1.7 .8M10.3 66.5q.5 .4 1.2 .3",
)
ADVANCED = Leg(
    shape="""M18.6 39R19.3 47 21.3 52.5 22.4 55.8 22.3 59.5 24.2 64.6 24.3 66.8 24.1 68.4R26.5 68.5 28.8 69 33.4 68.6
    R29 67.3 26.3 65R25.9 61 26 57.2 26.2 55 25.7 50 25 44 23.4 39Z""",
    knee="M25.2 54.2q.4 1.5 -.7 2.1",
    shadow="M19.3 47L22 54.6M22.3 58.4L24 64",
    stripe="M21.6 40R22.6 48 24.2 55 24.2 60 25.4 66",
    garter="M22.4 57.6L25.8 57.3",
    shoe="M23 64.4L25.3 66 26.6 64.4H35V70H23Z",
    boot="M21 58H35V70H21Z",
    boot_top="M21.9 57.1Q24 57.5 26.4 56.7L26.9 59.4Q24.4 60.6 21.6 59.9Z",
    ankle="M26.6 66.1q-.9 .7 -1.8 .5M27.6 66.9q-.6 .6 -1.2 .6",
)
BENT = Leg(
    shape="""M18.4 39R19.4 47.4 22.4 52 23.7 54.5 22.2 58.5 22.4 64 21.8 68.4R24 68.5 26.5 69 31 68.8R26.8 67.3 24.5 65
    R25.6 60.5 27.2 56.4 27.8 54 26.7 49 25 43.5 23.4 39Z""",
    knee="M26.8 53.2q.3 1.5 -.8 2.2",
    shadow="M19.4 47.4L23 53M22.4 57.6L22.4 63.6",
    stripe="M21.4 40R23.2 48 25.6 54.2 24.2 59.4 23.4 66",
    garter="M23.1 56.3L26.6 57.3",
    shoe="M21 64.2L23.4 66 25 64.4H33V70H21Z",
    boot="M20 57L33 59V70H20Z",
    boot_top="M22.6 56Q24.6 57.1 27.3 57.1L26.9 59.9Q24 60.2 21.4 58.6Z",
    ankle="M24.7 66.1q-.9 .7 -1.8 .5M25.7 66.9q-.6 .6 -1.2 .6",
)
