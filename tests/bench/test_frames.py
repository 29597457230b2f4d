from game.bench import frames
from game.ui.core.options import SettingsScene


def test_it_counts_what_a_frame_draws(monkeypatch):
    monkeypatch.setattr(frames, "fighter_scenes", lambda app: [("settings", SettingsScene(app))])
    monkeypatch.setattr(frames, "tactics_scenes", lambda app: [])
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    data = frames.run(15, "").data
    assert {"worst_p99_ms", "worst_p99_ms_1080"} < data.keys()
    assert data["p99_ms"]["720p"].keys() == data["calls_1080"].keys() == {"settings"}
    assert data["driver"] == "dummy" and data["calls_1080"]["settings"] > 100
    assert 1 < data["pixels_1080"]["settings"] / (1920 * 1080) < 2  # the backdrop, and a menu
