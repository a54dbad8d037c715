"""Language tags, such as `pt-BR`."""


def base_language(code: str) -> str:
    """Return `pt` for `pt-BR`."""
    return code.partition("-")[0]
