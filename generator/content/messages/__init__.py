"""The interface's messages: their declarations, and each language's `messages.po`."""
