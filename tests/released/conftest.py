from tests.host.window.conftest import desk, home

__all__ = ["desk", "home"]
