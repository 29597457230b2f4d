import pytest

from game.bench.ghost.likeness import player, record
from game.fighter.inputs import NEUTRAL, Button, InputFrame
from game.fights.contestants import Contestant, contestant
from game.fights.fight import MatchRunner
from game.ghost.classic import Tweaks
from game.ghost.library import lookup
from game.ghost.library.file import Ghost, read_ghost
from game.ghost.live import LiveGhost
from game.ghost.player import GhostPlayer
from game.ghost.recording.attention import AWAY_TICKS, LETTING_GO, Attention, attended_spans
from tests.ghost.making import STAGE, Scripted, ghost_of, saved, staged, view

RUN = InputFrame(1)


def live(ghost=None):
    return LiveGhost(ghost or Ghost(), 0, player("sparring", 1))


def against_live(person):
    return MatchRunner.between("human", "live", STAGE, 0, [person])


def test_a_blank_ghost_borrows_its_fight_and_learns_nothing_from_an_empty_chair():
    ghost = live()
    _, runner = record(Scripted(), ghost, 15)
    assert runner.match.damage_dealt[1] > 20
    assert (ghost.stand_in_share, ghost.attention.away, ghost.model.known) == (1, True, 0)


def test_the_stand_in_share_is_gone_within_8_seconds_and_the_style_is_the_players():
    ghost = live()
    record(player("jumper", 0), ghost, 8)
    assert (ghost.stand_in_share, ghost.stand_in_plays) == (0, False)
    record(player("jumper", 1), ghost, 22)
    no_longer_learning = Scripted(ghost.decide)  # or it would take on its next opponent's style
    recording, _ = record(no_longer_learning, player("sparring", 2), 15)
    assert recording.column("me.grounded").mean() < 0.6


def test_earlier_takes_count_toward_weaning():
    assert live(ghost_of("zoner", 3)).stand_in_share == pytest.approx(0.5)
    assert not live(ghost_of("zoner")).stand_in_plays


def test_a_wait_is_learned_and_an_absence_is_not_live_or_recorded():
    absence = [NEUTRAL] * (AWAY_TICKS + 1)
    recording = staged([*absence, RUN, *[NEUTRAL] * AWAY_TICKS, RUN, *absence, RUN])
    attention = Attention()
    attended = [seen.tick for moment in recording for seen, _ in attention.attended(*moment)]
    assert attended == [tick for span in attended_spans(recording) for tick in span]
    assert len(attended) == 3 + AWAY_TICKS + LETTING_GO


def test_a_persons_ghost_is_saved_and_is_there_next_time():
    runner = against_live(player("rushdown", 0))
    runner.run(600)
    runner.save()
    (take,) = read_ghost(lookup.find("me")).takes
    assert (take.seconds, take.source) == (10, "person")
    assert against_live(Scripted()).contestants[1].ghost.stand_in_share == 0


def test_a_frozen_ghost_neither_learns_nor_is_saved():
    path = saved("me", Ghost(frozen=True))
    runner = against_live(player("rushdown", 0))
    runner.run(300)
    runner.save()
    assert not runner.contestants[1].ghost.classic.table.groups
    assert read_ghost(path) == Ghost(frozen=True)


def test_a_damaged_ghost_is_left_alone_and_the_fight_goes_on():
    path = saved("me")
    path.write_bytes(b"{")
    runner = against_live(player("rushdown", 0))
    runner.run(60)
    runner.save()
    assert "cut off" in runner.contestants[1].trouble.cause
    assert path.read_bytes() == b"{"


@pytest.mark.parametrize(("first", "second"), [("recall", "classic"), ("classic", "recall")])
def test_the_model_switched_to_in_mid_fight_knows_what_was_learned_before(first, second):
    ghost = GhostPlayer(Ghost(), 0, first)
    for tick in range(100):
        ghost.learn(view(tick), RUN)
        ghost.decide(view(tick))
    ghost.use(second)
    assert ghost.decide(view(100)) == RUN
    assert (ghost.model_name, ghost.model) == (second, getattr(ghost, second))


def test_a_tweak_rebuilds_the_table_from_takes_and_from_live_play():
    def attacking_states(ghost):
        table = ghost.classic.table
        return sum(n for group in table.groups.values() for i, n in group.items() if i.buttons)

    tap = staged([InputFrame(buttons=Button.LIGHT)] + [NEUTRAL] * 59)
    ghost = GhostPlayer(Ghost.of(tap), 0, "classic")
    for moment in tap:
        ghost.learn(*moment)
    assert attacking_states(ghost) == 14
    ghost.set_tweaks(Tweaks(attack_stretch=False))
    assert attacking_states(ghost) == 2
    assert ghost.model is ghost.classic


@pytest.mark.parametrize("only", [NEUTRAL, RUN, InputFrame(buttons=Button.LIGHT | Button.JUMP)])
def test_a_blank_ghost_does_not_attack_a_person_who_has_not_both_moved_and_struck(only):
    runner, pressed = against_live(Scripted(lambda _: only)), []
    runner.watch(1, lambda _, frame: pressed.append(frame))
    runner.run(600)
    assert set(pressed) == {NEUTRAL, InputFrame(-only.x, 0, only.buttons & Button.JUMP)}
    assert runner.contestants[1].ghost.stand_in_share == 1


def test_it_fights_once_the_person_has_moved_and_struck():
    frames = iter([RUN, InputFrame(buttons=Button.LIGHT)])
    runner = against_live(Scripted(lambda _: next(frames, NEUTRAL)))
    runner.run(600)
    assert runner.match.damage_dealt[1] > 0


def test_it_does_not_wait_for_a_script():
    runner = MatchRunner(
        Contestant("Still", "script", Scripted()),
        contestant("live", 0, against="a.py:Still"),
        STAGE,
    )
    runner.run(600)
    assert runner.match.damage_dealt[1] > 0
