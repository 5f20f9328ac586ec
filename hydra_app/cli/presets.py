"""`hydra-env presets`."""

from rich.table import Table

from hydra_app.cli import flags, output


def presets(as_json: flags.Json = False) -> None:
    """List the bundled presets. The JSON also gives each one's options."""
    from hydra_env import games

    presets = {name: games.resolve_options(name) for name in games.presets()}
    output.note_if_interpreted()
    if as_json:
        listed = [
            {"name": name, "description": each.description, "options": each.model_dump(mode="json")}
            for name, each in presets.items()
        ]
        output.print_json({"presets": listed})
        return
    table = Table("Preset", "Game", box=None, pad_edge=False)
    for name, options in presets.items():
        table.add_row(name, options.description)
    output.stdout.print(table)
