"""Analyses and reviews at a prompt and in a notebook."""

from xml.etree import ElementTree

import ratz
from ratz.coach.notebook import html_table
from tests.bots.playing import played, scripted


def cells(html):
    return [[cell.text for cell in row] for row in ElementTree.fromstring(f"<div>{html}</div>").iter("tr")]


def test_an_analysis_is_one_line_or_a_table_of_plans():
    analysis = ratz.analyse(scripted("ruebenratz", "flip 0, stalk 4"))
    assert repr(analysis) == "<Analysis 52.3% : 47.7%, best of 2: throw 2>"
    assert repr(analysis.moves[0]) == "<MoveAnalysis throw 2: 52.3%>"
    assert cells(analysis._repr_html_())[1] == ["throw 2", "52.3%", analysis.moves[0].reason]


def test_a_review_is_one_line_or_tables_of_seats_and_mistakes():
    review = ratz.review(played("ruebenratz", ["easy", "expert"], seed=2))
    rows = cells(review._repr_html_())
    assert repr(review) == f"<Review ruebenratz, 2 players, {len(review.history)} moves, won by seat 1>"
    assert len(repr(review.seats)) < 200
    assert rows[1][:2] == ["0", "51.7%"]
    assert rows[4][:2] == ["0", str(review.seats[0].costliest[0].ply)]


def test_a_table_keeps_text_as_text():
    assert cells(html_table("<b>", ["a&b"], [["<i>x"]])) == [["a&b"], ["<i>x"]]
