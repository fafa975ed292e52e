"""What observations and actions mean, checked against the plain objects."""

import hashlib
import random

import numpy as np
import pytest
from bastide import Batch, Encoding, Game, IllegalMoveError
from conftest import EVERY_SET, RICH, TO_TREASURE, VERB_SETUPS, game_of, play_out

TERRAINS = [None, "field", "road", "city", "river", "monastery", "garden"]
SPOTS = ["N", "E", "S", "W", "NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW", "C", "inner"]
FIGURES = ["meeple", "big", "abbot", "builder", "pig"]
MORE_FIGURES = ["mayor", "wagon", "shepherd", "barn", "dragon", "fairy", "tower"]
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def named(encoding, table, row):
    return dict(zip(encoding.columns[table], row.tolist(), strict=True))


def some_positions(setup):
    """Each with a seat to observe it."""
    for number, game in enumerate(play_out(Game(seed=11, **setup))):
        if number % 17 == 3:
            yield game, number % setup["seats"]


def strengths(feature, seat):
    mine, *rivals = feature.strengths[seat:] + feature.strengths[:seat]
    return mine, max(rivals, default=0), rivals.index(max(rivals)) + 1 if any(rivals) else 0


def near(cell, other):
    return abs(cell[0] - other[0]) <= 1 and abs(cell[1] - other[1]) <= 1


def feature_row(game, feature, seat):
    mine, rival, rival_seat = strengths(feature, seat)
    here = [figure for figure in game.figures if figure.feature == feature.id]
    own = [figure.name for figure in here if figure.seat == seat]
    seats = len(feature.strengths)
    theirs = [f.name for f in here if rival and f.seat == (seat + rival_seat) % seats]
    holes = [h for h in game.holes.values() if feature.id in [side[1] for side in h.features]]
    if feature.terrain in ("monastery", "garden"):
        holes = [hole for hole in game.holes.values() if near(hole.cell, here[0].cell)]
    same = "open_ends tiles shields boosted goods treasures cities completed_cities points points_completed"
    return {name: getattr(feature, name) for name in same.split()} | {
        "terrain": TERRAINS.index(feature.terrain),
        "mine": mine,
        "rival": rival,
        "rival_seat": rival_seat,
        "my_figures": sum(name in FIGURES[:3] for name in own),
        "rival_figures": sum(name in FIGURES[:3] for name in theirs),
        "my_helper": sum(name in FIGURES[3:] for name in own),
        "rival_helper": sum(name in FIGURES[3:] for name in theirs),
        "fewest_fits": min((hole.fits for hole in holes), default=0),
    }


def listed_features(game):
    features = game.features.values()
    free = [feature for feature in features if not feature.owners]
    lines = [f for f in free if f.terrain in ("road", "city") and not f.completed]
    return [f for f in features if f.owners] + lines + [f for f in free if f.cities]


def test_the_features_and_holes_are_the_games(setup):
    encoding = Encoding(Game(**setup))
    for game, seat in some_positions(setup):
        tables = encoding.split(encoding.observe(game, seat))
        listed = listed_features(game)
        rows = [named(encoding, "features", row) for row in tables["features"] if row.any()]
        assert rows == [feature_row(game, feature, seat) for feature in listed]
        numbers = {feature.id: number for number, feature in enumerate(listed, 1)}
        monks = [figure for figure in game.figures if figure.spot == "C"]
        for row, hole in zip(
            tables["holes"][tables["holes"].any(axis=1)], game.holes.values(), strict=True
        ):
            own = [monk.seat == seat for monk in monks if near(monk.cell, hole.cell)]
            assert row.tolist() == [
                1,
                *hole.cell,
                *map(TERRAINS.index, hole.edges),
                hole.fits,
                own.count(True),
                own.count(False),
                *(numbers.get(feature, 0) for side in hole.features for feature in side),
            ]


def test_the_seats_hand_and_piles_are_the_games(setup):
    encoding = Encoding(Game(**setup))
    for game, _ in some_positions(setup):
        view, tables = game.position(), encoding.split(encoding.observe(game))
        for after, row in enumerate(tables["seats"]):
            seat = (game.seat + after) % setup["seats"]
            player = view.players[seat]
            own = sum(stack.height for stack in view.stacks if stack.seat == seat)
            goods = {good: player.tokens.get(good, 0) for good in ("wine", "grain", "cloth")}
            assert named(encoding, "seats", row) == player.supply | goods | {
                "score": view.scores[seat],
                "final": view.final_scores[seat],
                "own_left": own,
                "crown": player.crown is not None,
                "out": 0,
            }
        for row, name in zip(
            tables["hand"], (view.drawn, view.players[view.seat].crown), strict=True
        ):
            edges = [TERRAINS.index(edge) for edge in view.tile(name).edges] if name else [0] * 4
            assert row[:5].tolist() == [encoding.tile_names.index(name) + 1 if name else 0, *edges]
        assert tables["unseen"].tolist() == list(view.unseen.values())
        assert tables["stacks"].tolist() == [
            stack.height for stack in view.stacks if stack.treasure
        ]
        assert named(encoding, "game", tables["game"])["tiles_left"] == view.tiles_left


