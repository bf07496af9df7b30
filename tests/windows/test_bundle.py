"""The bundle in the tests' stand-in for DSH, on the shared fixtures that send notices."""

import pytest

from ..conformance import test_projects
from ..conformance.scenario import fixtures

WITH_NOTICES = [each for each in fixtures("projects") if "notices" in each.values[0]]


@pytest.mark.parametrize("fixture", WITH_NOTICES)
def test_a_project_with_notices(fixture, home, monkeypatch, capsys):
    test_projects.test_a_project(test_projects.through_dsh, fixture, home, monkeypatch, capsys)
