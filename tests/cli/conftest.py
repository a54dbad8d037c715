from tests.content.conftest import small, small_original

__all__ = ["small", "small_original"]
