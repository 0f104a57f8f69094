right:
  - name: in tens
    in: CaptureRank
    edits:
      - rewrite: return materialRank
        as: return materialRank * (10*int(move.Victim()) + 6 - int(move.Piece()))

wrong:
  - name: victim less attacker
    in: CaptureRank
    edits:
      - swap: 8*int(move.Victim())
        for: 6+int(move.Victim())
    says: victim counts for more

  - name: unscaled
    in: CaptureRank
    edits:
      - swap: "materialRank * "
        for: ""
    says: too small

  - name: one killer twice
    in: killers.add
    edits:
      - swap: move != k[ply][0]
        for: "true"
    says: push the other one out

  - name: no reward
    in: Searcher.search
    edits:
      - drop: s.order.Reward
    says: learnt nothing

  - name: rewards the wrong side
    in: Searcher.search
    edits:
      - rewrite: s.order.Reward
        as: |
          b.Play(move)
          s.order.Reward(b, move, depth, ply)
          b.Undo()
    says: after b.Undo

  - name: killers by depth
    in: Searcher.search
    edits:
      - swap: "Moves(b, ply)"
        for: "Moves(b, depth)"
    says: Moves were given the depth
