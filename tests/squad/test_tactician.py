import json
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.sarsa import Episode
from game.api import Attack, EndTurn, Mode, Move, Overwatch, Team
from game.squad.catalog import find_squad
from game.squad.evaluation import evaluate
from game.squad.files import read_squad, shipped_tactician, write_squad
from game.squad.maps import Maps, life
from game.squad.tactician.brain import TEAM_STRENGTH, LearningTactician, TacticianBrain
from game.squad.tactician.features import ROW
from game.squad.tactician.rating import Planner, RatedTurns, TurnSquad
from game.squad.tactician.survey import Survey
from game.squad.training import USUAL
from game.store.errors import FileError, UserError
from game.tactics.deploy import Conditions
from game.tactics.preview import try_out
from game.tactics.runner import BattleRunner
from tests.tactics.scenes import altered, random_play, scene

SEED = 40  # neither tuned on nor reported


def advice(view, **weights):
    rated = RatedTurns(view, Planner(weights))
    return rated.explain(rated.best())


@pytest.mark.parametrize("seed", range(12))
def test_every_turn_is_legal_and_does_what_its_features_say(seed):
    rng = Random(seed)
    for view, *_ in list(random_play(seed, 90))[::9]:
        rated, me = RatedTurns(view, Planner({})), view.me
        for turn in rng.sample(range(len(rated.turns)), min(10, len(rated.turns))):
            commands = rated.turns.commands(turn)
            plan, f = try_out(view, *commands), rated.features[:, turn]
            assert plan.refusal is None
            assert plan.after.units[me.id].tile == rated.turns.tile(turn) or plan.after.over
            taken = sum(life(u) - life(plan.after.units[u.id]) for u in view.enemies)
            assert f[ROW["damage"]] == pytest.approx(taken * rated.survey.scale)
            if not plan.after.over:
                shots, expected = sum(hit.reaction for hit in plan.hits), f[ROW["shot"]] > 0
                assert shots == expected or (expected and f[ROW["kill"]])  # it felled the watcher
                assert plan.after.units[me.id].points == me.kind.points + 3 * f[ROW["carried"]]
            if not plan.after.over and not f[ROW["kill"]] + f[ROW["stopped"]]:
                reached = Maps(plan.after).team_damage(me.team.other, rated.turns.tile(turn))
                assert f[ROW["exposed"]] == (reached > 0)


def test_it_can_strike_and_then_step_out_of_reach():
    why = advice(scene("....b.T"), damage=1, threat=-1)
    assert why.detail.commands == (Attack(1), Attack(1), EndTurn())
    why = advice(scene("..s.T"), damage=1, threat=-9)
    assert why.detail.commands[:2] == (Move((3, 0)), Attack(1))
    assert "out of reach of Red Tank" in why.summary


def test_it_walks_round_a_watchers_sight():
    view = altered(scene(".....", "s....", "..T.."), 1, watching=True)
    rated = RatedTurns(view, Planner({}))
    turn = next(n for n in range(len(rated.turns)) if rated.turns.tile(n) == (3, 1))
    assert not try_out(view, *rated.turns.commands(turn)).hits


def test_the_sentence_gives_the_largest_terms_and_only_what_is_true():
    view = scene("s...S")
    why = advice(view, ambush=2, carried=0.01, far=9)
    assert why.detail.commands == (Overwatch(),)
    assert why.summary == "Watches from here: Red Sword must cross its sight to strike it."
    assert "cross" not in advice(scene("s...B"), ambush=2, overwatch=1).summary
    cornered = advice(scene("s..B"), threat=-1, damage=-1)
    assert "reach" not in cornered.summary


def test_a_blow_that_the_barrier_soaks_up_is_not_said_to_cost_health():
    view = altered(scene("sS"), 1, barrier=50)
    assert advice(view, damage=1).summary.startswith("Hits Red Sword's barrier twice")


def test_the_terms_add_up_to_the_rating_of_the_best_tile_in_reach():
    view = Conditions(SEED).start(0)
    why = shipped_tactician().advise(view).detail
    assert set(why.tiles) == {view.me.tile, *view.reachable()}
    assert why.tiles[why.tile] == max(why.tiles.values())
    assert sum(term.lead for term in why.terms) == pytest.approx(why.tiles[why.tile], abs=1e-6)


def test_the_chance_of_winning_follows_the_board():
    brain, start = shipped_tactician(), Conditions(SEED).start(0)
    weak_red = altered(altered(start, 1, health=1, barrier=0), 3, health=1, barrier=0)
    assert 0.35 < brain.chance(start) < 0.65 < brain.chance(weak_red)
    assert brain.chance(replace(weak_red, active=1)) > 0.65
    assert brain.chance(replace(start, over=True, winner=Team.RED)) == 0


