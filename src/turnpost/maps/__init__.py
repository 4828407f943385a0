"""The map of a fight, drawn for one viewer.

A `view.MapView` says what the viewer knows. `layout` turns it into shapes, which `svg` writes for
a page and `png` for mail and the book. `listing` says the same in words. This package sits below
the engine and never sees a fight, so it cannot give away a secret that the view has left out.
"""
