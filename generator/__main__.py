"""Lets `python -m generator` stand in for the `ordspill` command."""

from generator.cli.main import main

main(prog_name="ordspill")
