"""`ghost`: the library from a terminal."""

import argparse
import dataclasses
import sys
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from game.cli.command import Commands, add_command, add_link_flag, between, seed_number
from game.coach.tips import Coach, Tip, recent
from game.fighter import TICKS_PER_SECOND
from game.fights import record_starter
from game.ghost.library import (
    FORMAT,
    Ghost,
    exists,
    identity,
    lookup,
    manage,
    read_ghost,
    starters,
    upkeep,
)
from game.ghost.library.file import MAX_TAKES, archive_path, archives_at_hand, skim_ghost
from game.ghost.library.tables import export_table
from game.ghost.player import GhostPlayer
from game.ghost.rating import rating
from game.ghost.rating.training import BATCHES, FIGHTS_A_BATCH, train
from game.ghost.recording import DamagedTake, Take
from game.ghost.style.card import HABITS, StyleCard, style_card
from game.meetup.share.bundle import Bundle
from game.meetup.share.consent import Consent
from game.meetup.share.folder import WRITE_AGAIN, leftovers
from game.report import Report
from game.store import FileError, SaveError, check_writable, printable
from game.store.earlier import write_keeping_earlier
from game.store.folders import STARTER_GHOSTS, ghosts_folder, typed_path


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("ghost", help="list, inspect, share and tidy ghosts")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def on_a_ghost(
        name: str, summary: str, run: Callable[[argparse.Namespace], Report]
    ) -> argparse.ArgumentParser:
        action = add_command(actions, name, summary, run)
        action.add_argument("ghost", metavar="GHOST", help="a name in the library, or a path")
        return action

    add_command(actions, "list", "every ghost in the library", _list)
    on_a_ghost("show", "a ghost's takes and its style card", _show)
    on_a_ghost("coach", "what its player should work on", _coach)
    action = add_command(actions, "import", "add a ghost, or a Vapor Trails ghostfile", _import)
    action.add_argument("file", type=typed_path, metavar="FILE")
    action.add_argument("--out", metavar="FILE", help="a path or a name (default: the file's name)")
    action = on_a_ghost("export", "write the classic table as readable JSON", _export)
    action.add_argument("--out", type=typed_path, metavar="FILE", required=True)
    action = add_command(actions, "share", "a page with each ghost's card and file", _share)
    action.add_argument("ghosts", nargs="+", metavar="GHOST", help="names in the library, or paths")
    action.add_argument("--out", type=typed_path, metavar="FOLDER", required=True)
    add_link_flag(action)
    on_a_ghost("rename", "give a ghost another name", _rename).add_argument("name", metavar="NAME")
    on_a_ghost("delete", "move a ghost to the bin", _delete)
    add_command(actions, "undo", "bring back what was deleted or dropped last", _undo)
    on_a_ghost("freeze", "let nothing change what a ghost has learned", _freeze).set_defaults(
        frozen=True
    )
    on_a_ghost("unfreeze", "let a ghost learn again", _freeze).set_defaults(frozen=False)
    action = on_a_ghost("drop-take", "move one take to the bin", _drop_take)
    action.add_argument(
        "take", type=between(int, 1, MAX_TAKES), metavar="N", help="as `show` has it"
    )
    action = add_command(
        actions, "remake-starters", "for developers: record the starters anew", _remake_starters
    )
    action.add_argument("--out", type=typed_path, default=STARTER_GHOSTS, metavar="FOLDER")
    action = add_command(actions, "rating", "for developers: learn the rating from zero", _rating)
    about = f"of {FIGHTS_A_BATCH} short fights (default: {BATCHES})"
    action.add_argument("--batches", type=between(int, 1, 10**5), default=BATCHES, help=about)
    action.add_argument("--seed", type=seed_number, default=0, metavar="N")
    action.add_argument("--out", type=typed_path, default=rating.FILE, metavar="FILE")


def _list(args: argparse.Namespace) -> Report:
    entries = lookup.entries()
    ids = identity.ids()
    width = max((len(entry.name) for entry in entries), default=0)
    lines = [f"{entry.name:{width}}  {_summary(entry)}" for entry in entries]
    return Report(
        {"ghosts": [_fields(entry, ids) for entry in entries]},
        lines or [f"No ghosts yet in {ghosts_folder()}"],
    )


