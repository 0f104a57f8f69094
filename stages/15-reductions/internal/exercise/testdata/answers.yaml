wrong:
  - name: endless extension
    in: Extension
    edits:
      - swap: " && ply+depth < longestLine"
        for: ""
    says: go on for ever

  - name: checks reduced
    in: Reduction
    edits:
      - swap: " || b.InCheck()"
        for: ""
    says: it gives check

  - name: a glance believed
    in: Searcher.try
    edits:
      - swap: ; score <= alpha {
        for: ; true {
    says: you believed it

mutants:
  "The table and the bound on the plies give 0 in those cases anyway":
    - "Reduction: if !b.LastMove().Quiet() || b.InCheck()"
    - "Reduction: if depth < 3 && tried < 2 || !b.LastMove().Quiet() || b.InCheck()"
    - "Reduction: if depth < 3 || !b.LastMove().Quiet() || b.InCheck()"
    - "Reduction: if tried < 2 || !b.LastMove().Quiet() || b.InCheck()"
    - "Reduction: if depth < 2 || tried < 2 || !b.LastMove().Quiet() || b.InCheck()"
    - "Reduction: if depth < 3 || tried < 1 || !b.LastMove().Quiet() || b.InCheck()"
