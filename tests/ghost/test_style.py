import math

import pytest

from game.bench.cast.habits import HABITS, TRICKS
from game.bench.cast.planted import NO_PATTERN
from game.bench.cast.reactive import RULES, Reactive
from game.bench.coaching import bout
from game.bench.ghost.likeness import Yardstick, profile, record
from game.bots import make_bot
from game.fighter.inputs import NEUTRAL, Button, InputFrame
from game.ghost.habits import cues
from game.ghost.habits.choices import choices
from game.ghost.library.file import Ghost
from game.ghost.recording import Columns, Recorder
from game.ghost.style.card import THIN_SECONDS, StyleCard, signature_move, style_card
from tests.ghost.making import STAGE, Scripted, ghost_of, staged, view


def drill(view):
    """Every two seconds: jump, dash left or right in turn, and quake after landing."""
    way = 1 if view.tick // 120 % 2 else -1
    moves = {
        0: InputFrame(buttons=Button.JUMP),
        12: InputFrame(way, 0, Button.DASH),
        60: InputFrame(0, -1, Button.HEAVY),
    }
    return moves.get((view.tick - 5) % 120, NEUTRAL)


@pytest.fixture(scope="module")
def drilled():
    return record(Scripted(drill), Scripted(), 24)[0]


def test_the_card_counts_what_was_done(drilled):
    card = style_card(Ghost.of(drilled))
    assert card.moves == {"quake": 12}
    assert card.spacing["far"] > 0.9
    assert card.air_time == pytest.approx(sum(not v.me.grounded for v, _ in drilled) / len(drilled))
    assert "After landing, you use the quake: 12 of 12" in [h.words for h in card.habits]


def parrier(seconds=40):
    return record(Reactive(RULES["shot, parry"], 0, 0), make_bot("zoner", 0), seconds)[0]


def test_a_card_tells_a_rule_once_and_the_surest_first():
    card = style_card(Ghost.of(parrier()))
    assert card.reactions[0].claim.startswith("When they shoot")
    assert card.reactions[0].action == "parry"
    events = [habit.cue.event.id for habit in card.habits]
    evidence = [habit.evidence for habit in card.habits]
    assert len(set(events)) == len(events) and evidence == sorted(evidence, reverse=True)


