"""Makes `python -m generator` do the same as the `ordspill` command."""

from generator.cli.main import main

main(prog_name="ordspill")
