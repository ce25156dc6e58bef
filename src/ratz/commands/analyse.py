"""`ratz analyse`: the coach's view of one position."""

import json

import click

from ratz.commands._shared import json_option, words


@click.command()
@click.argument("position", nargs=-1, required=True)
@click.option("--board", metavar="NAME|FILE", help="The position's Ratzzia board, unless it is built in.")
@click.option("--rollout", is_flag=True, help="Play the best plans out, until it is clear which is best.")
@click.option(
    "--also", multiple=True, metavar="'MOVE, MOVE…'", help="Play this plan out too. It can be repeated."
)
@json_option
def command(
    position: tuple[str, ...], board: str | None, rollout: bool, also: tuple[str, ...], as_json: bool
) -> None:
    """Show a position, who is winning, and the best plans.

    POSITION is one line, as 'position' prints it in 'ratz play', such as:

    \b
    ruebenratz 2p yyyyybyyyyysyyyy 5,5 0,0 a hop 13

    Ctrl-C ends a rollout early, and prints what it has found.
    """
    from ratz import coach, games
    from ratz.terminal import analysis
    from ratz.terminal.rollout import report, watch
    from ratz.terminal.style import new_console, preparing

    text, console = " ".join(position), new_console()
    with preparing():
        game = games.new(games.spec_in(text).name, position=text, board=board, dice="manual")
        found = coach.analyse(game)
    job = coach.RolloutJob(game, also=[words((plan,)) for plan in also]) if rollout or also else None
    if as_json:
        data = {"position": game.position, **found.to_data()}
        click.echo(json.dumps(data | ({"rollout": watch(game, job).to_data()} if job else {})))
        return
    console.print(analysis.report(game, found))
    if job:
        console.print(report(game, watch(game, job)))
