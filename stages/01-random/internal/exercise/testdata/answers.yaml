right:
  - name: shuffled
    in: Searcher.Search
    edits:
      - rewrite: move :=
        as: |
          s.dice.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
          move := moves[0]

wrong:
  - name: never the last move
    in: Searcher.Search
    edits:
      - swap: len(moves)
        for: max(len(moves)-1, 1)
    says: every index

  - name: unseeded
    in: Searcher.Search
    edits:
      - swap: s.dice.
        for: rand.
    says: no game could be replayed

  - name: past the end
    in: Searcher.Search
    edits:
      - swap: len(moves)
        for: len(moves)+1
    says: crashed at work/
