"""All that a table decides, for any host. A host fills the `ports`, makes a `Registry`, and translates.

`operations` lists all the ways in.
"""
