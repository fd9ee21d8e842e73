"""Colors GeoJSON with GeoPandas and mapclassify. Prints the seconds, without imports, and the colors."""

import sys
import time
import warnings

import geopandas
import mapclassify

# mapclassify and GeoPandas would import these only once the clock runs.
import libpysal.weights
import networkx
import pyogrio

warnings.simplefilter("ignore")
start = time.perf_counter()
colors = mapclassify.greedy(geopandas.read_file(sys.argv[1]))
print(time.perf_counter() - start, colors.nunique())