def test_a_rule_that_was_dropped_is_not_told():
    pacer = Scripted(lambda seen: InputFrame(1 if seen.tick // 20 % 2 else -1))
    later = record(pacer, make_bot("zoner", 0), 60)[0]
    assert "parry" not in {habit.action for habit in style_card(Ghost.of(parrier(), later)).habits}


@pytest.mark.parametrize("name", NO_PATTERN)
def test_pressing_any_button_once_free_is_no_habit(name):
    recording = bout(NO_PATTERN[name](104), "rushdown", 104, seconds=60).recording
    assert not style_card(Ghost.of(recording)).habits


def test_a_cues_words_say_whose_range_and_heading_it_is():
    assert {
        "when they are nearby and coming in",
        "when they jump while coming in",
        "when they are above you, up close and moving away",
        "when you are cornered and they are coming in",
    } <= {cue.words for cue in cues.cues()}


def test_cards_tell_the_styles_apart():
    zoner, jumper, rushdown = (
        style_card(ghost_of(s, 130)) for s in ("zoner", "jumper", "rushdown")
    )
    assert jumper.air_time > 2 * zoner.air_time
    assert zoner.spacing["far"] > 2 * rushdown.spacing["far"]
    assert {habit.action for habit in rushdown.habits} & {"jab", "dash in"}
    assert any(trait.startswith("jumps") for trait in jumper.traits)


@pytest.mark.parametrize(
    ("player", "attack", "trait"),
    [
        ("zoner", "shot", "from far off"),
        ("jumper", "air kick", "jumps"),
        ("rushdown", "jab", "attacks"),
        ("counter", "", "parries"),
        ("sniper", "Relies on the shot", "backward"),
        ("taunter", "sweep", "crouches"),
        ("boxer", "jab", "dashes"),
        ("parry and wait", "", "parries"),
    ],
)
def test_after_one_turn_a_card_says_what_the_player_is_built_to_do(player, attack, trait):
    made = (HABITS | TRICKS).get(player, lambda seed: make_bot(player, seed))
    card = style_card(Ghost.of(record(made(1), make_bot("sparring", 2), 45)[0]))
    assert attack in card.summary and trait in card.summary
    assert card.findings and not card.note


def test_the_traits_give_the_drills_own_rates(drilled):
    traits = style_card(Ghost.of(drilled)).traits
    assert {"jumps 30 times a minute", "dashes 30 times a minute"} <= set(traits)


def test_a_built_in_follow_up_is_no_habit():
    card = style_card(ghost_of("rushdown", 130))
    assert card.moves["cross"] > 10
    assert not {"cross", "roundhouse"} & {habit.action for habit in card.habits}


@pytest.mark.parametrize("ghost", [Ghost(), ghost_of("jumper", 2)])
def test_a_thin_card_says_so(ghost):
    card = style_card(ghost)
    assert card.thin
    assert not card.habits
    assert "too little" in card.note


def test_a_profile_has_the_rates_that_a_spectator_would_count(drilled):
    seen = profile(drilled)
    for statistic in ("jumps", "dashes", "move: quake"):
        assert seen[statistic] == pytest.approx(0.5, abs=0.001)
    assert (seen["jump, dash"], seen["attack, attack"], seen["airjumps"]) == (1, 0, 0)
    assert (seen["aimed dashes"], seen["aimed attacks"]) == (0.5, 1)
    assert math.isnan(seen["evades a threat"])


def test_style_distance_worked_by_hand():
    def matches(*values):
        return [{"varies": value, "constant": 1, "undefined": math.nan} for value in values]

    yardstick = Yardstick({"a": matches(0, 2), "b": matches(10, 14)})
    # One of a's matches is 2 from the other, and 7 is 6 from their mean.
    assert yardstick.distance("a", matches(7)) == pytest.approx(3)
    assert yardstick.distance("b", matches(12, 20)) == pytest.approx(1)


@pytest.mark.parametrize(
    ("x", "facing", "action"), [(0.0, 1, "dash in"), (0.0, -1, "dash away"), (4.0, -1, "dash in")]
)
def test_a_dash_is_in_or_away_by_where_the_opponent_is(x, facing, action):
    recorder = Recorder(STAGE)
    for each in (view(0, x=x), view(1, x=x, state="dash", facing=facing)):
        recorder.record(each, NEUTRAL)
    stretch = Columns(recorder.recording())
    assert [choice.action for choice in choices(stretch)] == [action]


RUN = InputFrame(1)


def recorded(*views):
    recorder = Recorder(STAGE)
    for each in views:
        recorder.record(each, RUN, InputFrame(-1))
    return recorder.recording()


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ({"shot": 3, "jab": 2}, "Relies on the shot"),
        ({"parry": 9, "shot": 2, "jab": 2}, "Favours the shot"),
        ({"parry": 9}, "Never attacks"),
    ],
)
def test_a_cards_summary_names_the_commonest_attack_and_the_first_trait(moves, words):
    card = StyleCard(THIN_SECONDS, moves, {}, 0, [], ["hops", "waits"], "", None)
    assert (card.summary, card.findings) == (f"{words}, and hops.", ["Waits"])


def test_a_card_shares_time_out_by_range_and_height():
    card = style_card(Ghost.of(staged([RUN] * 3, x=1.0), staged([RUN], x=-5.0, grounded=False)))
    assert (card.spacing, card.air_time) == ({"close": 0.75, "medium": 0, "far": 0.25}, 0.25)


def test_the_signature_move_has_done_the_most_damage_in_all():
    def hit(move, damage):
        striking = {"move": move, "state": "move", "frozen": True, "since_hit": 0}
        return recorded(view(0), view(1, {"health": 100 - damage}, **striking))

    signature = signature_move([hit("jab", 6), hit("smash", 10), hit("jab", 5)])
    assert (signature.move, signature.damage) == ("jab", 11)
