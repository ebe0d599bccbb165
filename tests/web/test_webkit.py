from tests.support.archives import zipped
from tests.support.pages import SAMPLE
from tests.support.webkit import webkit


def test_a_hand_is_settled_and_a_file_audited_in_webkit(program, server, tmp_path):
    (file := tmp_path / "night.zip").write_bytes(zipped({"hands.txt": SAMPLE}))
    with webkit(program("WebKitWebDriver"), program("xvfb-run")) as tab:
        tab.open(server.url)
        tab.await_text(".payout", "90 chips")
        tab.click("#new-hand")
        for name, text in (
            ("#board", "2c 3d 8s Kh Td"),
            ("#hole-1", "As 4s Kc 9h"),
            ("#hole-2", "Ah 4h Qc"),
            ("#pot", "$25"),
        ):
            tab.type(name, text)
        tab.click("#hole-2 + .pick")
        tab.click("#deck [value='7c']")
        tab.click("#picker .primary")
        tab.click("#submit")
        tab.await_text(".payout", "$18.75")

        tab.click("#show-audit")
        tab.type("#files", str(file))
        tab.await_text(".counts", "1 paid wrongly")
        tab.click(".finding summary")
        tab.await_text(".finding .why", "south is quartered")
        tab.click("#findings .apart [aria-pressed=false]")
        tab.await_text(".chart figcaption", "south is +$1.50 after 2 hands")
