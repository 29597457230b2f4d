"""The actions that the screens ask for. Each map is a file in `assets/input/` that binds them."""

_FIGHTER = "left right up down jump light heavy dash shot parry"
_WORDS = {
    "clicker": "previous next",
    "editing": "use numbers pass_turn undo save play",
    "fight": "pause brain hitboxes model attack_stretch attack_toward behind memory_bits",
    "fighter": _FIGHTER,
    "fighter_left": _FIGHTER,
    "fighter_right": _FIGHTER,
    "guess": "a b hands",
    "lab": "train save reset previous_page next_page page_1 page_2 page_3 page_4",
    "menu": "up down left right confirm back page_up page_down undo",
    "orders": "confirm overwatch guard end_turn hint finish undo",
    "practice": "reset save speed step record hitboxes",
    "replay": "pause back forward step_back step_forward slow hitboxes next_moment",
    "retry": "again advice opponent",
    "show": (
        "previous next pause slow take_over lesson queue "
        "chapter_0 chapter_1 chapter_2 chapter_3 chapter_4"
    ),
    "tactics": (
        "up down left right pause step next slower faster details previous_map next_map whose "
        "map_1 map_2 map_3 map_4 map_5 map_6 map_7 map_8 map_9 map_10 what_if one_update "
        "leave"
    ),
    "tournament": "skip skip_all new page",
    "typing": "up down left right pick erase done cancel",
    "window": "fullscreen screenshot",
}
ACTIONS = {name: words.split() for name, words in _WORDS.items()}  # by the name of the map
