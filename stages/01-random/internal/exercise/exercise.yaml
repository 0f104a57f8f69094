goal: >-
  Play a legal move by chance: the same moves whenever the seed is the same.

parts:
  - func: Searcher.Search
    file: search.go
    task: |-
      This always plays the first legal move. Pick one by chance instead,
      with s.dice. The calls on m count the node and report the move: keep them.
    cut:
      - rewrite: move :=
        as: move := moves[0]
    hints:
      - There are len(moves) moves to choose from. Which indexes may come up, and which may not?
      - s.dice is a *rand.Rand that New has seeded. Its IntN(n) gives a number from 0 to n-1.
      - Index moves with s.dice.IntN(len(moves)).
