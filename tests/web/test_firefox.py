from tests.support.firefox import firefox


def test_the_main_paths_work_in_firefox(program, server):
    with firefox(program("firefox-esr", "firefox")) as tab:
        tab.open(server.url)
        tab.await_text(".payout", "90 chips")
        tab.click("#new-hand")
        tab.type("#board", "2h 7h Kc")
        tab.type("#hole-1", "Ah 3h 4c Jd")
        tab.reload()
        tab.type("#hole-2", "Ks Kd Qs")
        tab.click("#hand .primary")
        tab.await_text(".error", "has 3 cards, and needs 4")
        tab.click("#hole-2 + .pick")
        tab.click("#deck [value='9c']")
        tab.click("#picker .primary")
        tab.click("#hand .primary")
        tab.await_text(".payout", "56.3%")
        tab.click("#copy-link")
        tab.await_text("#copied-label", "Copied")

        tab.click("#show-audit")
        tab.click("#sample")
        tab.click(".finding summary")
        tab.await_text(".why", "south is quartered")
        tab.click(".finding a")
        tab.await_text(".payout", "$13.50")

        tab.click("#show-practice")
        for name in "ABC":
            tab.type(f"#gets-{name}", "40")
        tab.click("#low-yes")
        tab.click("#questions .primary")
        tab.await_text("#score", "of 4 right")
