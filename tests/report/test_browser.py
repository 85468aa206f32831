"""The pages, in Chromium. Run with -s to see the large report's figures."""

import json
import random
import re
import shutil
import time

import pytest

from passglot.report.run_page import write_report

from .made_up import HOSTILE, passglot, write_run

playwright = pytest.importorskip("playwright.sync_api", reason="needs `pip install playwright`")
expect = playwright.expect
LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 375, "height": 700}


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("needs Chromium: apt install chromium")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Opens a file. The test fails if the page logs an error or asks for anything else."""
    context = browser.new_context(offline=True)
    # Plotly makes an Error as it loads. For its stack, a browser under a debugger, as this one is,
    # parses all of Plotly three more times; a reader's browser does not.
    context.add_init_script("delete Error.stackTraceLimit")
    troubles = []

    def visit(path, viewport=LAPTOP):
        page = context.new_page()
        page.set_viewport_size(viewport)
        page.on("console", lambda said: said.type == "error" and troubles.append(said.text))
        page.on("pageerror", troubles.append)
        page.on("dialog", troubles.append)
        allowed = (path.as_uri(), "data:")
        page.on("request", lambda it: it.url.startswith(allowed) or troubles.append(it.url))
        page.profiler = context.new_cdp_session(page)
        page.profiler.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.goto(path.as_uri())
        page.wait_for_selector("body[data-ready]")
        return page

    yield visit
    context.close()
    assert not troubles


def column(page, table, number):
    return page.locator(f"{table} tbody tr:visible td:nth-child({number})").all_inner_texts()


def fits_its_window(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture(scope="module")
def real_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("real")
    answers = [
        (2, "    return number % 1.0\n"),
        (2, "    return number %% 1\n"),
        (23, "    return len(string)\n"),
        (23, "    return len(string) + 0\n"),
        (53, "    return -7\n"),
        (53, "    return z\n"),
    ]
    rows = [{"task_id": f"HumanEval/{n}", "completion": text, "model": "m"} for n, text in answers]
    rows[1]["finish_reason"] = "length"
    (folder / "samples.jsonl").write_text("\n".join(map(json.dumps, rows)))
    result = passglot("eval", folder / "samples.jsonl", "-o", folder / "run")
    assert result.returncode == 0, result.stderr
    return folder / "run"


def test_sort_filter_and_open_a_sample(visit, real_run):
    page = visit(real_run / "report.html")
    assert column(page, "#problems", 1) == ["HumanEval/2", "HumanEval/23", "HumanEval/53"]
    page.click("#problems th:has-text('mean')")
    assert column(page, "#problems", 2) == ["0.0%", "50.0%", "100.0%"]
    page.click("#problems th:has-text('mean')")
    assert column(page, "#problems", 1) == ["HumanEval/23", "HumanEval/2", "HumanEval/53"]

    page.fill("#search", "nothing")
    expect(page.locator("#shown")).to_have_text("0 of 0 problems")
    page.fill("#search", "/2")
    assert column(page, "#problems", 1) == ["HumanEval/23", "HumanEval/2"]
    page.select_option("#verdict", "compile_error")
    assert column(page, "#problems", 1) == ["HumanEval/2"]

    page.click("#problems td button")
    expect(page.locator("#detail .message")).to_contain_text("SyntaxError")
    expect(page.locator("#detail .source")).to_contain_text("return number %% 1")
    assert page.locator("#detail .source .k").all_inner_texts() == ["def", "return"]
    page.click("#chips button:text-is('0')")
    expect(page.locator("#detail .verdict")).to_have_text("passed")
    expect(page.locator("#detail .source")).to_contain_text("return number % 1.0")


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_heat_map_opens_a_failing_case(visit, real_run, viewport):
    page = visit(real_run / "report.html", viewport)
    assert fits_its_window(page)
    cells = page.locator("#heat-map .nsewdrag")
    cells.click(position={"x": cells.bounding_box()["width"] - 9, "y": 9}, force=True, delay=100)
    expect(page.locator("#sample-title")).to_have_text("HumanEval/53 in py: 0 of 2 passed")
    expected, actual = page.locator(".expected pre"), page.locator(".actual pre")
    assert (expected.inner_text(), actual.inner_text()) == ("1", "-7")
    assert expected.bounding_box()["y"] == actual.bounding_box()["y"]


def test_the_page_agrees_with_the_summary(visit, real_run):
    page = visit(real_run / "report.html")
    summary = json.loads((real_run / "summary.json").read_text())
    python = summary["languages"]["py"]
    assert page.evaluate("byId('scores-chart').data[0].x") == [python["pass@1"]] == [0.5]
    assert page.evaluate("byId('heat-map').data[0].z") == [[0.5, 1, 0]]
    assert page.evaluate("byId('failures-chart').data.map((bar) => [bar.name, bar.x[0]])") == [
        [kind, 1 / 6] for kind in ("wrong answer", "compile error", "runtime error")
    ]
    scores = page.inner_text("#scores")
    assert "partial: 3 of 164 problems" in scores
    assert "1 cut off by the token limit" in scores
    record = page.inner_text("#repeat")
    for fact in (python["problems_hash"], python["toolchain"], "3 s", "2,048 MiB", "auto"):
        assert fact in record
    assert summary["sandbox"] in record
    assert summary["passglot_version"] in record
    assert not page.locator("#left-out").count()


def test_model_text_stays_text(visit, tmp_path):
    program = f'x = "{HOSTILE}" # \U0001f600\nreturn'
    fields = dict.fromkeys(["model", "detail", "extraction"], HOSTILE) | {
        "program": program,
        "completion": f"Sure! {HOSTILE}",
        "failed_case": dict.fromkeys(["input", "expected", "actual"], HOSTILE),
        "generation": {HOSTILE: HOSTILE + "\ud800"},
    }
    run = write_run(tmp_path / "a", {"py": "w p"}, fields=fields, prefix="<a href=x>" + HOSTILE)
    other = write_run(tmp_path / "b", {"py": "p p"}, prefix="<a href=x>" + HOSTILE)
    page = visit(write_report(run))
    page.locator("#heat-map .nsewdrag").hover(position={"x": 9, "y": 9}, force=True)
    expect(page.locator("#heat-map .hovertext")).to_contain_text("<a href='x'>a</a>")
    page.click("#problems td button")
    assert page.text_content("#detail .source") == program
    assert page.text_content("#detail .source .k") == "return"
    assert page.text_content("#detail .actual pre") == HOSTILE

    assert passglot("report", run, other, "-o", tmp_path / "both.html").returncode == 0
    both = visit(tmp_path / "both.html")
    expect(both.locator(".legendtext").first).to_be_visible()
    for each in (page, both):
        assert not each.locator("img, a").count()
        assert "<" not in each.text_content("#data")


def test_samples_that_were_not_scored_count_nowhere(visit, tmp_path):
    page = visit(write_report(write_run(tmp_path / "run", {"js": "ss ss", "py": "pe ee"})))
    assert page.evaluate("byId('heat-map').data[0].z") == [[None, None], [1, None]]
    expect(page.locator("#failures-chart")).to_have_text("No scored sample failed.")
    assert "3 samples not judged" in page.inner_text("#scores")
    page.select_option("#language", "py")
    assert column(page, "#problems", 3) == ["1/1", "–"]


def test_the_leaderboard_sorts_and_filters(visit, tmp_path):
    runs = [
        write_run(tmp_path / name, {"py": py, "js": "p w w w"})
        for name, py in [("low", "w w w w"), ("high", "p p p p"), ("middle", "p w w w")]
    ]
    assert passglot("report", *runs, "-o", tmp_path / "all.html").returncode == 0
    page = visit(tmp_path / "all.html", PHONE)
    assert fits_its_window(page)
    assert page.locator("#chart-0 .point").count() == 6
    overview = "table[aria-label^='humaneval: pass@1']"
    assert column(page, overview, 1) == ["high", "middle", "low"]
    page.click(f"{overview} th:has-text('py')")
    assert column(page, overview, 3) == ["0.0%", "25.0%", "100.0%"]
    page.fill("#search", "py middle")
    assert column(page, "table[aria-label='humaneval by language']", 2) == ["2"]


def test_a_run_of_590_000_samples(visit, tmp_path):
    generator = random.Random(1)
    codes = "cpp cs d go java jl js lua php pl r rb rkt rs scala sh swift ts"
    verdicts = {
        code: " ".join("".join(generator.choices("pppwwcrt", k=200)) for _ in range(164))
        for code in codes.split()
    }
    lines = [
        f"    if (total < limit_{n}) {{ total += values[{n}] * 2; }} // why\n" for n in range(18)
    ]
    full = {"program": "".join(lines), "detail": "solution:3: error: unknown name <x>\n" * 8}
    # Only samples that may be chosen have a real program's size, to spare the disk.
    run = write_run(tmp_path / "run", verdicts, fields=lambda _, __, n: full if n < 30 else None)
    started = time.process_time()
    path = write_report(run)
    written = time.process_time() - started
    page = visit(path)
    # CPU time, because the clock mostly measures how busy the machine is.
    metrics = page.profiler.send("Performance.getMetrics")["metrics"]
    opened = next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")
    size = path.stat().st_size
    print(f" {size:,} bytes; CPU seconds to write: {written:.1f}, to open: {opened:.1f}")
    assert size < 20_000_000
    assert 0.1 < opened < 5

    notice = page.inner_text("#left-out").split(". As far as")[0].replace(",", "")
    shown, total, *left_out = map(int, re.findall(r"\d+", notice))
    assert total == shown + sum(left_out) == 590_400
    assert shown > 18 * 164
    page.click("#problems td button")
    expect(page.locator("#detail .source")).to_contain_text("limit_17")
    page.click("#chips button:text-is('199')")
    expect(page.locator("#detail")).to_contain_text("detail is left out")
    expect(page.locator("#detail")).to_contain_text("HumanEval/0 -l cpp --sample 199")
    shutil.rmtree(run)
