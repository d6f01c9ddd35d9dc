"""Step 2: gives each figure of a grid its round, its player and its field.

Each of the three comes from a label above the figure or a label to its left. The fields are in the
header. Where they run down the side, the grid is transposed first, so that they are.

`finding.py` runs the steps: `header.py`, `columns.py`, `rows.py`, and then `left_out.py`.
"""
