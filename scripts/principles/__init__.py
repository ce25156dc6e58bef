"""The figures that "How to play well" gives, measured in two-player games of `expert` against itself."""
