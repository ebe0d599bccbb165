"""On the narrowest phones and with the largest amounts, all text is whole."""

import re
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from tests.support.pages import (
    SAMPLE,
    answer_practice,
    choose_files,
    press,
    submit,
    type_bets,
    type_hand,
)

# What is cut by a box or by the window, spills from its panel, or is a number on two lines.
CUT = r"""async () => {
  for (let n = 0; n < 3; n += 1) await new Promise(requestAnimationFrame);
  const cut = [];
  const rectsOf = (node, start, end) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width);
  };
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    if (!parent.checkVisibility() || parent.closest("textarea, select")) continue;
    const boxes = [{ left: 0, right: innerWidth }];
    for (let each = parent; each; each = each.parentElement) {
      const isBox = getComputedStyle(each).overflowX !== "visible";
      if (isBox || each.matches(".panel, .seat, .felt")) boxes.push(each.getBoundingClientRect());
    }
    for (const word of node.data.matchAll(/\S+/g)) {
      const rects = rectsOf(node, word.index, word.index + word[0].length);
      const label = parent.closest(".part > *")?.getBoundingClientRect();
      if (label && rects.every(({ top }) => top > label.bottom - 2)) continue; // left out whole
      const isOutside = ({ left, right }) =>
        boxes.some((box) => left < box.left - 0.5 || right > box.right + 0.5);
      if (rects.some(isOutside)) cut.push(word[0]);
    }
    for (const number of node.data.matchAll(/[+\u2212]?\$?\d[\d,.]*\d/g)) {
      const rects = rectsOf(node, number.index, number.index + number[0].length);
      if (new Set(rects.map(({ top }) => top)).size > 1) cut.push(`${number[0]}, in two`);
    }
  }
  for (const input of document.querySelectorAll("input"))
    if (input.scrollWidth > input.clientWidth) cut.push(`${input.value}, in its field`);
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const list of document.querySelectorAll("select")) {
    if (!list.checkVisibility()) continue;
    const { font, paddingLeft } = getComputedStyle(list);
    pen.font = font;
    const room = list.clientWidth - 2 * parseFloat(paddingLeft) - 16; // less the arrow
    for (const { text, hidden } of list.options)
      if (!hidden && pen.measureText(text).width > room) cut.push(`${text}, in its list`);
  }
  return cut;
}"""
LARGEST_BETS = "$20,023,997,515,803.30", "$30,023,997,515,803.30", "$40,023,997,515,803.31"


@pytest.fixture(params=[320, 360, 390, 900])
def screen(request, page):
    page.set_viewport_size({"width": request.param, "height": 700})
    return page


def expect_whole(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    assert page.evaluate(CUT) == []


def test_the_search_for_cut_text_finds_it(page):
    page.set_viewport_size({"width": 320, "height": 700})
    page.locator(".payout").first.evaluate(
        "(payout) => Object.assign(payout.style, { width: '9px', overflow: 'hidden' })"
    )
    assert "90" in page.evaluate(CUT)


def test_the_checker_and_practice(screen):
    screen.fill("#pot", "$90,071,992,547,409.91")
    submit(screen)
    expect_whole(screen, "#result:not(.stale) .payout")

    type_bets(screen, *LARGEST_BETS)
    screen.fill("#rake", "$1,023,997,515,803.30")
    screen.click("#more summary")
    screen.fill("#board2", "2h 7h Kd 5s 5c")
    type_hand(screen, "2c 3d 8s Kh Td", "As 4s Kc 9h", "Ah 4h Qc 7c", "Ad 4d Jc Js")
    expect_whole(screen, "#result:not(.stale) .refund")

    screen.fill("#board2", "2h 7h Kd")
    type_hand(screen, "2c 3d 8s")
    expect_whole(screen, ".of-pot")
    screen.click("#more summary")
    expect_whole(screen, "#in-force")
    press(screen, "Pick the board")
    expect_whole(screen, "#deck")
    press(screen, "Done")

    screen.click("#show-practice")
    answer_practice(screen, 0, 0, 0)
    expect_whole(screen, "#score")


@pytest.mark.parametrize("times", [100, 10**6, 10**11])
def test_the_audit(screen, server, times):
    text = re.sub(r"\$([\d.]+)", lambda found: f"${Decimal(found[1]) * times}", SAMPLE)
    choose_files(screen, server, night=text, notes="milk")
    screen.locator(".finding > summary").last.click()
    screen.locator(".finding > summary").first.click()
    screen.click(".source summary")
    expect(screen.locator(".finding .why")).to_have_count(2)
    expect_whole(screen, ".source-line")
    press(screen, "Players")
    screen.get_by_text("The chart as a table").click()
    expect_whole(screen, ".steps")
    press(screen, "Hands")
    screen.click(".finding a")
    expect_whole(screen, ".origin")
