import pytest


@pytest.fixture
def fresh(new):
    """No random event of this seed's first month touches a pilot."""
    return new("long-haul", seed=2)
