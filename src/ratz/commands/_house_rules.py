"""An option for each house rule that a game declares."""

import functools
from typing import Any

import click

from ratz.core.errors import RatzError
from ratz.core.house_rules import HouseRule


class TakingHouseRules(click.Command):
    """Asks the games only when it runs or shows its own help, since they import NumPy."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        from ratz.games import all_house_rules

        *own, help_option = super().get_params(ctx)
        return [*own, *map(_option, all_house_rules().values()), help_option]


@functools.cache
def _option(rule: HouseRule) -> click.Option:
    def read(_context: object, _option: object, text: str | None) -> Any:
        try:
            return rule.read(text.strip(" []")) if text else None
        except RatzError as error:
            raise click.BadParameter(str(error)) from None

    name = rule.name.replace("_", "-")
    if rule.kind == "switch":
        return click.Option([f"--{name}/--no-{name}"], default=None, help=rule.help)
    metavar = "A,B,…" if rule.per_seat else "N"
    return click.Option([f"--{name}"], callback=read, metavar=metavar, help=rule.help)
