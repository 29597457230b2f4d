from game.squad.tactician.rating import GUESS


def test_tuning_keeps_each_weights_sign(cli):
    tuned = cli("bench", "planner", "--rounds", 2, "--seed", 2, "--json").json["weights"]
    assert tuned != GUESS
    assert all(tuned[name] * guess > 0 for name, guess in GUESS.items())


def test_the_chances_of_blue_and_red_err_in_opposite_ways(cli):
    found = cli("bench", "tactician", "chance", "--seeds", 1, "--fights", 1, "--json").json
    errors = [each[0] for name, each in found["figures"].items() if "chance" in name]
    assert errors and abs(sum(errors)) < 1e-9
