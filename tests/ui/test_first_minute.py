from game.fights.primer import PRAISE_TICKS, STEPS, TURN_TICKS, TURNS

RUN, LIGHT, JUMP, HEAVY, *_ = (step.advice for step in STEPS)


def first_fight(game):
    game.press("return")
    game.run(90)
    return game.scene


def prompts(game):
    return [step.advice for step in STEPS if step.advice in dict(game.texts())]


def test_a_newcomer_is_prompted_in_peace_and_each_prompt_goes_once_it_is_used(game):
    fight = first_fight(game)
    game.run(TURN_TICKS + 10)
    assert prompts(game) == [RUN] and game.says("waiting for you") and not game.layout_faults()
    for key, following in (("d", LIGHT), ("space", LIGHT), ("j", HEAVY)):
        assert fight.runner.match.damage_dealt[1] == 0
        game.press(key)
        game.run(PRAISE_TICKS + 1)
        assert prompts(game) == [following]
    game.press("tab", "f1", "k", "l", "u", "i")
    assert game.says("✓") and not game.layout_faults()
    game.run(PRAISE_TICKS + 1)
    assert prompts(game) == []
    game.run_until(lambda: fight.runner.match.damage_dealt[1], most=600)


def test_the_clock_waits_for_a_newcomer_who_is_then_told_that_the_ghost_goes_easy(game):
    match = first_fight(game).runner.match
    game.run(120)
    assert match.ticks_left == 3600 and match.round_tick > 120 and not game.says("going easy")
    game.press("d", "j")
    game.run(130)
    assert match.ticks_left < 3600
    assert game.says("Going easy on you") and prompts(game) and not game.layout_faults()
    match.fighters[1].health = 0
    game.run_until(lambda: match.round == 2 and match.round_tick > 1)
    assert game.says("learning from you") and not game.says("going easy")


def test_a_control_that_was_used_last_time_is_not_taught_again(game):
    fight = first_fight(game)
    game.press("d", "j")
    game.run(70)
    game.app.close(fight)
    first_fight(game)
    assert prompts(game) == [JUMP] and not game.says("waiting for you")


def test_a_prompt_that_is_ignored_gives_way_and_in_the_end_gives_up(game):
    fight = first_fight(game)
    game.press("d", "j", "l", "u", "i")
    primer, shown = fight.prompt.primer, []
    game.run(PRAISE_TICKS + 1)
    while primer.step:
        shown.append(primer.step.advice)
        for _ in range(TURN_TICKS + 1):
            primer.tick()
    assert shown == [JUMP, HEAVY] * TURNS


def test_the_brain_never_shows_a_borrowed_clip_as_the_newcomers_own(game):
    fight = first_fight(game)
    game.press("d", "j", "tab")
    ghost = fight.runner.contestants[1].live
    game.run_until(lambda: (chose := ghost.recall.decision) and chose.copied.borrowed, most=1500)
    fight.brain.ask()
    assert (game.says("BORROWED") or game.says("a bot is fighting")) and not game.says("YOU AT")


def test_the_brain_says_that_the_ghost_waits_and_the_wait_is_no_lull(game):
    ghost = first_fight(game).runner.contestants[1].live
    game.press("tab")
    game.run(420)
    assert game.says("It mirrors your moves") and not game.says("HABIT")
    game.press("d", "j")
    game.run_until(lambda: not ghost.truce.holds, most=200)
    game.run(2)
    assert ghost.dial.closing == 0
    assert game.says("a bot is fighting for it") and not game.says("HABIT")


def test_trying_the_keys_makes_nobody_stale_and_later_staleness_is_explained_once(game):
    fight = first_fight(game)
    assert not any(map(game.says, ("hitboxes", "classic", "borrowed")))
    game.press("a")
    while fight.runner.contestants[1].truce.holds:
        game.press("j")
        assert fight.runner.match.fighters[0].stale == 0
    game.run_until(lambda: game.press("u") or game.says("Stale: misses"))
    assert game.says("pause") and not game.layout_faults()
