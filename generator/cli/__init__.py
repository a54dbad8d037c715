"""Arguments in, messages out. Nothing else imports this package."""
