import pytest

from mejapop.models import Preset

pytestmark = pytest.mark.django_db


def raise_the_limit(ruleset, limit):
    preset = Preset.objects.filter(ruleset=ruleset).first()
    preset.rules["limit"] = limit
    preset.save()


def test_set_up_starts_from_the_admins_first_preset(client):
    raise_the_limit("malaysia_4p", 6)
    assert "1 to 6 tai" in client.get("/new").text


def test_so_does_a_game_that_is_switched_to(client):
    raise_the_limit("hong_kong", 10)
    switched = client.post("/new/preview", {"game": "hong_kong", "drawn": "malaysia_4p"})
    assert "3 to 10 faan" in switched.text