def _show(args: argparse.Namespace) -> Report:
    upkeep.bring_library_up_to_date()  # since this names the file to send
    path = lookup.find(args.ghost)
    ghost = read_ghost(path)
    entry = lookup.entry(path)
    card = style_card(ghost)
    states = len(GhostPlayer(ghost, 0, "classic").classic.table.groups)
    habits = [habit.words for habit in card.habits[:HABITS]]
    reactions = [{"text": r.words, "count": r.times, "of": r.of} for r in card.reactions]
    plain = ("seconds", "moves", "spacing", "air_time", "traits", "note")
    style = {field: getattr(card, field) for field in plain} | {
        "habits": habits,
        "signature": card.signature and card.signature.move,
        "signature_run": card.run and list(card.run.deeds),
    }
    lines = [f"{entry.name}: {_summary(entry)}", f"File: {path}", f"Classic states: {states}"]
    return Report(
        _fields(entry, identity.ids()) | {"states": states, "reactions": reactions, "style": style},
        lines + _take_lines(path, ghost) + _card_lines(card),
    )


def _coach(args: argparse.Namespace) -> Report:
    ghost = read_ghost(lookup.find(args.ghost))
    takes = recent(ghost.takes)
    coach = Coach([take.unpack() for take in takes]).work()
    number_of = {take.id: number for number, take in enumerate(ghost.all_takes, 1)}
    numbers = [number_of[take.id] for take in takes]
    note = "An imported table has no recordings to coach from." if ghost.imported else coach.note
    lines = [note] if note else []
    for place, tip in enumerate(coach.tips, 1):
        take, tick = tip.moments[0][:2]
        where = f"take {numbers[take]}, {tick / TICKS_PER_SECOND:.0f} s in"
        lines += [f"{place}. {tip.text}", f"   See {where}."]
    tips = [_tip_fields(tip, numbers) for tip in coach.tips]
    return Report({"tips": tips, "seconds": coach.seconds, "note": note}, lines)


def _tip_fields(tip: Tip, take_numbers: list[int]) -> dict[str, object]:
    fault = tip.fault
    return {
        "id": tip.id,
        "kind": fault.kind,
        "text": tip.text,
        "count": fault.count,
        "of": fault.of,
        "cost": tip.cost,
        "advice": tip.remedy,
        "moments": [{"take": take_numbers[m.take], "tick": m.tick} for m in tip.moments],
    }


def _import(args: argparse.Namespace) -> Report:
    path = manage.add_file(args.file, lookup.locate(args.out) if args.out else None)
    return _done("Imported", path)


def _export(args: argparse.Namespace) -> Report:
    path = lookup.find(args.ghost)
    ghost = GhostPlayer(read_ghost(path), 0, "classic")
    export_table(ghost, lookup.name_of(path), args.out)
    states = len(ghost.classic.table.groups)
    return Report(
        {"path": str(args.out), "states": states},
        [f"{states} states in {args.out}", "To send the ghost itself, use `ghost share`"],
    )


def _share(args: argparse.Namespace) -> Report:
    from game.ui.fighter.library.card import card_png, film_jpeg  # which loads pygame

    bundle = Bundle(card_png, film_jpeg)
    for path in [lookup.find(name) for name in args.ghosts]:
        bundle.add(path)
    page, names, left_out, warnings = bundle.write_page(args.out, args.link)
    lines = [f"Left out {name}: its player said no, or that is in doubt" for name in left_out]
    offer = f"{', '.join(names)}; post its whole folder" if names else "no ghost"
    lines.append(f"{page} offers {offer}")
    for warning in warnings:
        print(f"mirror-match: {printable(warning)}", file=sys.stderr)
    data = {"page": str(page), "ghosts": names, "left_out": left_out, "warnings": warnings}
    return Report(data, lines)


def _rename(args: argparse.Namespace) -> Report:
    return _done("Renamed to", manage.rename(lookup.find(args.ghost), args.name))


def _delete(args: argparse.Namespace) -> Report:
    path = lookup.find(args.ghost)
    manage.delete(path)
    name = lookup.name_of(path)
    warnings = leftovers(Consent())
    lines = [f"Deleted {name}; `ghost undo` brings it back"]
    if warnings:
        lines += [*warnings, WRITE_AGAIN]
    return Report({"name": name, "warnings": warnings}, lines)


