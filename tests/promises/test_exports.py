"""What the public functions hand out has a public name."""

import ratz


def test_each_function_returns_an_exported_class():
    game = ratz.new("ruebenratz", seed=1)
    handed_out = {
        "Game": game,
        "Board": ratz.new("ratzzia").board,
        "Bot": ratz.bot("easy"),
        "Analysis": ratz.analyse(game),
        "Review": ratz.review(game),
        "Rollout": ratz.rollout(game),
        "Result": ratz.simulate("ruebenratz", games=1, workers=1),
    }
    for name, thing in handed_out.items():
        assert name in ratz.__all__
        assert isinstance(thing, getattr(ratz, name))
