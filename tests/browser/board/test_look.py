"""Whether cards can be read and reached, at every size and in every setting."""

import pytest
from playwright.sync_api import expect

from tests.browser.board.wires import position
from tests.browser.tabs import painted
from tests.support.screens import MOVING, PHONE, PHONE_SIDEWAYS

RUN = "KS QH JC TD 9S 8H 7C 6D 5S 4H 3C 2D AS"
LONGEST = {
    "endless": position(
        "endless-harp", [*["KH"] * 8, "", f"{'2C ' * 9}| {RUN}"], stock="2D", waste="9C TH QS TD"
    ),
    "milligan": position("milligan-harp", [*["KH"] * 6, "", f"TC 2H 8D 8S {RUN} {RUN}"], "", "2D"),
}

# Each card's rank and suit: how tall they are drawn, and whether that card is what lies there.
READ_INDICES = """() => [...document.querySelectorAll("[data-card]")].flatMap((card) =>
  [...card.querySelector(".index").children].map((glyph) => {
    const { left, top, right, bottom, height } = glyph.getBoundingClientRect();
    const corners = [[left + 1, top + 1], [right - 1, bottom - 1]];
    const clear = corners.every(([x, y]) => document.elementFromPoint(x, y) === card);
    return { card: card.dataset.card, height, clear };
  }))"""

CHOOSE = """([name, value]) => {
  document.documentElement.dataset[name] = value;
  document.dispatchEvent(new Event("settingschange"));
}"""

SCROLLS = """() => {
  const page = document.documentElement;
  return page.scrollHeight > innerHeight || page.scrollWidth > innerWidth;
}"""

# How light each picture is on average, from 0 to 1, as a screen with no colour would show it.
GREYS = """(pictures) => Promise.all(pictures.map(async (bytes) => {
  const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.filter = "grayscale(1)";
  canvas.drawImage(image, 0, 0);
  const reds = canvas.getImageData(0, 0, image.width, image.height).data.filter((_, n) => !(n % 4));
  return reds.reduce((sum, value) => sum + value, 0) / reds.length / 255;
}))"""


def turn(felt, screen):
    felt.page.set_viewport_size(screen["viewport"])
    sideways = screen is PHONE_SIDEWAYS
    felt.until(lambda: (felt.centre("f1")[1] < 60 and felt.centre("1")[1] < 60) is sideways)


def choose(felt, name, value):
    felt.page.evaluate(CHOOSE, [name, value])


@pytest.mark.parametrize("game", LONGEST)
def test_every_card_of_the_longest_pile_and_of_the_waste_can_be_read(stage, game):
    felt = stage(LONGEST[game], **PHONE)
    for screen in (PHONE, PHONE_SIDEWAYS):
        turn(felt, screen)
        indices = felt.page.evaluate(READ_INDICES)
        assert len(indices) == 2 * sum(map(len, felt.faces().values()))
        # Capitals of 9 px are those of 13 px type. Only 30 cards on a sideways phone need it.
        least = 9 if (game, screen) == ("milligan", PHONE_SIDEWAYS) else 10
        assert [index for index in indices if not index["clear"] or index["height"] < least] == []
        assert not felt.page.evaluate(SCROLLS)


def test_a_finger_can_take_any_card_of_a_run_on_a_pile_of_thirty(stage):
    felt = stage(LONGEST["milligan"], **PHONE)
    for screen in (PHONE, PHONE_SIDEWAYS):
        turn(felt, screen)
        for count in range(1, 14):
            seq = felt.wire.state["seq"]
            felt.drag("8", "7", count, finger=True)
            felt.in_step(seq + 1)
            assert felt.faces()["7"] == RUN.split()[-count:]
            felt.press("u")
            felt.in_step(seq + 2)


def test_four_colours_make_two_families_that_differ_in_grey(stage):
    piles = [f"8{suit} KS" for suit in "HDCS"]
    felt = stage(position("milligan-harp", piles, stock="2D"), settings={"deck": "four"}, **PHONE)
    strips = [felt.card(place, 2) for place in "1234"]
    inks = {strip.locator("svg").evaluate("e => getComputedStyle(e).fill") for strip in strips}
    assert len(inks) == 4
    with painted(felt.page):
        greys = felt.page.evaluate(GREYS, [list(strip.screenshot()) for strip in strips])
    assert min(greys[:2]) - max(greys[2:]) > 0.12


def test_the_left_handed_layout_moves_the_stock_at_once(sit):
    felt = sit("endless-harp", **PHONE)
    assert felt.centre("s")[0] > felt.centre("w")[0] > 130
    choose(felt, "hand", "left")
    assert felt.centre("s")[0] < felt.centre("w")[0] < 130


def test_reduced_motion_is_honoured_from_the_system_and_from_the_setting(sit):
    felt = sit(**MOVING)

    def animations():
        felt.rest()
        return felt.pile("s").evaluate("""(stock) => {
          stock.click();
          return stock.parentElement.getAnimations({ subtree: true }).length;
        }""")

    assert animations()
    felt.in_step(1)
    choose(felt, "motion", "reduced")
    assert not animations()
    choose(felt, "motion", "system")
    felt.page.emulate_media(reduced_motion="reduce")
    assert not animations()
    felt.in_step(3)


def test_a_move_sounds_only_with_sound_on(stage):
    felt = stage(position("milligan-harp", ["AS AH"], stock="2D"))
    felt.page.evaluate("""() => {
      const { start } = OscillatorNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (time) { notes += 1; start.call(this, time) };
    }""")
    for seq, (sound, notes) in enumerate([("off", 0), ("on", 1)], 1):
        choose(felt, "sound", sound)
        felt.press("1", "f")
        felt.in_step(seq)
        assert felt.page.evaluate("notes") == notes


def test_every_face_is_drawn_differently(stage):
    faces = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
    felt = stage(position("milligan-harp", [" ".join(faces[n::8]) for n in range(8)], stock="2D"))
    expect(felt.page.locator("[data-card] svg")).to_have_count(52)
    drawings = felt.page.locator("[data-card] svg").evaluate_all("all => all.map(e => e.innerHTML)")
    assert len(set(drawings)) == 52
    assert [one for one in drawings if "undefined" in one or "NaN" in one] == []
