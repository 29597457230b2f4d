import errno
import os

import pytest

from game.bench.ghost.kills import kill_trials, recording_process
from game.fighter.inputs import NEUTRAL, InputFrame
from game.ghost.library import lookup
from game.ghost.library.file import Ghost, read_ghost
from game.ghost.library.take_writer import TakeWriter
from game.store.errors import SaveError
from tests.ghost.making import STAGE, recording_of, saved, staged, view


def watch(writer, seconds):
    for moment in recording_of("jumper", seconds):
        writer.watch(*moment)
    return writer


def lengths(path):
    return [take.seconds for take in read_ghost(path).takes]


def test_saving_again_grows_the_take_until_the_next_begins():
    writer = TakeWriter(saved("Ada"), STAGE, "person", "Bob")
    watch(writer, 1).save()
    watch(writer, 2).next_take().save()
    watch(writer, 1).save()
    assert lengths(writer.path) == [2, 3, 1]


def test_discarding_leaves_the_library_as_it_was():
    old, new = saved("Ada"), lookup.path_for("Bob")
    before = read_ghost(old)
    for path in (old, new):
        writer = TakeWriter(path, STAGE, "person", "")
        watch(writer, 1).save()
        writer.discard()
    assert read_ghost(old) == before
    assert not new.exists()


def test_a_person_who_never_played_leaves_no_ghost():
    writer = TakeWriter(lookup.path_for("Ada"), STAGE, "person", "")
    writer.watch(view(), NEUTRAL)
    writer.save()
    assert not writer.path.exists()


@pytest.mark.parametrize("fault", [errno.EROFS, errno.ENOSPC])
def test_a_failed_save_names_the_cause_and_loses_nothing(monkeypatch, fault):
    def refuse(descriptor):
        raise OSError(fault, os.strerror(fault))

    writer = watch(TakeWriter(saved("Ada"), STAGE, "person", ""), 1)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", refuse)
        with pytest.raises(SaveError, match=os.strerror(fault)):
            writer.save()
    assert lengths(writer.path) == [2]
    writer.save()
    assert lengths(writer.path) == [2, 1]


def test_a_home_that_cannot_be_written_gives_a_save_error(home):
    home.write_bytes(b"a file stops root too, which a read-only folder would not")
    writer = watch(TakeWriter(lookup.path_for("Ada"), STAGE, "person", ""), 1)
    with pytest.raises(SaveError, match="cannot be saved"):
        writer.save()


def test_two_processes_that_record_to_one_ghost_lose_nothing():
    path = lookup.path_for("Ada")
    with recording_process(path, "first", 40) as a, recording_process(path, "second", 40) as b:
        a.stdout.read(), b.stdout.read()
    ticks = {take.partner: take.ticks for take in read_ghost(path).takes}
    assert ticks == {"first": 40, "second": 40}


def test_a_kill_during_a_save_leaves_the_ghost_whole(tmp_path):
    assert kill_trials(tmp_path, 5)[:3] == (5, 0, 0)


RUN = InputFrame(1)


@pytest.mark.parametrize(("source", "dated"), [("person", True), ("script", False)])
def test_a_new_take_comes_last_and_only_a_persons_is_dated(source, dated):
    path = saved("Ada", Ghost.of(staged([RUN] * 2)))
    writer = TakeWriter(path, STAGE, source, "Bo")
    writer.watch(view(), RUN)
    writer.save()
    old, new = read_ghost(path).takes
    assert (old.ticks, new.ticks, bool(new.date)) == (2, 1, dated)