def _undo(args: argparse.Namespace) -> Report:
    path, was_take = manage.undo()
    return _done("Brought back a take of" if was_take else "Brought back", path)


def _freeze(args: argparse.Namespace) -> Report:
    path = lookup.find(args.ghost)
    manage.freeze(path, args.frozen)
    return _done("Froze" if args.frozen else "Unfroze", path)


def _drop_take(args: argparse.Namespace) -> Report:
    path = lookup.find(args.ghost)
    takes = skim_ghost(path).all_takes
    if args.take > len(takes):
        raise FileError(path, f"has no take {args.take}: it has {len(takes)}")
    manage.drop_take(path, takes[args.take - 1].id)
    return _done(f"Dropped take {args.take} of", path, "; `ghost undo` brings it back")


def _remake_starters(args: argparse.Namespace) -> Report:
    paths = [args.out / file.name for file in starters.FILES]
    for path in paths:
        if exists(path) and not starters.is_starter(path):
            raise SaveError(path, "already exists: choose another folder")
    lines = []
    for path in paths:
        kept = write_keeping_earlier(path, FORMAT.encode(record_starter(path.stem)))
        lines += [f"Recorded {path}", *_kept_lines(kept)]
    return Report({"paths": list(map(str, paths))}, lines)


def _kept_lines(kept: Path | None) -> list[str]:
    return [f"The earlier one is kept as {kept}"] if kept else []


def _done(what: str, path: Path, advice: str = "") -> Report:
    entry = lookup.entry(path)
    return Report(_fields(entry, identity.ids()), [f"{what} {entry.name} ({path}){advice}"])


def _fields(entry: lookup.Entry, ids: dict[Path, str]) -> dict[str, object]:
    own = {"path": str(entry.path), "id": ids.get(entry.path, entry.id)}
    fields = dataclasses.asdict(entry)
    for inner in ("inode", "archives", "partners"):
        del fields[inner]
    return fields | own


def _summary(entry: lookup.Entry) -> str:
    if entry.damage:
        return f"cannot be used: {entry.damage}"
    length = f"{entry.seconds:.0f} s in {entry.takes} take{'' if entry.takes == 1 else 's'}"
    return ", ".join(["a classic table" if entry.imported else length, *entry.labels])


def _take_lines(path: Path, ghost: Ghost) -> list[str]:
    earlier = [
        f"Earlier: {archive.seconds:.0f} s in {archive_path(path, archive)}"
        for archive in archives_at_hand(path, ghost)
    ]
    return earlier + [f"Take {n}: {_take_words(take)}" for n, take in enumerate(ghost.all_takes, 1)]


def _take_words(take: Take | DamagedTake) -> str:
    if isinstance(take, DamagedTake):
        return f"damaged, so it is not played: {take.cause}"
    return (
        f"{take.seconds:.0f} s of a {take.source} against "
        f"{take.partner or 'an opponent'} on {take.stage.name} {take.date}"
    ).rstrip()


def _card_lines(card: StyleCard) -> list[str]:
    lines = []
    if card.seconds:
        moves = ", ".join(f"{name} {count}" for name, count in card.moves.items())
        spacing = ", ".join(f"{band} {share:.0%}" for band, share in card.spacing.items())
        lines = [
            f"Moves: {moves or 'none'}",
            f"Spacing: {spacing}",
            f"Air time: {card.air_time:.0%}",
        ]
    if card.run:
        lines.append(f"Signature: {card.run.words}, {len(card.run.showings)} times")
    lines += [f"Reaction: {habit.words}" for habit in card.reactions]
    lines += [f"Habit: {habit.words}" for habit in card.habits if not habit.is_reaction]
    return [*lines, card.summary]


def _rating(args: argparse.Namespace) -> Report:
    check_writable(args.out)
    network = rating.blank_network(args.seed)
    decisions = sum(tqdm(train(network, args.batches, args.seed), total=args.batches, disable=None))
    kept = rating.write_network(args.out, network)
    lines = [f"Learned {args.out} from {decisions:,} decisions", *_kept_lines(kept)]
    return Report({"decisions": decisions}, lines)
