"""The site in Chromium on loopback: its download, and the time to the first prompt and to a reply.

Build it first, and give its folder: python -m benchmarks.site dist/site
"""

import gzip
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.page.conftest import OPTIONS
from tests.page.static_host import static_host

from .measuring import percentile

STARTS, MOVES = 7, 1000
# It gives the time on the page's clock at which the next reply is in the transcript.
WATCH = """window.nextReply = () => new Promise((resolve) => new MutationObserver((_, watcher) => {
    if (log.children.length < 2 || log.lastChild.ariaHidden) return;
    watcher.disconnect();
    resolve(performance.now());
}).observe(log, { childList: true }));
addEventListener("DOMContentLoaded", () => { window.firstReply = nextReply() })"""
ASK = """async (text) => {
    const reply = nextReply(), start = performance.now();
    line.value = text;
    form.requestSubmit();
    return (await reply) - start;
}"""
PYTHON_STARTED = "performance.timeOrigin + performance.getEntriesByType('mark')[0].startTime"


@contextmanager
def browser_at(folder):
    """Yields a function that opens the site in a new profile, or else in the one given."""
    with static_host(folder) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OPTIONS)

        def open_page(profile=None):
            page = (profile or browser.new_context()).new_page()
            page.add_init_script(WATCH)
            page.goto(host.address)
            page.first_prompt = page.evaluate("firstReply")
            return page

        yield open_page


def time_starts(open_page):
    first, later = [], []
    for _ in range(STARTS):
        profile = None
        for times in (first, later):
            page = open_page(profile)
            started = page.workers[0].evaluate(PYTHON_STARTED)
            times.append((page.first_prompt, started - page.evaluate("performance.timeOrigin")))
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            profile = page.context
            page.close()
        profile.close()
    for title, times in {"First visit": first, "Later visit": later}.items():
        prompt, python = map(median, zip(*times, strict=True))
        print(f"{title}: first prompt {prompt:.0f} ms, {prompt - python:.0f} after Python started")


def time_moves(open_page, options):
    """`play best` thinks for the player too, so the moves are those of the first button."""
    page, times = open_page(), []
    page.evaluate(ASK, f"new 8000001 hands 1000 {options}")
    for _ in range(MOVES):
        times.append(page.evaluate(ASK, page.inner_text("#choices button")))
    print(
        f"{options}: move {median(times):.0f} ms, 99th percentile {percentile(times, 0.99):.0f};",
        ", ".join(f"{line} {page.evaluate(ASK, line):.0f}" for line in ("hint expert", "review")),
    )
    page.context.close()


def main():
    folder = Path(sys.argv[1]).resolve()
    files = [path.read_bytes() for path in folder.iterdir()]
    sent = sum(min(len(data), len(gzip.compress(data, 6))) for data in files)
    print(f"Download: {sent / 1e6:.2f} MB with gzip, {sum(map(len, files)) / 1e6:.1f} MB without")
    with browser_at(folder) as open_page:
        time_starts(open_page)
        for options in ("classic standard", "classic expert", "table expert"):
            time_moves(open_page, options)


if __name__ == "__main__":
    main()
