goal: Find minimax's score and move, and skip every move that cannot change them.

parts:
  - func: Searcher.search
    file: search.go
    task: |-
      This is stage 03's search, which ignores alpha and beta. Use them.

      Hand the window down as the opponent sees it, raise alpha when a move beats
      it, and "return s.Cutoff(score)" as soon as one is too good to be allowed.
    cut:
      - from: 03-minimax
      - swap: s.Enter(b, depth, ply)
        for: s.EnterWindow(b, depth, ply, alpha, beta)
      - swap: Outcome(
        for: minimax.Outcome(
      - swap: ply+1)
        for: ply+1, -engine.Infinity, engine.Infinity)
    hints:
      - >-
        You are sure of at least alpha. Seen from the other side of the board, is that the
        opponent's floor or ceiling, and with which sign?
      - >-
        Three changes: the bounds change sign and change places on the way down; a score that
        reaches beta ends the loop; a score above alpha becomes alpha.
      - >-
        Search each move with (-beta, -alpha). Then: if score >= beta, return s.Cutoff(score); if
        score > alpha, set alpha = score and call s.Best.
