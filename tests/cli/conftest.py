import pytest

from ..support.user import User


@pytest.fixture
def user(tmp_path):
    return User(tmp_path)
