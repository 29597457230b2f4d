from game.bench.cast.strangers import Dithering

NEWCOMERS = {"dithering": Dithering}
PARTNERS = {}
