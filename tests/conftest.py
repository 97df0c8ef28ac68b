import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_storage(tmp_path_factory, monkeypatch):
    """Keep tests away from the user's cache, and from any server but their own."""
    home = tmp_path_factory.getbasetemp() / "homes" / os.urandom(6).hex()
    monkeypatch.setenv("SKULPTOR_HOME", str(home))
    monkeypatch.setenv("SKULPTOR_STORAGE", "file:///no-storage")
