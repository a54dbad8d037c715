"""The command line: reading arguments and printing results. Nothing else imports this package."""
