"""Seven rule sets keep their deals, events and standard moves.

2.0.0 made the first five pairs of digests, and 3.0.0 the last two.
"""

from hashlib import sha256

import pytest

from eights.engine import RULE_SETS, Game
from eights.engine.cards import cards_in
from eights.players.levels import choose

ONE_PACK_AND_TWO = {
    "classic": ("3aacb22d49e1", "e20a8c67b5c3"),
    "rounds": ("f25a4b84bff3", "1835f1693451"),
    "table": ("8a1d2a54ea10", "94ede5b05e9c"),
    "switch": ("9cd879f17414", "311626be7f04"),
    "mau-mau": ("9babb1a1ac28", "fc63dfdfa70d"),
    "ocho-loco": ("2e97201e5068", "1a3554099337"),
    "dernier": ("5f1d1257501e", "1efe98202701"),
}
LATER_FIELDS = ("resets", "wild_finish")


def facts(event):
    return type(event).__name__, [
        cards_in(value) if field == "lacking" else value
        for field, value in event._asdict().items()
        if field not in LATER_FIELDS
    ]


def digest_of(games):
    digest = sha256()
    for game in games:
        while not game.over:
            game.apply(choose("standard", game.view(game.turn)))
        digest.update(repr([game.record, [*map(facts, game.log)]]).encode())
    return digest.hexdigest()[:12]


def games_of(name, doubled):
    for seed in range(21):
        rules = RULE_SETS[name].vary(players=2 + seed % (7 if doubled else 3), hands=2)
        two_packs = {32: 64, 54: 108, 108: 108}.get(rules.usual_pack, 104)
        yield Game(rules.vary(pack=two_packs) if doubled else rules, seed)


@pytest.mark.parametrize("doubled", [False, True])
@pytest.mark.parametrize("name", ONE_PACK_AND_TWO)
def test_a_released_game_never_changes(name, doubled):
    assert digest_of(games_of(name, doubled)) == ONE_PACK_AND_TWO[name][doubled]


@pytest.mark.parametrize(
    ("name", "changes", "digest"),
    [
        ("sto-odno", {"house": "no-cover,again=9,wild-finish=20"}, "d0dc5279f8d3"),
        ("tschau-sepp", {"house": "no-cover,again=A"}, "165263e2915f"),
        ("pesten", {"house": "no-penalty-keeps-turn"}, "928b24a9946d"),
        ("mau-mau-brasil", {"house": "no-free-draw"}, "c58ef237294b"),
        ("huit-americain", {"deal": 7}, "cb6805883302"),
    ],
)
def test_the_upgrade_step_gives_the_game_that_version_3_played(name, changes, digest):
    assert digest_of(Game(RULE_SETS[name].vary(**changes), seed) for seed in range(10)) == digest
