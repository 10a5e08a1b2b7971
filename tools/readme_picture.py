"""Makes docs/screens.png from real screenshots: `python -m tools.readme_picture`.

Pages use the machine's fonts, so run it where the system font is a phone's, such as Roboto, and
where Noto Sans CJK is installed.
"""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import Page, expect, sync_playwright

from tests.support.board import Table
from tests.support.phones import PHONE, launch_chromium
from tests.support.scorer import Scorer
from tests.support.sites import Site

PICTURE = Path(__file__).parents[1] / "docs" / "screens.png"
WIDTH, HEIGHT, GAP, CORNER, ACROSS = 390, 664, 20, 22, 4
GROUND = "#dad6ca"

NAMES = ("Ali", "Mei Ling", "Raj", "陳大文")
# The winner, the discarder or None for a self-draw, and the hand's tai.
WINS = ((2, 0, 2), (1, 3, 3), (0, None, 2), (3, 2, 1), (1, None, 3), (0, 3, 3), (2, 1, 2))


def screens(page: Page, url: str) -> Iterator[None]:
    """Plays an evening, and pauses at each screen that the picture shows."""
    page.goto(url)
    yield

    with Scorer(url) as scorer:
        scorer.start(NAMES, base="0.50", currency="RM", table_name="Friday kakis")
        for win in WINS:
            scorer.win(*win)
        table = Table.open(page, url + scorer.path, scorer.http.cookies["mejapop_keys"])
    yield

    table.tap_chair("Mei Ling")
    table.tap("3 tai from Raj")
    expect(page.locator("#win .review")).to_contain_text("RM8.00")
    yield

    table.save()
    table.tap("Instant bonus")
    page.locator("#instant [name=cell]").nth(10).check()
    expect(page.locator("#instant .review")).to_contain_text("RM3.00")
    yield

    page.goto(f"{url}/count/?game=hong_kong&hand=123456789p22p.o777z.F2&seat=S&source=self")
    yield

    pad = Table.start(page, url, NAMES, "score_pad", table_name="Riichi night")
    pad.tap_chair("Mei Ling")
    for name, thousands in (("Ali", "2"), ("陳大文", "2"), ("Raj", "4")):
        pad.enter(name, thousands)
        pad.tap("000")
    pad.enter("Raj")
    yield

    Table.open(page, url + scorer.path, scorer.http.cookies["mejapop_keys"]).tap("More", "Finish")
    page.wait_for_url("**/summary/")
    yield

    page.emulate_media(color_scheme="dark")
    page.goto(f"{url}{scorer.path}statistics/")
    yield


def side_by_side(shots: list[bytes]) -> Image.Image:
    rows = -(-len(shots) // ACROSS)
    sheet = Image.new("RGB", (GAP + ACROSS * (WIDTH + GAP), GAP + rows * (HEIGHT + GAP)), GROUND)
    # Drawn large and scaled down, which smooths the corners.
    outline = Image.new("L", (4 * WIDTH, 4 * HEIGHT))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), 4 * CORNER, fill=255)
    for index, shot in enumerate(shots):
        row, column = divmod(index, ACROSS)
        corner = (GAP + column * (WIDTH + GAP), GAP + row * (HEIGHT + GAP))
        sheet.paste(Image.open(BytesIO(shot)), corner, outline.reduce(4))
    return sheet


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Site(folder).start()
        try:
            browser = launch_chromium(playwright)
            page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, **PHONE)
            shots = [page.screenshot() for _pause in screens(page, site.url)]
        finally:
            site.kill()
    picture = side_by_side(shots).quantize(method=Image.Quantize.MEDIANCUT, kmeans=3)
    picture.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
