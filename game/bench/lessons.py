"""Whether a ghost learns what a lesson shows it. Each lesson is played by keys, from the title."""

import itertools
import random
from collections import Counter

from game.bench.cast.pupils import ANSWERS, answerer, cue_giver
from game.bench.driver import share_of, spread
from game.bench.keyboard import Keyboard
from game.bench.screens import hidden_window
from game.fighter import TICKS_PER_SECOND, FighterController, load_stage
from game.fights import Contestant, MatchRunner
from game.fights.lessons.lesson import SHOWINGS, Lesson, Swap
from game.fights.lessons.tally import Tally
from game.fights.lessons.topics import Topic, topics
from game.ghost.player import GhostPlayer
from game.report import Report
from game.ui.core.kit import Menu
from game.ui.fighter.fight import FightScene
from game.ui.fighter.fight.lesson import Teaching, Testing

FIGHT_TICKS = 40 * TICKS_PER_SECOND
SWAP_TICKS = 40 * TICKS_PER_SECOND  # after which a swap is given up
Counts = Counter[str]


def run(lessons: int, seed: int) -> Report:
    trials = spread(_trial, ((number, seed + 20 * number) for number in range(lessons)))
    total = sum(trials, Counts())

    def share(part: str, whole: str) -> str:
        return share_of(total[part], total[whole]) if total[whole] else "none"

    def ratio(who: str) -> str:
        teacher = total["teacher"] * total[f"{who} cues"]
        return f"{total[who] * total['teacher cues'] / teacher:.2f}" if teacher else "none"

    def seconds(key: str) -> str:
        times = sorted(trial[key] / TICKS_PER_SECOND for trial in trials if trial[key])
        if not times:
            return "none"
        return f"median {times[len(times) // 2]:.0f} s, longest {times[-1]:.0f} s, of {len(times)}"

    rows = {
        "The stated rule is the one taught, within five showings": share("stated", "lessons"),
        "Cues answered in the swap, busy or not": share("swap", "swap cues"),
        "  with reactions off": share("swap control", "swap control cues"),
        "Cues answered in the next ordinary fight": share("fight", "fight cues"),
        "  by its teacher": share("teacher", "teacher cues"),
        "  ghost ÷ teacher": ratio("fight"),
        "  the same, with reactions off": ratio("fight control"),
        "A second answer is the one given, within eight showings": share("replaced", "second"),
        "A lesson with its swap": seconds("lesson ticks"),
        "From the title to a ghost that answers": seconds("first answer"),
    }
    width = max(map(len, rows))
    return Report(dict(total), [f"{label:{width}}  {figure}" for label, figure in rows.items()])


def _trial(number: int, seed: int) -> Counts:
    """A newcomer teaches one answer, fights the ghost, and then teaches it another answer."""
    random.seed(seed)  # from which the game draws the seed of each fight
    turn, index = divmod(number, len(topics()))
    topic = topics()[index]
    first, second = itertools.islice(itertools.cycle(ANSWERS[topic.name]), turn, turn + 2)
    counts = Counts(lessons=1)
    with hidden_window((640, 360)) as loop:
        keyboard = Keyboard(loop)
        _open_lesson(keyboard, topic)
        began = keyboard.ticks
        lesson, stated = _teach(keyboard, topic, first, seed)
        counts["stated"] = int(stated == first)
        swap_began = keyboard.ticks
        tally = _test(keyboard, topic, seed + 1)
        if tally is None or lesson.belief is None:
            return counts
        counts["lesson ticks"] = keyboard.ticks - began
        _count(counts, "swap", tally, first)
        if ends := [showing.end for showing in tally.every_cue if first in showing.deeds]:
            lead_in = keyboard.ticks - swap_began - len(tally.recorder)
            counts["first answer"] = swap_began + lead_in + ends[0]

        control = Swap(lesson, lesson.belief, _script(cue_giver(topic, seed + 1)), seed, False)
        control.runner.run(len(tally.recorder))
        _count(counts, "swap control", control.tally, first)
        unreacting = GhostPlayer(lesson.taught().ghost, seed, reacts=False)
        _count(counts, "fight control", _spar(topic, unreacting, seed + 2), first)
        teacher = answerer(topic, first, seed, fights=True)
        _count(counts, "teacher", _spar(topic, teacher, seed + 2), first)

        _choose(keyboard, "Keep it, and fight")
        _count(counts, "fight", _fight(keyboard, topic, seed + 2), first)

        _open_lesson(keyboard, topic)
        _teach(keyboard, topic, second, seed + 3)
        counts["second"] = 1
        if tally := _test(keyboard, topic, seed + 4):
            is_usual = 2 * tally.answered_with(second) > len(tally.every_cue)
            counts["replaced"] = int(is_usual)
    return counts