def check_tile_cell(cell, game, features, laid, seat):
    tile = game.tile(laid.name, laid.rotation)
    assert cell["rotation"] * 90 == laid.rotation
    assert cell["shields"] == sum(area.shields for area in tile.areas)
    assert cell["boosted"] == any(area.boosted for area in tile.areas)
    for side, edge in zip("nesw", tile.edges, strict=True):
        assert [cell[f"{name}_{side}"] for name in TERRAINS[2:5]] == [
            edge == name for name in TERRAINS[2:5]
        ]
    for area, number in zip(tile.areas, laid.features, strict=True):
        feature = features[number]
        for side in map(str.lower, area.sides):
            assert (cell[f"mine_{side}"], cell[f"rival_{side}"]) == strengths(feature, seat)[:2]
            assert cell[f"points_{side}"] == (0 if feature.completed else feature.points)


def test_the_planes_are_the_landscape(setup):
    encoding = Encoding(Game(**setup), "planes", size=61)
    for game, seat in some_positions(setup):
        tables = encoding.split(encoding.observe(game, seat))
        facts = named(encoding, "game", tables["game"])
        cells = {
            (x + facts["window_x"], y + facts["window_y"]): named(
                encoding, "planes", tables["planes"][y, x]
            )
            for y, x in np.argwhere(tables["planes"].any(axis=2))
        }
        features = game.features
        assert cells.keys() == game.tiles.keys() | game.holes.keys()
        for laid in game.tiles.values():
            assert encoding.tile_names[cells[laid.cell]["tile"] - 1] == laid.name
            check_tile_cell(cells[laid.cell], game, features, laid, seat)
        for hole in game.holes.values():
            assert tuple(tables["holes"][cells[hole.cell]["hole"] - 1][1:3]) == hole.cell
            assert cells[hole.cell]["fits"] == hole.fits
        shown = {
            (
                FIGURES[cell[n] - 1],
                (cell[f"{n}_seat"] + seat) % setup["seats"],
                at,
                SPOTS[cell[f"{n}_spot"]],
            )
            for at, cell in cells.items()
            for n in ("figure", "second")
            if cell[n]
        }
        assert shown == {(f.name, f.seat, f.cell, f.spot) for f in game.figures}


def test_verbs_have_their_tables(any_setup):
    encoding = Encoding(Game(**any_setup))
    assert (
        ("pieces" in encoding.columns)
        == (any_setup in VERB_SETUPS)
        == bool(encoding.actions["verb"])
    )
    for game, seat in some_positions(any_setup) if any_setup in VERB_SETUPS else ():
        tables, seats = encoding.split(encoding.observe(game, seat)), any_setup["seats"]
        assert [tuple(row[1:3]) for row in tables["tiles"] if row[0]] == list(game.tiles)
        for row, figure in zip(
            tables["pieces"][tables["pieces"][:, 0] > 0], game.figures, strict=True
        ):
            assert (FIGURES + MORE_FIGURES)[row[0] - 1] == figure.name
            assert row[1] == (-1 if figure.seat is None else (figure.seat - seat) % seats)
            assert list(game.tiles)[row[2] - 1] == figure.cell
        player, held = game.players[seat], named(encoding, "holdings", tables["holdings"][0])
        for name in "mayor", "wagon", "shepherd", "barn", "floor", "sheep", "king", "robber":
            assert held[name] == (player.supply | player.tokens).get(name, 0)
        assert sum(held[f"prisoners_{after}"] for after in range(6)) == len(player.prisoners)


