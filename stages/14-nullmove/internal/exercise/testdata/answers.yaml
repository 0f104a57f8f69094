wrong:
  - name: passes in check
    in: CanPass
    edits:
      - swap: "!b.InCheck() && "
        for: ""
    says: take the king

  - name: missed negation
    in: Searcher.passHolds
    edits:
      - swap: -s.search
        for: s.search
    says: negated

  - name: every pass holds
    in: Searcher.passHolds
    edits:
      - swap: return score >= beta
        for: return score >= -engine.Infinity
    says: allows mate

mutants:
  "The order of the arguments of max and min means nothing":
    - "Searcher.passHolds: depth = max(depth-1-Reduction(depth, standing-beta), 0)"
