"""Runs axe-core on part of a page. The `axe` fixture is one of these."""

import subprocess

_RUN = """async selector => {
    const { violations } = await axe.run(selector, { resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(node => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`));
}"""


class Axe:
    def __init__(self, npm, folder):
        subprocess.run([npm, "install", "--prefix", folder, "axe-core@4"], check=True, capture_output=True)
        self._script = (folder / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")

    def faults(self, page, selector):
        """What breaks any of its rules, inside everything that the selector finds."""
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {self._script} }}")
        return page.evaluate(_RUN, selector)