def test_from_zero_it_soon_beats_the_rusher_by_playing_itself():
    (brain := TacticianBrain(replace(USUAL["tactician"], seed=SEED))).train(30)
    squads = lambda seed: TurnSquad(brain), find_squad("rusher").make
    assert evaluate(*squads, 12, Conditions(SEED)).wins >= 10  # an even match: 1.9%


@pytest.mark.parametrize(("name", "mode"), [("tactician", Mode.ESCORT), ("thinker", Mode.SKIRMISH)])
def test_the_shipped_squads_beat_the_trained_one(name, mode):
    squads = find_squad(name).make, find_squad("trained").make
    assert evaluate(*squads, 12, Conditions(SEED, mode)).wins >= 10  # an even match: 1.9%


def test_two_squads_that_love_overwatch_still_finish():
    squads = [TurnSquad(Planner({"overwatch": 1})) for _ in Team]
    assert BattleRunner(scene("s..S", "...."), *squads).play().winner is not None


def test_a_resumed_run_on_its_own_map_equals_an_unbroken_one(cli, tmp_path, pytestconfig):
    classes = pytestconfig.rootpath / "assets" / "classes.toml"
    flags = "--learner", "tactician", "--map", "gates", "--classes", classes, "--size", 2
    cli("train", *flags, "--fights", 4, "--out", tmp_path / "whole")
    cli("train", *flags, "--fights", 2, "--out", tmp_path / "parts")
    cli("train", "--resume", "--fights", 4, "--out", tmp_path / "parts")
    whole = read_squad(tmp_path / "whole")
    assert whole.board.walls and whole.roster and whole.fights == 4
    assert whole.pack() == read_squad(tmp_path / "parts").pack()
    report = cli("eval", "--squad", tmp_path / "whole", "--fights", 1, "--json").json
    assert report["actions"]["attack"] + report["actions"].get("wait", 0) > 0
    assert cli("train", "--learner", "tactician", "--without", "flee").refused("four actions")


def test_a_copy_for_another_game_leaves_the_original_alone():
    before = shipped_tactician().pack()
    (other := shipped_tactician().for_game(Conditions(SEED).start(0).board, None)).train(1)
    assert shipped_tactician().pack() == before
    assert other.pack().tactician != before.tactician


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tactician": {"luck": 1}}, "no weight named 'luck'"),
        ({"moments": [[[1.0]]]}, "`moments` is damaged"),
        ({"map": "B..R"}, "at least 4 rows"),
        ({"weights": [[0, 0, 0, 0]]}, "are in `tactician`"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(tmp_path, change, cause):
    write_squad(path := tmp_path / "a.squad", TacticianBrain(USUAL["tactician"]))
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change), encoding="utf-8")
    with pytest.raises(FileError, match=cause):
        read_squad(path)


def test_weights_that_run_away_are_reported():
    brain = TacticianBrain(replace(USUAL["tactician"], size=1))
    brain.ratings.weights[:] = 1e9
    with pytest.raises(UserError, match="ran away"):
        brain.train(1)


def test_the_look_ahead_passes_over_a_turn_that_ends_badly():
    rated = RatedTurns(scene("s..S"), Planner({"damage": 1}))
    assert rated.explain(rated.best()).detail.target
    rated.look_ahead(lambda after: -9.0 * after.last_attack_round)
    why = rated.explain(rated.best()).detail
    assert (why.target, why.terms[0].feature) == (None, "reply")
    assert why.tiles[why.tile] == max(why.tiles.values())


@pytest.mark.parametrize(("reward", "for_a_win"), [("damage", 0), ("team", 0.2)])
def test_a_reward_is_the_change_in_the_lead_so_a_battles_rewards_add_up_to_the_last_lead(
    monkeypatch, reward, for_a_win
):
    rewards, advance = [], Episode.advance

    def note_reward(episode, next_step):
        rewards.append(episode.reward)
        return advance(episode, next_step)

    monkeypatch.setattr(Episode, "advance", note_reward)
    brain = shipped_tactician().for_game(None, None)
    brain.settings = replace(brain.settings, reward=reward)
    learner = LearningTactician(brain, Team.BLUE, Random(SEED))
    runner = BattleRunner(Conditions(SEED).start(0), learner, find_squad("rusher").make(SEED))
    while not runner.view.over:
        runner.step()
    assert runner.view.winner is Team.BLUE and sum(map(bool, rewards)) > 3
    last_lead = Survey(runner.view).strength[Team.BLUE]
    assert sum(rewards) == pytest.approx(last_lead / TEAM_STRENGTH + for_a_win)
