"""Rewrites the rule sets' pages and playthroughs, and adds frozen saves: `make playthroughs`."""

import opsroom
from tests.rulesets.manual import DOCS, page_for
from tests.rulesets.test_every_rule_set import TestEveryRuleSet

if __name__ == "__main__":
    for ruleset in opsroom.list_rulesets():
        if (page := DOCS / f"{ruleset}.md").exists():
            page.write_text(page_for(ruleset), "utf-8")
    TestEveryRuleSet.write_fixtures()
