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

mutants:
  "The slice grows as it must, and each rank is written before it is read":
    - "Sort: ranks := make([]int, 0, 0)"
    - "Sort: ranks := make([]int, 1, 80)"
    - "Sort: ranks := make([]int, 0, 81)"
    - "Sort: ranks := make([]int, 0, 79)"
    - "Sort: ranks = append(ranks, 0)"
  "No move is in the list twice":
    - "Sort: for i > 0 && (r > ranks[i-1] || r == ranks[i-1] && move <= moves[i-1])"
  "The captures come in the same order, and only a promotion's place among them moves":
    - "CaptureRank: return materialRank * (9*int(move.Victim()) - int(move.Piece()))"
    - "CaptureRank: return materialRank * (7*int(move.Victim()) - int(move.Piece()))"
  "It changes only what the tree shows of a node, and no move, score, line or count":
    - "Searcher.search: s.EnterWindow(b, depth, ply, 0, beta)"
    - "Searcher.search: s.EnterWindow(b, depth, ply, alpha, 0)"
    - "Searcher.search: s.EnterWindow(b, depth, ply, beta, beta)"
    - "Searcher.search: s.EnterWindow(b, depth, ply, alpha, alpha)"
  "The order of the arguments of max and min means nothing":
    - "Searcher.search: best = max(score, best)"
