import pytest
from django.template import engines

from campaigns import registry


@pytest.mark.parametrize("game", registry.games)
def test_every_kind_that_a_recap_looks_for_has_wording(game):
    modules = [engines["jinja2"].env.get_template(name).module for name in registry.wording(game)]
    kinds = {kind for section in registry.recap(game) for kind in section.kinds}
    assert kinds - {name for module in modules for name in vars(module)} == set()
