from matplotlib.font_manager import FontProperties
from matplotlib.textpath import TextToPath

from gainbench.catalog import Catalog
from gainbench.reporting.drawing.scene import TEXT, text_width


def test_every_name_fits_its_room_in_the_broadest_usual_font():
    catalog, font = Catalog(), FontProperties(family="DejaVu Sans", size=TEXT)
    for entry in [*catalog.methods.values(), *catalog.envs.values()]:
        drawn = TextToPath().get_text_width_height_descent(entry.name, font, ismath=False)[0]
        assert drawn <= text_width(entry.name) + 3, entry.name  # A label has a margin of a few pixels.
