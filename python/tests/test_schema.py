"""`content schema`, as a validator that is not the game's own reads it."""

import json
import tomllib

import jsonschema
import pytest


@pytest.fixture
def validator(run_game):
    schema = json.loads(run_game("content", "schema"))
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_takes_the_games_content_and_every_example_mod(validator, root):
    files = [*root.glob("data/content/**/*.toml"),
             *root.glob("examples/*/*.toml"),
             *root.glob("tests/release/*/mod/*.toml")]
    assert len(files) > 40
    for file in files:
        errors = validator.iter_errors(tomllib.loads(file.read_text()))
        assert [error.message for error in errors] == [], file


def test_takes_an_override_that_gives_one_key(validator):
    validator.validate(tomllib.loads(
        "[monster.goblin]\nhp = 6\n[dungeon.flames.low]\nburn = 5"))


@pytest.mark.parametrize("text", [
    "[monstr.wisp]",
    "[monster.wisp]\ncolor = 'teal'",
    "[monster.wisp]\ncolour = 'tael'",
    "[monster.wisp]\nhp = 0",
    "[monster.wisp]\ndamage = '1x3'",
    "[monster.wisp]\ntraits = ['flyng']",
    "[monster.wisp]\nescorts = [{ count = 2 }]",
    "[potion.fizz]\neffects = [{ do = 'hael' }]",
    "[potion.fizz]\neffects = [{ do = 'ignite', dice = 3 }]",
    "[mod]\nneeds = 'frost'",
])
def test_refuses_a_mistake(validator, text):
    assert not validator.is_valid(tomllib.loads(text))


def test_offers_the_ids_of_a_mod_that_is_given(run_game, root):
    assert "rimecaller" not in run_game("content", "schema")
    assert "rimecaller" in run_game("content", "schema", "--mod",
                                    root / "examples/frost")
