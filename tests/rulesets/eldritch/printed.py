"""The book's figures in the book's own notation, copied apart from the tables that the rules use."""

# Short, medium and long range, for Intelligence 3-4 down to 20 and more.
MATRIX_A = """
19 18 17
17 16 15
15 14 13
13 12 11
11 10  9
 9  8  7
 7  6  5
 5  4  3
 3  2  1
 1  0 -1
"""

# The book's second copy. A block for each band of strength; attacks A to E down, defences F to J across.
MATRIX_B = """
  2   3   3   1   0
 10   3   0   0   1
  6   2   0   0   0
  1   4   6   0   1
01%   -   -   -   -

  3   7   4   2   0
 12   5   1   0   3
  8   4   0   0   0
  2   5   8   1   2
02% 01%   -   -   -

  4   9   5   3   0
 14   7  02   1   4
 10   6   0   0   0
  3   7  10   3   4
04% 02% 01%   -   -

  6  11   7   4   0
 16   9   4   2   5
 13   9   1   0   1
  4   9  13   5   7
08% 04% 02% 01%   -

  9  14   9   5   0
 18  11   6   3   6
 17  13   2   0   2
  6  11  16   8  10
10% 06% 04% 01%   -

 13  17  11   7   1
 20  13   8   4   7
 22  17   4   1   3
  8  14  19  11  13
12% 08% 06% 02% 01%

 18  20  13   9   2
 23  15  10   5   8
 28  21   6   2   4
 10  17  23  15  18
15% 10% 08% 03% 02%

 24  23  15  11   3
 26  18  13   7  10
 35  27   8   3   6
 13  21  27  19  24
20% 14% 10% 05% 03%

 30  27  18  14   5
 29  22  17  10  12
 43  33  11   5   8
 17  25  31  23  30
25% 18% 13% 07% 04%
"""

# E: stunned. B: wounded. H: crippled. M: dead. A number: attack points lost.
SURPRISE_MATRIX = """
 E  E 40 30 20 10  5
 E  E  E 40 30 20 10
 B  E  E  E 40 30 20
 B  E  E  E  E 40 30
 H  B  E  E  E  E 40
 H  H  B  E  E  E  E
 M  H  H  B  E  E  E
 M  M  H  H  B  B  E
 M  M  M  H  H  H  B
"""

# Armour classes 9 to 2.
ATTACK_MATRIX = """
10 11 12 13 14 15 16 17
 8  9 10 11 12 13 14 15
 5  6  7  8  9 10 11 12
 3  4  5  6  7  8  9 10
 1  2  3  4  5  6  7  8
 1  1  1  1  2  3  4  5
"""

# Armour classes 2 to 9, from the dagger to the pike.
MELEE_MODIFIERS = """
-3 -3 -1 -1  0  0 +1 +2
-3 -2 -1 -1  0  0 +1 +1
 0 +1  0  0  0  0  0  0
 0 +1  0 +1  0  0  0  0
-2 -1  0  0  0  0  0 +1
+2 +3 +2 +3  0  0  0  0
-1  0 +1 +1  0  0  0  0
 0  0 +1 +2 +1 +1 +2 +2
+2 +2 +1 +2 +1 +1 +1 +1
-2 -1 -1 -1  0  0  0  0
-1  0  0 +1 +1 +2 +2 +2
 0 +1 +1 +2 +1  0  0  0
+1 +2 +3 +3 +2 +2 +2 +2
 0  0 +1 +2 +3 +3 +3 +3
-1  0  0  0  0  0  0  0
"""

# Armour classes 2 to 9, from the short bow to the arquebus. Each cell: short, medium, long.
MISSILE_MODIFIERS = """
-3-5-7 | -2-3-5 |  0-1-2 |  0 0-1 | +1 0 0 | +2+1 0 | +2+1 0 | +2+1 0
-3-4-7 | -2-3-5 |  0-1-2 |  0 0-1 | +1 0 0 | +2+1 0 | +2+1 0 | +3+2+1
-3-5-7 | -2-3-5 |  0-1-4 |  0 0-1 | +2+1 0 | +3+1 0 | +3+1 0 | +3+2+1
-2-3-5 |  0-2-4 |  0 0-1 | +2+1 0 | +3+2+1 | +3+2+1 | +3+2+1 | +3+2+1
-3-4-5 |  0-3-4 |  0-1-2 | +2 0-1 | +3+1 0 | +3+2+1 | +3+2+1 | +3+2+1
-1-2-3 |  0-1-3 | +1 0-1 | +2 0 0 | +3+1 0 | +4+2+1 | +4+2+1 | +4+3+2
 0-1-3 | +1 0-1 | +2 0 0 | +2+1 0 | +3+2 0 | +3+2 0 | +3+2 0 | +3+2 0
"""


def rows(text, separator=None):
    return [line.split(separator) for line in text.splitlines() if line]
