import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser(program):
    path = program("chromium", "chromium-browser", "google-chrome")
    # To the browser, poker.test is some host on plain HTTP. It is really loopback.
    flags = [
        "--disable-quic",
        "--no-proxy-server",
        "--host-resolver-rules=MAP poker.test 127.0.0.1",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture
def tab(browser):
    """A tab that must see no script error, policy violation or request to another host."""
    faults, urls = [], []
    tab = browser.new_page()
    tab.on("pageerror", faults.append)
    tab.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    tab.on("request", lambda request: urls.append(request.url))
    yield tab
    tab.close()
    assert not faults
    assert all(url.startswith(("http://127.0.0.1:", "http://poker.test:")) for url in urls)


@pytest.fixture
def page(tab, server):
    tab.goto(server.url)
    expect(tab.locator(".payout")).to_have_count(2)
    return tab
