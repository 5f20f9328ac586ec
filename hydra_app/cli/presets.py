"""`hydra-env presets`."""

from rich.table import Table

from hydra_app.cli import flags, output


def presets(as_json: flags.Json = False) -> None:
    """List the bundled presets. The JSON also gives each one's options."""
    from hydra_env import games

    listed = [
        {
            "name": name,
            "description": games.describe_preset(name),
            "options": games.resolve_options(name).model_dump(mode="json"),
        }
        for name in games.presets()
    ]
    output.note_if_interpreted()
    if as_json:
        output.print_json({"presets": listed})
        return
    table = Table("Preset", "Game", box=None, pad_edge=False)
    for preset in listed:
        table.add_row(str(preset["name"]), str(preset["description"]))
    output.stdout.print(table)
