import csv
import gzip
import re
import tomllib

import pytest

from planner.atlas.countries import countries
from planner.atlas.entry import entry_rule, schengen_caution
from planner.atlas.files import ENTRY_RULES
from tests.outside import outside

# From the least to the most that a traveller must do beforehand.
OURS = {"free movement": 0, "visa-free": 0, "on arrival": 1, "authorisation": 2, "visa": 3}
THEIRS = {"visa free": 0, "visa on arrival": 1, "eta": 2, "e-visa": 2, "visa required": 3, "no admission": 3}


@pytest.mark.parametrize(
    ("passport", "country", "requirement", "days"),
    [
        ("GB", "JP", "visa-free", 90),
        ("DE", "FR", "free movement", None),
        ("US", "IT", "visa-free", 90),
        ("IN", "FR", "visa", 90),
        ("FR", "US", "authorisation", 90),
        ("US", "PR", "citizen", None),
        ("JP", "JP", "citizen", None),
        ("GB", "MN", "not known", None),
        ("GB", "CN", "not known", None),
        ("PR", "FR", "not known", None),
        (None, "MV", "not known", None),
    ],
)
def test_the_usual_rule(passport, country, requirement, days):
    rule = entry_rule(passport, country)
    assert (rule.requirement, rule.max_days) == (requirement, days)
    assert "model-written" in rule.source.name


def test_every_answer_has_a_link_to_a_home_page_or_a_search():
    for country in countries():
        assert re.fullmatch(r"https://[^/]+", entry_rule("GB", country.code).links[0].url)


def test_the_table_names_only_real_countries_and_never_waves_everyone_through():
    table = tomllib.loads(ENTRY_RULES.read_text(encoding="utf-8"))
    known = {country.code for country in countries()} | {*table["groups"], "*"}
    for border in table["countries"].values():
        for rule in border["rules"]:
            assert set(rule["passports"].split()) <= known
            assert rule["requirement"] in {*OURS, "not known"}
            assert rule["passports"] != "*" or OURS[rule["requirement"]] > 0


def test_schengen_days_add_up_across_its_members_only():
    assert "more than the 90" in schengen_caution("US", {"FR": 50, "IT": 41})
    assert "uses 50 of the 90" in schengen_caution("GB", {"FR": 50, "IE": 41})


@pytest.mark.parametrize(("passport", "days"), [("IE", {"FR": 100}), ("US", {"JP": 100}), (None, {"FR": 5})])
def test_no_schengen_caution_where_the_limit_does_not_bind(passport, days):
    assert schengen_caution(passport, days) is None


def test_no_rule_is_laxer_than_the_passport_index():
    with gzip.open(outside("data/reference/visa-requirements.tsv.gz"), "rt", encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    answers = [(entry_rule(row["passport"], row["destination"]), row["requirement"]) for row in rows]
    known = [(rule, theirs) for rule, theirs in answers if rule.requirement != "not known"]
    laxer = [rule for rule, theirs in known if OURS[rule.requirement] < THEIRS.get(theirs, 0)]
    longer = [rule for rule, theirs in known if theirs.isdigit() and (rule.max_days or 0) > int(theirs)]
    assert len(known) > 9000
    assert [(rule.passport, rule.country) for rule in laxer + longer] == []
