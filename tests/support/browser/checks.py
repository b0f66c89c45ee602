from axe_playwright_python.sync_playwright import Axe


def serious_findings(screen):
    report = Axe().run(screen.page).response
    return [
        (finding["id"], node["target"], node["failureSummary"])
        for finding in report["violations"]
        if finding["impact"] in ("serious", "critical")
        for node in finding["nodes"]
    ]


LONG_NAME = "Żaneta Mýša Мышка ねずみ <b>Bob</b> " + "W" * 44


def overhang(screen):
    return screen.page.evaluate("document.documentElement.scrollWidth") - 390
