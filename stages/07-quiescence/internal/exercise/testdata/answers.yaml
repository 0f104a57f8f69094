right:
  - name: fail-hard
    in: Quiescer.Quiesce
    edits:
      - rewrite: return q.Cutoff
        as: return q.Cutoff(beta)
      - swap: q.Leave(best)
        for: q.Leave(alpha)

wrong:
  - name: must capture
    in: Quiescer.Quiesce
    edits:
      - rewrite: if !b.InCheck()
        as: |
          if len(forcing(b, depth)) == 0 || depth == LastDepth {
          return q.Leaf(q.evaluate(b))
          }
    says: nobody has to make it

  - name: stands pat in check
    in: Quiescer.Quiesce
    edits:
      - swap: "!b.InCheck()"
        for: "true"
    says: cannot stand pat

  - name: missed negation
    in: Quiescer.Quiesce
    edits:
      - swap: -q.Quiesce
        for: q.Quiesce
    says: negate it

  - name: no last depth
    in: Quiescer.Quiesce
    edits:
      - swap: " || depth == LastDepth"
        for: ""
    says: At LastDepth

  - name: standing pat leaves alpha
    in: Quiescer.Quiesce
    edits:
      - drop: alpha = max
    says: raise alpha

  - name: no standing pat on a tie
    in: Quiescer.Quiesce
    edits:
      - swap: "best >= beta"
        for: "best > beta"
    says: equal to beta is a cutoff too

  - name: no cutoff on a tie
    in: Quiescer.Quiesce
    edits:
      - swap: "score >= beta"
        for: "score > beta"
    says: equal to beta is a cutoff too

  - name: ply never rises
    in: Quiescer.Quiesce
    edits:
      - swap: "ply+1"
        for: "ply"
    says: Ply counts the moves
    never: Outcome

  - name: standing pat lowers alpha
    in: Quiescer.Quiesce
    edits:
      - swap: "alpha = max(alpha, best)"
        for: "alpha = best"
    says: never lower it
    never: capture loop

mutants:
  "It changes only what the tree shows of a node, and no move, score, line or count":
    - "Quiescer.Quiesce: q.EnterWindow(b, depth, ply, 0, beta)"
    - "Quiescer.Quiesce: q.EnterWindow(b, depth, ply, beta, alpha)"
    - "Quiescer.Quiesce: q.EnterWindow(b, depth, ply, alpha, 0)"
    - "Quiescer.Quiesce: q.EnterWindow(b, depth, ply, beta, beta)"
    - "Quiescer.Quiesce: q.EnterWindow(b, depth, ply, alpha, alpha)"
  "The order of the arguments of max and min means nothing":
    - "Quiescer.Quiesce: alpha = max(best, alpha)"
    - "Quiescer.Quiesce: best = max(score, best)"
  "Only the root's Best has a use for its score, and quiescence is never the root":
    - "Quiescer.Quiesce: q.Best(ply, move, 0)"