def _choose(keyboard: Keyboard, label: str) -> None:
    keyboard.wait(TICKS_PER_SECOND)
    menu = next(each for each in vars(keyboard.loop.app.scene).values() if isinstance(each, Menu))
    row = next(i for i, item in enumerate(menu.items()) if item.label.startswith(label))
    keyboard.press(*["down"] * ((row - menu.index) % len(menu.items())), "return")


def _open_lesson(keyboard: Keyboard, topic: Topic) -> None:
    app = keyboard.loop.app
    if len(app.scenes) > 1:
        app.close_above(app.scenes[0])
    _choose(keyboard, "Record a training session")
    keyboard.type("Pupil")
    keyboard.press("return")
    _choose(keyboard, f"Lesson: {topic.name}")


def _teach(keyboard: Keyboard, topic: Topic, action: str, seed: int) -> tuple[Lesson, str]:
    """Return the lesson, and the action that the screen stated after five showings."""
    app = keyboard.loop.app
    scene = app.scene
    assert isinstance(scene, Teaching)
    lesson = scene.lesson
    pupil = answerer(topic, action, seed)
    keyboard.play(scene, pupil, lambda: lesson.judged >= SHOWINGS or app.scene is not scene)
    stated = lesson.belief.action if lesson.belief else ""
    keyboard.play(scene, pupil, lambda: app.scene is not scene)
    return lesson, stated


def _test(keyboard: Keyboard, topic: Topic, seed: int) -> Tally | None:
    """Play the swap, if the lesson has led to one."""
    app = keyboard.loop.app
    scene = app.scene
    if not isinstance(scene, Testing):
        return None
    end = keyboard.ticks + SWAP_TICKS
    giver = cue_giver(topic, seed)
    keyboard.play(scene, giver, lambda: app.scene is not scene or keyboard.ticks >= end)
    if app.scene is scene:
        keyboard.press("escape")
        _choose(keyboard, "Finish now")
    return scene.tally


def _fight(keyboard: Keyboard, topic: Topic, seed: int) -> Tally:
    app = keyboard.loop.app
    scene = app.scene
    assert isinstance(scene, FightScene)
    tally = Tally(topic, scene.runner.match.stage)
    scene.runner.watch(1, tally.watch)
    giver = cue_giver(topic, seed, fights=True)
    keyboard.play(
        scene, giver, lambda: app.scene is not scene or len(tally.recorder) >= FIGHT_TICKS
    )
    return tally


def _spar(topic: Topic, player: FighterController, seed: int) -> Tally:
    """Have a player meet the opponent that the ghost meets in its ordinary fight."""
    runner = MatchRunner(
        _script(cue_giver(topic, seed, fights=True)), _script(player), load_stage()
    )
    tally = Tally(topic, runner.match.stage)
    runner.watch(1, tally.watch)
    runner.run(FIGHT_TICKS)
    return tally


def _script(controller: FighterController) -> Contestant:
    return Contestant("Pupil", "script", controller)


def _count(counts: Counts, key: str, tally: Tally, action: str) -> None:
    cues = [showing for showing in tally.every_cue if showing.is_over]
    counts[key] += sum(action in showing.deeds for showing in cues)
    counts[f"{key} cues"] += len(cues)
