"""Things that a person does on the page."""

SCREENS = {"desktop": (1280, 800), "phone": (390, 720), "small phone": (320, 568)}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def type_hand(page, board, *holes):
    page.fill("#board", board)
    for seat, hole in enumerate(holes, 1):
        page.fill(f"#hole-{seat}", hole)
    press(page, "Settle")


def answer_practice(page, *chips):
    page.check("#low-yes")
    for name, amount in zip("ABC", chips, strict=True):
        page.fill(f"#gets-{name}", str(amount))
    press(page, "Mark my answers")