def test_actions_mean_what_the_docs_say():
    game, holes = Game(seed=12, **RICH), dict(enumerate(STEPS))
    encoding, pairs = Encoding(game), 0
    while not game.over:
        move = max(game.legal_moves, key=lambda move: (len(move.figures), random.random()))
        if move.type == "place":
            hole = next(number for number, cell in holes.items() if cell == move.cell)
            block = encoding.actions["place" if move.tile == game.drawn else "place_crown"]
            wanted = [block[4 * hole + move.rotation // 90]]
            wanted += [
                20 + 15 * FIGURES.index(name) + SPOTS.index(spot) for name, spot, _ in move.figures
            ]
            wanted.append(19 if move.recall else 18)
            pairs += len(move.figures) == 2
            del holes[hole]
            for cell in ((move.cell[0] + x, move.cell[1] + y) for x, y in STEPS):
                if cell not in game.tiles and cell not in holes.values():
                    holes[min(set(range(len(holes) + 1)) - holes.keys())] = cell
        else:
            wanted = [
                2 + encoding.treasure_names.index(move.treasure) if move.treasure else int(move.own)
            ]
        assert (
            encoding.choose(game, lambda _, mask, wanted=wanted: next(a for a in wanted if mask[a]))
            == move
        )
        game.play(move)
    assert pairs
    assert any(move.cell and move.tile.startswith("lab-") for move in game.moves)


def test_a_figure_decision_points_at_its_features():
    game, encoding = game_of("draw E"), Encoding()
    question = encoding.decide(
        game, [encoding.actions["place"][2]]
    )  # Closes the start tile's city.
    tables = encoding.split(question.observation)
    city = named(encoding, "features", tables["features"][tables["spots"][SPOTS.index("S")] - 1])
    assert (city["terrain"], city["open_ends"], city["points"]) == (3, 0, 4)
    assert np.flatnonzero(question.mask).tolist() == [
        18,
        20 + SPOTS.index("S"),
        20 + SPOTS.index("NNW"),
    ]
    for wrong in [0], [142, 19], [142, 18, 18]:
        with pytest.raises(IllegalMoveError):
            encoding.decide(game, wrong)
    with pytest.raises(ValueError, match="other seats or sets"):
        encoding.observe(Game(3))


def test_observing_the_moves_is_playing_each():
    encoding = Encoding(size=5)
    game = game_of("draw U", "U 1,0 90 meeple@E", "draw V")
    for move, row in zip(game.legal_moves, encoding.observe_moves(game), strict=True):
        game.play(move)
        assert np.array_equal(row, encoding.observe(game, 1))
        game.undo()


@pytest.mark.parametrize("observation", ["features", "planes"])
def test_twins_that_differ_in_a_secret_look_alike(observation):
    twins = [Game.read(f"{TO_TREASURE}take gem {tile}\ndraw U") for tile in ("lab-3", "lab-16")]
    encoding = Encoding(twins[0], observation)
    assert twins[0].seed != twins[1].seed
    assert np.array_equal(*(encoding.observe(twin, 1) for twin in twins))
    assert np.array_equal(*(encoding.observe_moves(twin) for twin in twins))
    assert np.array_equal(encoding.observe(twins[0]), encoding.observe(twins[0].position()))
    assert not np.array_equal(*(encoding.observe(twin, 0) for twin in twins))
    batches = [Batch(1, start=twin, seed=1, observation=observation) for twin in twins]
    assert np.array_equal(*(batch.observations for batch in batches))
    assert np.array_equal(*(batch.masks for batch in batches))
    assert batches[0].seats[0] == 1
    while batches[0].game(0).phase != "place" or batches[0].seats[0] == 1:
        actions = batches[0].sample()
        for batch in batches:
            batch.step(actions)
        assert np.array_equal(*(batch.observe(0, 1) for batch in batches))


def test_no_observation_changes_with_a_rivals_crown():
    game, checked = Game(seed=1, **RICH), 0
    encoding = Encoding(game)
    for _ in play_out(game, seed=5):
        for seat in range(3):
            twin = game.view(seat)
            if any(player.crown == "?" for player in twin.players):
                twin.guess_secrets(seed=checked)
                assert np.array_equal(encoding.observe(twin, seat), encoding.observe(game, seat))
                checked += twin.players != game.players
    assert checked > 10


# Version 1 is a promise to every trained network. A change needs a new version, not new numbers here.
@pytest.mark.parametrize(
    ("options", "digest"),
    [
        ({}, "3d64a1da3264bd2f"),
        ({"observation": "planes"}, "194c89d1868ec0c9"),
        ({"sets": EVERY_SET, "seats": 3}, "a37d65ce77f9a728"),
        ({"sets": EVERY_SET, "observation": "planes"}, "5b71431dc6ad09e5"),
    ],
)
def test_version_1_stays_as_it_is(options, digest):
    batch = Batch(1, seed=1, version=1, restart=False, **options)
    seen = hashlib.sha256(repr((batch.encoding.columns, batch.encoding.actions)).encode())
    while not batch.done[0]:
        seen.update(batch.observations.tobytes() + batch.masks.tobytes())
        legal = np.flatnonzero(batch.masks[0])
        batch.step([legal[batch.turns % len(legal)]])
    assert seen.hexdigest()[:16] == digest
